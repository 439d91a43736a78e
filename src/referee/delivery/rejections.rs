//! Whether and when a mail that was refused or has bounced is tried again.
//!
//! A server's error message often blames the wrong side, so it is weighed against what happens to
//! other mail. For example, "no such user" for one address is believed, but the same error for
//! several known addresses in a row is not.

use anyhow::Result;

use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::{CaseKind, ContactId, GameId, OutboxId};
use crate::letters::Letter;
use crate::mail::{Blame, Rejection};
use crate::referee::games::finish;
use crate::referee::organiser::rate_again;
use crate::referee::sending::send_to_organisers;
use crate::referee::tx::Tx;
use crate::store::{Db, RetryCause, TriedMail, WhichClocks};
use crate::wording::messages;

messages! {
    LateBounceSubject,
    LateBounce { name: String, game: GameId },
    HowToUndoLoss { game: GameId },
}

/// The wait before a refused mail is tried again. It doubles each time.
const FIRST_RETRY: i64 = 15;
const LONGEST_RETRY: i64 = HOUR;
/// The wait before a bounced mail is sent again. It is longer, because each bounce uses up quota
/// and may harm our reputation.
const FIRST_RESEND: i64 = HOUR / 4;
const LONGEST_RESEND: i64 = 6 * HOUR;
const GIVE_UP_AFTER: i64 = 5 * DAY;
/// For this long after an address begins to fail, an error that blames us is assumed to affect all
/// our mail.
const SUSPECT_ALL_MAIL_FOR: i64 = HOUR;

/// How much of our mail a rejection affects.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    ThisMail,
    /// The fault is ours, and the next mail will show whether it affects all of them.
    PerhapsAll,
    All,
}

/// Decides what happens to a mail that the server has refused, or that was sent and has bounced.
pub fn record_rejection(
    db: Db,
    id: OutboxId,
    rejection: &Rejection,
    now: Timestamp,
) -> Result<Reach> {
    let Some(mail) = db.tried_mail(id)? else {
        return Ok(Reach::ThisMail);
    };
    count_against_address(db, &mail, rejection, now)?;
    db.mark_failed(id, rejection, now)?;
    let alike = db.recipients_failing_alike(&rejection.code)?;
    let is_none_through_since = db
        .failed_alike(&rejection.code)?
        .iter()
        .any(|other| other.id == id);
    let is_new = db
        .failing(mail.to)?
        .is_none_or(|it| it.since > now - SUSPECT_ALL_MAIL_FOR);
    let reach = if is_none_through_since && fails_for_several(&alike, &mail, rejection) {
        retry_all_alike(db, rejection, now)?
    } else if is_none_through_since
        && is_new
        && rejection.blame == Blame::Us
        && mail.sent_at.is_none()
    {
        db.try_again(id, now, RetryCause::WholeQueue)?;
        Reach::PerhapsAll
    } else {
        retry_or_give_up(db, &mail, rejection, now)?;
        Reach::ThisMail
    };
    if let Some(sent_at) = mail.sent_at {
        give_time_back(db, &mail, sent_at, now)?;
    }
    Ok(reach)
}

/// Counts the failure against the recipient's address, with two exceptions: a complaint about the
/// content of a mail that no game waits for, and a late bounce from someone who has written since.
fn count_against_address(
    db: Db,
    mail: &TriedMail,
    rejection: &Rejection,
    now: Timestamp,
) -> Result<()> {
    let reader = db.owner_of(&db.contact(mail.to)?)?;
    let is_outdated = reader
        .zip(mail.sent_at)
        .is_some_and(|(it, sent_at)| it.active_at > sent_at);
    if is_outdated || (rejection.blame == Blame::Mail && mail.turn_in.is_none()) {
        return Ok(());
    }
    db.add_failure(mail.to, mail.sent_at.map(|_| mail.id), rejection, now)
}

/// Gives back the clock time in each game whose board was in the mail.
fn give_time_back(db: Db, mail: &TriedMail, from: Timestamp, to: Timestamp) -> Result<()> {
    for game in db.turns_told_by(mail.id)? {
        db.give_time_back(from, to, WhichClocks::UndeliveredIn(game))?;
    }
    Ok(())
}

/// Whether enough recipients fail with the same code to suspect a fault on our side. Two are enough
/// if both are proven addresses, or if our own server refuses the mail and blames us. It takes
/// three if our server refuses it for another reason, or if the bounces blame us. Other bounces
/// never count, because our answers to spam bounce one after another.
fn fails_for_several(alike: &[(ContactId, bool)], mail: &TriedMail, rejection: &Rejection) -> bool {
    let proven = alike.iter().filter(|(_, is_proven)| *is_proven).count();
    proven >= 2
        || match (mail.sent_at, rejection.blame) {
            (None, Blame::Us) => alike.len() >= 2,
            (None, _) | (_, Blame::Us) => alike.len() >= 3,
            _ => false,
        }
}

/// Queues again every mail that failed with this code, because the fault may be ours whatever the
/// error says. The rest of the queue only waits if the error blames us too, since two dead
/// addresses can look the same.
fn retry_all_alike(db: Db, rejection: &Rejection, now: Timestamp) -> Result<Reach> {
    let (delay, reach) = match rejection.blame {
        Blame::Us => (RetryCause::WholeQueue, Reach::All),
        _ => (RetryCause::NotOurs, Reach::ThisMail),
    };
    for mail in db.failed_alike(&rejection.code)? {
        let wait = match mail.bounces {
            0 if reach == Reach::All => 0,
            0 => retry_wait(mail.attempts),
            bounces => resend_wait(bounces - 1),
        };
        if mail.may_go_again {
            db.try_again(mail.id, now + wait, delay)?;
        }
    }
    Ok(reach)
}

/// Handles a failure that affects only this mail: tries again later, or gives up.
fn retry_or_give_up(db: Db, mail: &TriedMail, rejection: &Rejection, now: Timestamp) -> Result<()> {
    // Once the organisers know that a member is unreachable, the operator is not alerted to their
    // failed mail.
    let is_reported = db.failing(mail.to)?.is_some_and(|it| it.is_reported);
    let is_ours = rejection.blame == Blame::Us && !is_reported;
    let mut reason = rejection.reason.clone();
    let to = db.contact(mail.to)?.address;
    let cause = mail.cause.map(|cause| cause.0);
    if (is_ours || !rejection.is_permanent) && mail.may_go_again {
        if mail.attempts == 0 || mail.created_at > db.uptime_ago(GIVE_UP_AFTER, now)? {
            let wait = match mail.sent_at {
                Some(_) => resend_wait(mail.bounces),
                None => retry_wait(mail.attempts),
            };
            tracing::warn!(
                mail = cause,
                letter = mail.id.0,
                "not yet delivered to {to}: {reason}; trying again in {wait} s"
            );
            let delay = if is_ours {
                RetryCause::Ours
            } else {
                RetryCause::NotOurs
            };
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
    let blames_recipient = matches!(rejection.blame, Blame::NoMailbox | Blame::Recipient);
    if is_reported || (blames_recipient && rejection.is_permanent) {
        db.blame_recipient(mail.id)?;
    }
    Ok(())
}

fn retry_wait(earlier_attempts: u32) -> i64 {
    (FIRST_RETRY << earlier_attempts.min(16)).min(LONGEST_RETRY)
}

fn resend_wait(earlier_bounces: u32) -> i64 {
    (FIRST_RESEND << earlier_bounces.min(16)).min(LONGEST_RESEND)
}

/// Makes a loss on time unrated, because a late bounce shows that the loser never got the board.
/// Rungs and events may depend on the result, so the organisers decide whether it stands.
pub fn unrate_loss_on_time(tx: &mut Tx, game: GameId) -> Result<()> {
    let mut stored = tx.db.game(game)?;
    let (Some(terms), Some(outcome)) = (&mut stored.terms, stored.game.outcome()) else {
        return Ok(());
    };
    terms.rated = false;
    finish::save_result(tx, &mut stored)?;
    let news = || LateBounce {
        name: stored.side(outcome.winner.other()).name(),
        game,
    };
    for player in stored.players() {
        tx.tell(player, game, news())?;
    }
    rate_again(tx, &stored)?;
    if let Some(loser) = stored.side(outcome.winner.other()).player() {
        tx.db
            .open_case(CaseKind::LateBounce, loser, Some(game), "", tx.now)?;
    }
    let mut letter = Letter::default();
    letter.headline(news());
    letter.say(HowToUndoLoss { game });
    send_to_organisers(tx, LateBounceSubject, &letter, None, None)
}
