//! The regular chores: pruning old mail, and noticing what needs a person.

use std::path::Path;

use anyhow::Result;

use super::post::WAITING;
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::Concern;
use crate::config::Config;
use crate::referee;
use crate::store::{Db, Figure, Priority, Store};
use crate::wording::{Duration, Language, Message, messages};

/// Few enough that no move waits for it.
const PRUNED_AT_ONCE: u32 = 1_000;
/// How long a mail that has been sent is kept, in case it bounces for our sake.
const KEEP_SENT: i64 = 2 * DAY;
/// A mail that is sent again and does not bounce within this time has probably arrived.
const TIME_TO_BOUNCE: i64 = HOUR / 4;
/// By this time the organisers have been written to about an address that fails. Whether that mail
/// arrives tells a few dead addresses from a fault of ours.
const TIME_TO_TELL: i64 = 2 * HOUR;
const LOW_DISK_MEGABYTES: u64 = 200;

messages! {
    CountOfMails { mails: i64 },
    InQuarantine { mails: Message },
    CouldNotBeSent { mails: Message },
    HeldByQuota { mails: Message },
    NotDelivered { mails: Message, reason: String },
    BoardsWaiting { mails: Message },
    WorkWaiting { count: i64 },
    ClockWentAhead { length: Duration },
    ClockWentBack { length: Duration },
    DiskNearlyFull { megabytes: i64 },
}

/// Why mail cannot be fetched, and why it cannot be sent; `None` where it can.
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

/// Says whether there is more to prune.
pub fn upkeep(
    config: &Config,
    store: &mut Store,
    outages: &Outages,
    now: Timestamp,
) -> Result<bool> {
    let has_more = store.write(|db| {
        let before = db.served_ago(i64::from(config.storage.keep_mail_days) * DAY, now)?;
        db.drop_sent_texts(db.served_ago(KEEP_SENT, now)?)?;
        let has_more = db.prune(before, config.storage.prune_mailbox, PRUNED_AT_ONCE)?;
        for concern in Concern::ALL {
            let detail = look_into(concern, db, config, outages, now)?;
            let detail = detail
                .map(|detail| Language::standard().words(&detail))
                .transpose()?;
            db.set_concern(concern, detail.as_deref(), now)?;
        }
        referee::alert_operator(&config.settings, db, now)?;
        Ok(has_more)
    })?;
    store.tidy(now)?;
    Ok(has_more)
}

/// What is wrong, if anything.
fn look_into(
    concern: Concern,
    db: Db,
    config: &Config,
    outages: &Outages,
    now: Timestamp,
) -> Result<Option<Message>> {
    let if_any = |mails: i64| (mails > 0).then(|| CountOfMails { mails }.into());
    Ok(match concern {
        Concern::Fetching => outages.fetching.clone().map(Message::Verbatim),
        Concern::Sending => outages.sending.clone().map(Message::Verbatim),
        Concern::Quarantine => {
            let mails =
                db.figure(Figure::Incoming("quarantined"))? + db.awaited_since(now - HOUR)?;
            if_any(mails).map(|mails| InQuarantine { mails }.into())
        }
        Concern::Delivery => match failing_through_us(db, now)? {
            Some((mails, reason)) => {
                if_any(mails).map(|mails| NotDelivered { mails, reason }.into())
            }
            None => if_any(db.turns_untried_since(db.served_ago(HOUR, now)?)?)
                .map(|mails| BoardsWaiting { mails }.into()),
        },
        Concern::Stuck => {
            let count = db.work_waiting_since(db.served_ago(HOUR, now)?)?;
            (count > 0).then(|| WorkWaiting { count }.into())
        }
        Concern::Clock => clock_jump(db, now)?,
        Concern::Failed => {
            if_any(db.count_failed()?.into()).map(|mails| CouldNotBeSent { mails }.into())
        }
        Concern::Quota => {
            let held = db.waiting_for(WAITING, Priority::Answer, now - HOUR)?;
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

/// How many mails fail through our fault, by their words or because all mail fails, and why.
fn failing_through_us(db: Db, now: Timestamp) -> Result<Option<(i64, String)>> {
    match db.held_for_our_sake(now - TIME_TO_BOUNCE)? {
        None => db.failing_for_all(now - TIME_TO_TELL),
        held => Ok(held),
    }
}

/// A jump is a concern for a day, or until it is undone.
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
