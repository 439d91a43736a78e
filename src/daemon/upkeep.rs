//! The regular upkeep: pruning old mail, and raising the concerns that need the operator.

use std::path::Path;

use anyhow::Result;
use strum::VariantArray;

use super::quota::WAITING_FOR_QUOTA;
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::Concern;
use crate::config::Config;
use crate::referee;
use crate::store::{Db, Figure, Priority, Store};
use crate::wording::{Duration, Message, StoredMessage, messages, quoted_line};

/// How many mails are pruned in one transaction. It is few enough that no move has to wait.
const PRUNED_AT_ONCE: u32 = 1_000;
/// How long a sent mail is kept, so that it can be sent again if it bounces through our fault.
const KEEP_SENT: i64 = 2 * DAY;
/// A mail that is sent again and does not bounce within this time has probably arrived.
const TIME_TO_BOUNCE: i64 = HOUR / 4;
/// By this time the organisers have been mailed about a failing address. If that mail fails too,
/// the fault is ours, and not that of a few dead addresses.
const TIME_TO_TELL: i64 = 2 * HOUR;
const LOW_DISK_MEGABYTES: u64 = 200;

messages! {
    InQuarantine { mails: i64 },
    CouldNotBeSent { mails: i64 },
    HeldByQuota { mails: i64 },
    NotDelivered { mails: i64, reason: Message },
    BoardsWaiting { mails: i64 },
    WorkWaiting { count: i64 },
    ClockWentAhead { length: Duration },
    ClockWentBack { length: Duration },
    DiskNearlyFull { megabytes: i64 },
}

/// Why mail cannot be fetched, and why it cannot be sent. Each is `None` while it works.
#[derive(Clone, Default, PartialEq)]
pub struct Outages {
    pub fetching: Option<String>,
    pub sending: Option<String>,
}

impl Outages {
    pub fn is_empty(&self) -> bool {
        self.fetching.is_none() && self.sending.is_none()
    }
}

/// Prunes some old mail and updates the concerns. Returns whether there is more to prune.
pub fn upkeep(
    config: &Config,
    store: &mut Store,
    outages: &Outages,
    now: Timestamp,
) -> Result<bool> {
    let has_more = store.write(|db| {
        let before = db.uptime_ago(i64::from(config.storage.keep_mail_days) * DAY, now)?;
        db.drop_sent_texts(db.uptime_ago(KEEP_SENT, now)?)?;
        db.drop_chat_before(before)?;
        db.drop_evaluations_before(before)?;
        db.drop_studies_before(before)?;
        let has_more = db.prune(before, config.storage.prune_mailbox, PRUNED_AT_ONCE)?;
        for &concern in Concern::VARIANTS {
            let detail = describe_concern(concern, db, config, outages, now)?;
            let detail = detail
                .map(|detail| StoredMessage::new(detail, &config.settings.languages))
                .transpose()?;
            db.set_concern(concern, detail, now)?;
        }
        referee::alert_operator(&config.settings, db, now)?;
        Ok(has_more)
    })?;
    store.finish_erasures(now)?;
    Ok(has_more)
}

/// Describes a concern, or returns `None` if it does not apply now.
fn describe_concern(
    concern: Concern,
    db: Db,
    config: &Config,
    outages: &Outages,
    now: Timestamp,
) -> Result<Option<Message>> {
    let if_any = |mails: i64| (mails > 0).then_some(mails);
    Ok(match concern {
        Concern::Fetching => outages.fetching.clone().map(Message::Verbatim),
        Concern::Sending => outages.sending.clone().map(Message::Verbatim),
        Concern::Quarantine => {
            let mails = db.figure(Figure::Incoming("quarantined"))?
                + db.count_unfetched_since(now - HOUR)?;
            if_any(mails).map(|mails| InQuarantine { mails }.into())
        }
        Concern::Delivery => match failing_through_our_fault(db, now)? {
            Some((mails, reason)) => {
                let reason = quoted_line(&reason);
                if_any(mails).map(|mails| NotDelivered { mails, reason }.into())
            }
            None => if_any(db.turns_untried_since(db.uptime_ago(HOUR, now)?)?)
                .map(|mails| BoardsWaiting { mails }.into()),
        },
        Concern::Stuck => {
            let count = db.work_waiting_since(db.uptime_ago(HOUR, now)?)?;
            (count > 0).then(|| WorkWaiting { count }.into())
        }
        Concern::Clock => clock_jump(db, now)?,
        Concern::Failed => {
            if_any(db.count_failed()?.into()).map(|mails| CouldNotBeSent { mails }.into())
        }
        Concern::Quota => {
            let held = db.count_waiting_for(WAITING_FOR_QUOTA, Priority::Answer, now - HOUR)?;
            if_any(held.into()).map(|mails| HeldByQuota { mails }.into())
        }
        Concern::Disk => {
            let free = free_megabytes(&config.database).filter(|&free| free < LOW_DISK_MEGABYTES);
            free.map(|free| {
                DiskNearlyFull {
                    megabytes: free as i64,
                }
                .into()
            })
        }
    })
}

/// How many mails are failing through our fault, and why. The fault is ours if the servers' replies
/// say so, or if all mail fails.
fn failing_through_our_fault(db: Db, now: Timestamp) -> Result<Option<(i64, String)>> {
    match db.delayed_by_our_fault(now - TIME_TO_BOUNCE)? {
        None => db.failing_for_all(now - TIME_TO_TELL),
        held => Ok(held),
    }
}

/// Describes a jump of the system clock. It is a concern for a day, or until it is undone.
fn clock_jump(db: Db, now: Timestamp) -> Result<Option<Message>> {
    let recent = db.clock_jump()?.filter(|(at, _)| now - at < DAY);
    Ok(recent.map(|(_, seconds)| {
        let length = Duration(seconds.abs());
        if seconds > 0 {
            ClockWentAhead { length }.into()
        } else {
            ClockWentBack { length }.into()
        }
    }))
}

fn free_megabytes(file: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(file).ok()?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize) >> 20)
}
