//! Limits on how much mail one sender may send, and a forger may cause.

use anyhow::Result;

use super::desk::{Desk, Request};
use crate::clock::{self, DAY, HOUR};
use crate::render::Notice;
use crate::store::Tally;

/// Mails from one sender. Those without proof are counted apart, so that a forger cannot use up the allowance.
const MAILS: Tally = Tally {
    kind: "mails",
    seconds: HOUR,
};
const TOLD_OF_LIMIT: Tally = Tally {
    kind: "told of limit",
    seconds: HOUR,
};
/// Letters to one mailbox that mails without proof have caused, since it last proved that someone reads it.
const UNPROVEN: Tally = Tally {
    kind: "unproven",
    seconds: DAY,
};
const MAX_UNPROVEN: u32 = 5;
const ALL_UNPROVEN: Tally = Tally {
    kind: "all unproven",
    seconds: HOUR,
};

impl Desk<'_> {
    /// How many letters the mail may cause. A forger can name any address, so without proof they are few.
    pub fn allowance(&self, request: &Request, fruitless: bool) -> Result<usize> {
        let mailbox = request.contact.address.mailbox();
        if request.proven {
            self.db.clear(UNPROVEN, &mailbox)?;
            return Ok(usize::MAX);
        }
        let used = if fruitless {
            0
        } else {
            self.db.count(UNPROVEN, &mailbox, self.now)?
        };
        let allowed = used < MAX_UNPROVEN
            && self.spend(
                ALL_UNPROVEN,
                "",
                self.referee.limits.unproven_mails_per_hour,
            )?;
        Ok(if allowed {
            (MAX_UNPROVEN - used) as usize
        } else {
            0
        })
    }

    /// Counts the letters that are drafted to the sender of a mail without proof against its allowance.
    pub fn charge_unproven(&self, request: &Request) -> Result<()> {
        let mailbox = request.contact.address.mailbox();
        let mut answers = self
            .drafts
            .iter()
            .filter(|draft| draft.contact == request.contact.id);
        answers.try_for_each(|_| self.db.add_to(UNPROVEN, &mailbox, self.now))
    }

    /// Counts the mail. The first one over the limit is answered, and the rest are not.
    pub fn within_hourly_limit(&mut self, request: &Request, may_answer: bool) -> Result<bool> {
        let sender = format!("{} {}", request.contact.id, request.proven);
        let limit = self.referee.limits.mails_per_sender_per_hour;
        if self.spend(MAILS, &sender, limit)? {
            return Ok(true);
        }
        if may_answer && self.spend(TOLD_OF_LIMIT, &sender, 1)? {
            let notice = Notice::TooManyMails {
                limit,
                until: clock::in_utc(self.now + HOUR),
            };
            self.draft(request.contact.id, request.game)
                .letter
                .say(notice);
        }
        Ok(false)
    }
}
