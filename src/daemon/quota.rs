//! Keeping within the provider's limits on sending.

use anyhow::Result;

use crate::clock::{DAY, Timestamp};
use crate::config::{Config, Quota};
use crate::store::{Db, Priority, Tally};

/// What `hexpost queue` gives as the cause.
pub(super) const WAITING: &str = "waiting for the sending quota";

// A second longer, because times are rounded down.
const THIS_MINUTE: Tally = Tally {
    kind: "sent in a minute",
    seconds: 61,
};
const THIS_DAY: Tally = Tally {
    kind: "sent in a day",
    seconds: DAY + 1,
};
/// Receipts leave one part in this many of a day's mails to the boards that may yet come.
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

    /// At most `most` of the mails that were due at `started` and may go now, in the order of sending.
    pub fn next(&self, db: Db, started: Timestamp, now: Timestamp, most: u32) -> Result<Vec<i64>> {
        if !self.is_limited() {
            return db.oldest_due(started, most);
        }
        let (per_minute, per_day) = (
            self.quota.per_minute.unwrap_or(u32::MAX),
            self.quota.per_day.unwrap_or(u32::MAX),
        );
        let most = most.min(per_minute.saturating_sub(db.count(THIS_MINUTE, "", now)?));
        let left = per_day.saturating_sub(db.count(THIS_DAY, "", now)?);
        let reserves = [
            (
                Priority::Receipt,
                (per_day / KEPT_FOR_BOARDS).max(self.kept_for_alert),
            ),
            (Priority::Answer, self.kept_for_alert),
            (Priority::Alert, 0),
        ];
        let (least, reserve) = reserves
            .into_iter()
            .find(|(_, reserve)| left > *reserve)
            .unwrap_or(reserves[2]);
        db.most_pressing_due(started, least, most.min(left - reserve))
    }

    /// Counts one mail that the server has seen, whether or not it took it.
    pub fn charge(&self, db: Db, now: Timestamp) -> Result<()> {
        let limits = [
            (THIS_MINUTE, self.quota.per_minute),
            (THIS_DAY, self.quota.per_day),
        ];
        limits
            .into_iter()
            .filter(|(_, limit)| limit.is_some())
            .try_for_each(|(tally, _)| db.add_to(tally, "", now))
    }
}

/// How much of the day's quota is used, where there is one.
pub fn sent_today(db: Db, now: Timestamp) -> Result<u32> {
    db.count(THIS_DAY, "", now)
}
