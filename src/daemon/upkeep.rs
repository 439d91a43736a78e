//! The regular chores: pruning old mail, and noticing what needs a person.

use std::path::Path;

use anyhow::Result;

use super::post::WAITING;
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::Concern;
use crate::config::Config;
use crate::store::{Db, Figure, Priority, Store};
use crate::wording::{Language, Message, messages};

/// Few enough that no move waits for it.
const PRUNED_AT_ONCE: u32 = 1_000;
const LOW_DISK_MEGABYTES: u64 = 200;

messages! {
    CountOfMails { mails: i64 },
    InQuarantine { mails: Message },
    CouldNotBeSent { mails: Message },
    HeldByQuota { mails: Message },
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
    let before = now - i64::from(config.storage.keep_mail_days) * DAY;
    let has_more = store.write(|db| {
        let has_more = db.prune(before, config.storage.prune_mailbox, PRUNED_AT_ONCE)?;
        for concern in Concern::ALL {
            let detail = look_into(concern, db, config, outages, now)?;
            let detail = detail
                .map(|detail| Language::standard().words(&detail))
                .transpose()?;
            db.set_concern(concern, detail.as_deref(), now)?;
        }
        config.referee.alert_operator(db, now)?;
        Ok(has_more)
    })?;
    store.tidy()?;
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
        Concern::Quarantine => if_any(db.figure(Figure::Incoming("quarantined"))?)
            .map(|mails| InQuarantine { mails }.into()),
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

fn free_megabytes(file: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(file).ok()?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize) >> 20)
}
