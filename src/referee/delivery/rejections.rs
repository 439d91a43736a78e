//! Whether a mail that was refused or has bounced is tried again, and when.
//!
//! A server's words are only half of the evidence. The other half is what happens to other mail.

use std::collections::BTreeMap;

use anyhow::Result;

use super::suspension::{count_bounce, pardon};
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::LetterId;
use crate::mail::{Blame, Rejection};
use crate::store::{Clocks, Db, Delay, Tried};

const FIRST_RETRY: i64 = 15;
const LONGEST_RETRY: i64 = HOUR;
/// Each mail that bounces counts against the quota, and may harm our reputation further.
const FIRST_RESEND: i64 = HOUR / 4;
const LONGEST_RESEND: i64 = 6 * HOUR;
const GIVE_UP_AFTER: i64 = 5 * DAY;

/// Which mail a rejection bears on.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    ThisMail,
    /// The fault is ours, and the next mail will show whether it hits them all.
    PerhapsAll,
    All,
}

/// For a mail that is queued, or that was sent and has now bounced.
pub fn record_rejection(
    db: Db,
    id: LetterId,
    rejection: &Rejection,
    now: Timestamp,
) -> Result<Reach> {
    let Some(mail) = db.tried(id)? else {
        return Ok(Reach::ThisMail);
    };
    db.mark_failed(id, rejection, now)?;
    let alike = db.failing_alike(&rejection.code)?;
    let is_unbroken = alike.iter().any(|other| other.id == id);
    let reach = if is_unbroken && are_several(&alike, &mail, rejection) {
        keep_all(db, &alike, rejection, now)?;
        Reach::All
    } else if is_unbroken && rejection.blame == Blame::Us && mail.sent_at.is_none() {
        db.try_again(id, now, Delay::WholeQueue)?;
        Reach::PerhapsAll
    } else {
        settle_alone(db, &mail, rejection, now)?;
        Reach::ThisMail
    };
    if let Some(sent_at) = mail.sent_at {
        give_time_back(db, &mail, sent_at, now)?;
    }
    Ok(reach)
}

/// In each game whose turn the mail should have told of.
fn give_time_back(db: Db, mail: &Tried, from: Timestamp, to: Timestamp) -> Result<()> {
    for game in db.turns_told_by(mail.id)? {
        db.give_time_back(from, to, Clocks::UndeliveredIn(game))?;
    }
    Ok(())
}

/// Three recipients, or two that are known to exist. Answers to spam bounce one after another from
/// made-up addresses, so those do not count.
fn are_several(alike: &[Tried], mail: &Tried, rejection: &Rejection) -> bool {
    let recipients: BTreeMap<_, _> = alike.iter().map(|it| (it.to, it.is_proven)).collect();
    let proven = recipients.values().filter(|&&is_proven| is_proven).count();
    let may_be_made_up = mail.sent_at.is_some() && rejection.blame != Blame::Us;
    proven >= 2 || (recipients.len() >= 3 && !may_be_made_up)
}

/// The same failure for several recipients is ours, whatever it says.
fn keep_all(db: Db, alike: &[Tried], rejection: &Rejection, now: Timestamp) -> Result<()> {
    for mail in alike {
        let was_blamed = mail.has_failed && rejection.blame == Blame::NoMailbox;
        if was_blamed {
            pardon(db, mail.to)?;
        }
        let is_bounce = mail.bounces > 0;
        if mail.may_go_again && (mail.has_failed || is_bounce) {
            let wait = if is_bounce {
                resend_wait(mail.bounces - 1)
            } else {
                0
            };
            db.try_again(mail.id, now + wait, Delay::WholeQueue)?;
        }
        // Its reader's clock has been running, since the fault seemed to be theirs.
        if was_blamed {
            give_time_back(db, mail, mail.created_at, now)?;
        }
    }
    Ok(())
}

fn settle_alone(db: Db, mail: &Tried, rejection: &Rejection, now: Timestamp) -> Result<()> {
    let is_ours = rejection.blame == Blame::Us;
    let mut reason = rejection.reason.clone();
    let to = db.contact(mail.to)?.address;
    let cause = mail.cause.map(|cause| cause.0);
    if (is_ours || !rejection.is_permanent) && mail.may_go_again {
        if mail.attempts == 0 || mail.created_at > db.served_ago(GIVE_UP_AFTER, now)? {
            let wait = match mail.sent_at {
                Some(_) => resend_wait(mail.bounces),
                None => (FIRST_RETRY << mail.attempts.min(16)).min(LONGEST_RETRY),
            };
            tracing::warn!(
                mail = cause,
                letter = mail.id.0,
                "not yet delivered to {to}: {reason}; trying again in {wait} s"
            );
            let delay = if is_ours { Delay::Ours } else { Delay::NotOurs };
            return db.try_again(mail.id, now + wait, delay);
        }
        reason = format!("gave up after five days: {reason}");
        db.set_error(mail.id, &reason)?;
    }
    tracing::error!(
        mail = cause,
        letter = mail.id.0,
        "failed to send to {to}: {reason}; `hexpost queue` lists it"
    );
    match rejection.blame {
        Blame::NoMailbox => {
            db.blame_recipient(mail.id)?;
            count_bounce(db, mail.to, now)
        }
        // A board that is lost stops a clock, which the operator should know.
        Blame::Recipient if rejection.is_permanent && mail.turn_in.is_none() => {
            db.blame_recipient(mail.id)
        }
        _ => Ok(()),
    }
}

fn resend_wait(earlier_bounces: u32) -> i64 {
    (FIRST_RESEND << earlier_bounces.min(16)).min(LONGEST_RESEND)
}
