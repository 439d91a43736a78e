//! The regular chores: pruning old mail, and noticing what needs a person.

use std::path::Path;

use anyhow::Result;

use super::quota;
use crate::clock::{DAY, HOUR, Timestamp};
use crate::config::Config;
use crate::render::counted;
use crate::store::{Concern, Figure, Priority, Store};

/// Few enough that no move waits for it.
const PRUNED_AT_ONCE: u32 = 1_000;
const LOW_DISK_MEGABYTES: u64 = 200;

/// Why mail cannot be fetched, and why it cannot be sent; `None` where it can.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Links {
    pub fetching: Option<String>,
    pub sending: Option<String>,
}

impl Links {
    pub fn work(&self) -> bool {
        *self == Links::default()
    }
}

/// Says whether there is more to prune.
pub(super) fn upkeep(
    config: &Config,
    store: &mut Store,
    links: &Links,
    now: Timestamp,
) -> Result<bool> {
    let before = now - i64::from(config.storage.keep_mail_days) * DAY;
    let free = free_megabytes(&config.database).filter(|&free| free < LOW_DISK_MEGABYTES);
    let more = store.write(|db| {
        let more = db.prune(before, config.storage.prune_mailbox, PRUNED_AT_ONCE)?;
        let mails = |count: i64, rest: &str| {
            (count > 0).then(|| format!("{} {rest}", counted(count, "mail")))
        };
        let held = db.waiting_for(quota::WAITING, Priority::Answer, now - HOUR)?;
        let quarantined = db.figure(Figure::Incoming("quarantined"))?;
        let concerns = [
            (Concern::Fetching, links.fetching.clone()),
            (Concern::Sending, links.sending.clone()),
            (
                Concern::Quarantine,
                mails(quarantined, "in quarantine; see `hexpost queue`"),
            ),
            (
                Concern::Failed,
                mails(
                    db.count_failed()?.into(),
                    "could not be sent; see `hexpost queue`",
                ),
            ),
            (
                Concern::Quota,
                mails(
                    held.into(),
                    "held back for over an hour by `mails_per_day` or `mails_per_minute`",
                ),
            ),
            (
                Concern::Disk,
                free.map(|free| format!("only {free} MB are free on the database's disk")),
            ),
        ];
        concerns
            .iter()
            .try_for_each(|(concern, detail)| db.set_concern(*concern, detail.as_deref(), now))?;
        config.referee.alert_operator(db, now)?;
        Ok(more)
    })?;
    store.tidy()?;
    Ok(more)
}

fn free_megabytes(file: &Path) -> Option<u64> {
    rustix::fs::statvfs(file)
        .ok()
        .map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize) >> 20)
}
