//! Whether a mail that was refused or has bounced is tried again, and when.
//!
//! A server's words are only half of the evidence. The other half is what happens to other mail.

use anyhow::Result;

use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::{ContactId, GameId, OutboxId};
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

const FIRST_RETRY: i64 = 15;
const LONGEST_RETRY: i64 = HOUR;
/// Each mail that bounces counts against the quota, and may harm our reputation further.
const FIRST_RESEND: i64 = HOUR / 4;
const LONGEST_RESEND: i64 = 6 * HOUR;
const GIVE_UP_AFTER: i64 = 5 * DAY;
/// For so long, a refusal of a single recipient that blames us is taken to hit all our mail.
const BENEFIT_OF_DOUBT: i64 = HOUR;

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
    let is_unbroken = db
        .failed_alike(&rejection.code)?
        .iter()
        .any(|other| other.id == id);
    let is_new = db
        .failing(mail.to)?
        .is_none_or(|it| it.since > now - BENEFIT_OF_DOUBT);
    let reach = if is_unbroken && are_several(&alike, &mail, rejection) {
        keep_all(db, rejection, now)?
    } else if is_unbroken && is_new && rejection.blame == Blame::Us && mail.sent_at.is_none() {
        db.try_again(id, now, RetryCause::WholeQueue)?;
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

/// Leaves out a complaint about one mail's content, unless a game waits for that mail, and a late
/// bounce from someone who has written since.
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

/// In each game whose turn the mail should have told of.
fn give_time_back(db: Db, mail: &TriedMail, from: Timestamp, to: Timestamp) -> Result<()> {
    for game in db.turns_told_by(mail.id)? {
        db.give_time_back(from, to, WhichClocks::UndeliveredIn(game))?;
    }
    Ok(())
}

/// Two recipients are enough if they are known to exist, or our own server blames us. Otherwise it
/// takes three, and answers to spam, which bounce one after another, do not count.
fn are_several(alike: &[(ContactId, bool)], mail: &TriedMail, rejection: &Rejection) -> bool {
    let proven = alike.iter().filter(|(_, is_proven)| *is_proven).count();
    proven >= 2
        || match (mail.sent_at, rejection.blame) {
            (None, Blame::Us) => alike.len() >= 2,
            (None, _) | (_, Blame::Us) => alike.len() >= 3,
            _ => false,
        }
}

/// The same failure for several recipients may be ours, whatever it says, so none of those mails is
/// given up. Other mail only waits if the words blame us too: two dead addresses can look like
/// this.
fn keep_all(db: Db, rejection: &Rejection, now: Timestamp) -> Result<Reach> {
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

fn settle_alone(db: Db, mail: &TriedMail, rejection: &Rejection, now: Timestamp) -> Result<()> {
    // Once a member is reported as unreachable, their mail is no work for the operator.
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

/// The loser of this game never had the board. Rungs and events may have built on the result, so
/// whether it stands is for the organisers to say.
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
    let mut letter = Letter::default();
    letter.headline(news());
    letter.say(HowToUndoLoss { game });
    send_to_organisers(tx, LateBounceSubject, &letter, None)
}
