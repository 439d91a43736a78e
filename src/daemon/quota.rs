//! Keeping within the provider's sending quota, and sharing it fairly between the players.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;

use crate::clock::Timestamp;
use crate::club::OutboxId;
use crate::config::{Config, Quota};
use crate::store::{Db, Priority, QuotaRequest, RollingCount, SENT_THIS_DAY, SENT_THIS_MINUTE};

/// The cause that `hexpost queue` shows for a mail that the quota holds back.
pub const WAITING_FOR_QUOTA: &str = "waiting for the sending quota";

/// The last fifth of the day's quota is kept for games between people.
const BOARDS_DIVISOR: u32 = 5;
/// One person's share is a tenth of the day's quota. They have one share for their games between
/// people, and one for everything else.
const SHARE_DIVISOR: u32 = 10;
/// Nobody is held to their share until a quarter of the day's quota has been used.
const UNRESTRICTED_DIVISOR: u32 = 4;

const SMALLEST_SHARE: u32 = 5;

const CAUSED_BOARDS: RollingCount = RollingCount {
    kind: "caused boards",
    ..SENT_THIS_DAY
};
const CAUSED_OTHERS: RollingCount = RollingCount {
    kind: "caused others",
    ..SENT_THIS_DAY
};

/// Chooses which of the queued mails may be sent.
pub(super) struct QuotaPolicy {
    quota: Quota,
    /// 1 if the day's last mail is kept for telling the operator that the quota is used up, or else
    /// 0.
    kept_for_alert: u32,
}

impl QuotaPolicy {
    pub fn new(config: &Config) -> QuotaPolicy {
        let has_spare = config.quota.per_day.is_some_and(|mails| mails > 1);
        QuotaPolicy {
            quota: config.quota,
            kept_for_alert: (has_spare && config.settings.operator.is_some()).into(),
        }
    }

    pub fn is_limited(&self) -> bool {
        self.quota != Quota::default()
    }

    /// Up to `most` of the mails that were due at `started` and may be sent now, in the order of
    /// sending.
    pub fn next(
        &self,
        db: Db,
        started: Timestamp,
        now: Timestamp,
        most: u32,
        passed_over: &[OutboxId],
    ) -> Result<Vec<OutboxId>> {
        if !self.is_limited() {
            let mut due = db.oldest_due(started, most + passed_over.len() as u32)?;
            due.retain(|id| !passed_over.contains(id));
            return Ok(due);
        }
        let per_minute = self.quota.per_minute.unwrap_or(u32::MAX);
        let most =
            most.min(per_minute.saturating_sub(db.recent_count(SENT_THIS_MINUTE, "", now)?));
        let mut sent_today = db.recent_count(SENT_THIS_DAY, "", now)?;
        let mut caused = HashMap::new();
        let mut chosen = Vec::new();
        for claim in db.quota_requests_due(started)? {
            if chosen.len() == most as usize {
                break;
            }
            let tally = tally_for(&claim);
            let by_payer = match caused.entry((tally.kind, claim.payer)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(db.recent_count(tally, &claim.payer.to_string(), now)?)
                }
            };
            if !passed_over.contains(&claim.id)
                && self.allows(claim.priority, sent_today, *by_payer)
            {
                sent_today += 1;
                *by_payer += 1;
                chosen.push(claim);
            }
        }
        chosen.sort_by_key(|claim| (claim.pauses, claim.id));
        Ok(chosen.into_iter().map(|claim| claim.id).collect())
    }

    fn allows(&self, priority: Priority, sent_today: u32, by_payer: u32) -> bool {
        let Some(per_day) = self.quota.per_day else {
            return true;
        };
        let kept = match priority {
            Priority::Alert => return sent_today < per_day,
            Priority::Board => self.kept_for_alert,
            Priority::Answer | Priority::Receipt => {
                (per_day / BOARDS_DIVISOR).max(self.kept_for_alert)
            }
        };
        let is_within_share = by_payer < (per_day / SHARE_DIVISOR).max(SMALLEST_SHARE);
        sent_today + kept < per_day
            && (is_within_share || sent_today < per_day / UNRESTRICTED_DIVISOR)
    }

    /// Counts one mail against the quota. The provider counts it whether or not it accepted it.
    pub fn charge(&self, db: Db, id: OutboxId, now: Timestamp) -> Result<()> {
        if self.quota.per_minute.is_some() {
            db.add_to_count(SENT_THIS_MINUTE, "", now)?;
        }
        if self.quota.per_day.is_some() {
            db.add_to_count(SENT_THIS_DAY, "", now)?;
            if let Some(claim) = db.quota_request_of(id)? {
                db.add_to_count(tally_for(&claim), &claim.payer.to_string(), now)?;
            }
        }
        Ok(())
    }
}

/// The counter for a mail. Boards have their own, so that a player's games against the bot never
/// hold up their opponents' boards.
fn tally_for(claim: &QuotaRequest) -> RollingCount {
    if claim.priority == Priority::Board {
        CAUSED_BOARDS
    } else {
        CAUSED_OTHERS
    }
}
