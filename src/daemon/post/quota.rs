//! Keeping within the provider's limits on sending, and sharing them fairly.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;

use crate::clock::Timestamp;
use crate::club::LetterId;
use crate::config::{Config, Quota};
use crate::store::{Claim, Db, Priority, SENT_THIS_DAY, SENT_THIS_MINUTE, Tally};

/// What `hexpost queue` gives as the cause.
pub const WAITING: &str = "waiting for the sending quota";

// Each of these divides the day's quota.
/// The last fifth is kept for games between people.
const KEPT_FOR_BOARDS: u32 = 5;
/// One sender's mail may cause a tenth, and as much again in games between people.
const SHARE: u32 = 10;
/// Until a quarter has gone, the quota is not short and nobody is held to their share.
const PLENTY: u32 = 4;

const SMALLEST_SHARE: u32 = 5;

const CAUSED_BOARDS: Tally = Tally {
    kind: "caused boards",
    ..SENT_THIS_DAY
};
const CAUSED_OTHERS: Tally = Tally {
    kind: "caused others",
    ..SENT_THIS_DAY
};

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
            kept_for_alert: (has_spare && config.settings.operator.is_some()).into(),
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
        passed_over: &[LetterId],
    ) -> Result<Vec<LetterId>> {
        if !self.is_limited() {
            let mut due = db.oldest_due(started, most + passed_over.len() as u32)?;
            due.retain(|id| !passed_over.contains(id));
            return Ok(due);
        }
        let per_minute = self.quota.per_minute.unwrap_or(u32::MAX);
        let most = most.min(per_minute.saturating_sub(db.count(SENT_THIS_MINUTE, "", now)?));
        let mut sent_today = db.count(SENT_THIS_DAY, "", now)?;
        let mut caused = HashMap::new();
        let mut chosen = Vec::new();
        for claim in db.claims_due(started)? {
            if chosen.len() == most as usize {
                break;
            }
            let tally = tally_for(&claim);
            let by_payer = match caused.entry((tally.kind, claim.payer)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(db.count(tally, &claim.payer.to_string(), now)?),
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
                (per_day / KEPT_FOR_BOARDS).max(self.kept_for_alert)
            }
        };
        let is_within_share = by_payer < (per_day / SHARE).max(SMALLEST_SHARE);
        sent_today + kept < per_day && (is_within_share || sent_today < per_day / PLENTY)
    }

    /// Counts one mail that the server has seen, whether or not it took it.
    pub fn charge(&self, db: Db, id: LetterId, now: Timestamp) -> Result<()> {
        if self.quota.per_minute.is_some() {
            db.add_to(SENT_THIS_MINUTE, "", now)?;
        }
        if self.quota.per_day.is_some() {
            db.add_to(SENT_THIS_DAY, "", now)?;
            if let Some(claim) = db.claim_of(id)? {
                db.add_to(tally_for(&claim), &claim.payer.to_string(), now)?;
            }
        }
        Ok(())
    }
}

/// Counted apart, so that someone's games against the bot never hold up their opponents' boards.
fn tally_for(claim: &Claim) -> Tally {
    if claim.priority == Priority::Board {
        CAUSED_BOARDS
    } else {
        CAUSED_OTHERS
    }
}
