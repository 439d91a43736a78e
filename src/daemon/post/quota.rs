//! Keeping within the provider's limits on sending.

use anyhow::Result;

use crate::clock::Timestamp;
use crate::club::LetterId;
use crate::config::{Config, Quota};
use crate::store::{Db, Priority, SENT_THIS_DAY, SENT_THIS_MINUTE};

/// What `hexpost queue` gives as the cause.
pub const WAITING: &str = "waiting for the sending quota";

/// Receipts stop when a fifth of the day's mails are left, which are kept for boards.
const KEPT_FOR_BOARDS: u32 = 5;

pub(super) struct Ration {
    quota: Quota,
    /// A day's last mail is left for telling the operator that the rest are gone.
    kept_for_alert: u32,
}

impl Ration {
    pub fn new(config: &Config) -> Ration {
        let has_spare = config.quota.per_day.is_some_and(|mails| mails > 1);
        Ration {
            quota: config.quota,
            kept_for_alert: (has_spare && config.referee.operator.is_some()).into(),
        }
    }

    pub fn is_limited(&self) -> bool {
        self.quota != Quota::default()
    }

    /// The mails that were due at `started` and may go now, in the order of sending.
    pub fn next(
        &self,
        db: Db,
        started: Timestamp,
        now: Timestamp,
        most: u32,
    ) -> Result<Vec<LetterId>> {
        if !self.is_limited() {
            return db.oldest_due(started, most);
        }
        let per_minute = self.quota.per_minute.unwrap_or(u32::MAX);
        let per_day = self.quota.per_day.unwrap_or(u32::MAX);
        let most = most.min(per_minute.saturating_sub(db.count(SENT_THIS_MINUTE, "", now)?));
        let left = per_day.saturating_sub(db.count(SENT_THIS_DAY, "", now)?);
        let kept_from_receipts = (per_day / KEPT_FOR_BOARDS).max(self.kept_for_alert);
        let (least, reserve) = if left > kept_from_receipts {
            (Priority::Receipt, kept_from_receipts)
        } else if left > self.kept_for_alert {
            (Priority::Answer, self.kept_for_alert)
        } else {
            (Priority::Alert, 0)
        };
        db.most_pressing_due(started, least, most.min(left - reserve))
    }

    /// Counts one mail that the server has seen, whether or not it took it.
    pub fn charge(&self, db: Db, now: Timestamp) -> Result<()> {
        if self.quota.per_minute.is_some() {
            db.add_to(SENT_THIS_MINUTE, "", now)?;
        }
        if self.quota.per_day.is_some() {
            db.add_to(SENT_THIS_DAY, "", now)?;
        }
        Ok(())
    }
}
