//! Limits on how much mail one sender may send, and a forger may cause.

use anyhow::Result;

use super::authenticate::Request;
use crate::clock::{DAY, HOUR, Zone};
use crate::referee::tx::Tx;
use crate::store::RollingCount;
use crate::wording::{Time, messages};

/// Mails from one sender. Those without proof are counted apart, so that a forger cannot use up the
/// allowance.
const MAILS: RollingCount = RollingCount {
    kind: "mails",
    seconds: HOUR,
};
const TOLD_OF_LIMIT: RollingCount = RollingCount {
    kind: "told of limit",
    seconds: HOUR,
};
/// Letters that mails without proof have caused to one mailbox, since its last mail with proof.
const UNPROVEN: RollingCount = RollingCount {
    kind: "unproven",
    seconds: DAY,
};
const MAX_UNPROVEN: u32 = 5;
const ALL_UNPROVEN: RollingCount = RollingCount {
    kind: "all unproven",
    seconds: HOUR,
};

messages! {
    TooManyMails { limit: u32, until: Time },
}

/// How many letters the mail may cause. Without proof they are few, because a forger can name any
/// address.
pub fn allowance(tx: &Tx, request: &Request, has_no_new_command: bool) -> Result<usize> {
    let mailbox = request.address.mailbox();
    if request.sender.is_proven() {
        tx.db.clear_count(UNPROVEN, &mailbox)?;
        return Ok(usize::MAX);
    }
    // The auto-reply guard limits the answers to mails without a new command.
    let used = if has_no_new_command {
        0
    } else {
        tx.db.recent_count(UNPROVEN, &mailbox, tx.now)?
    };
    let for_everyone = tx.settings.limits.unproven_mails_per_hour;
    if used >= MAX_UNPROVEN || !tx.spend(ALL_UNPROVEN, "", for_everyone)? {
        return Ok(0);
    }
    Ok((MAX_UNPROVEN - used) as usize)
}

/// Counts the letters to the sender of a mail without proof against its allowance.
pub fn charge_unproven(tx: &Tx, request: &Request) -> Result<()> {
    let mailbox = request.address.mailbox();
    for _ in tx.outbox.drafts_to(request.sender.contact) {
        tx.db.add_to_count(UNPROVEN, &mailbox, tx.now)?;
    }
    Ok(())
}

/// Says whether the mail is within the hourly limit. Only the first one over it is answered.
pub fn count_mail(tx: &mut Tx, request: &Request, may_answer: bool) -> Result<bool> {
    let sender = &request.sender;
    let counted_as = format!("{} {}", sender.contact, sender.is_proven());
    let limit = tx.settings.limits.mails_per_sender_per_hour;
    if tx.spend(MAILS, &counted_as, limit)? {
        return Ok(true);
    }
    if may_answer && tx.spend(TOLD_OF_LIMIT, &counted_as, 1)? {
        let until = Time(tx.now + HOUR, Zone::UTC);
        tx.outbox
            .draft(sender.contact, sender.game)
            .say(TooManyMails { limit, until });
    }
    Ok(false)
}
