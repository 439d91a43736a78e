//! A member whom our mail does not reach, because it fails or because they have stopped it.
//!
//! The rest of the code only records what happens: a failure, a `stop`, a mail from the member.
//! [`review`] alone decides what follows. The member's clocks stand still, the organisers and the
//! opponents are told, and after two weeks the member's games are forfeited, unrated.

use std::collections::BTreeMap;

use anyhow::Result;

use super::notices::{self, Report};
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::{
    AddressState, Contact, ContactId, FailingAddress, FailureKind, GameId, Player, PlayerId,
    VoidCause,
};
use crate::hex::Ending;
use crate::referee::events::{self, Departure};
use crate::referee::games::finish;
use crate::referee::tx::Tx;
use crate::wording::messages;

/// How long games and events wait for an unreachable member.
const PATIENCE: i64 = 14 * DAY;
/// A mailbox often fills up during a vacation, so its owner gets this long after it.
const AFTER_VACATION: i64 = 3 * DAY;
/// Bounces come in over some minutes, and the organisers should get one mail about all of them.
const REPORT_AFTER: i64 = HOUR;
/// The same for a failure that may pass by itself.
const REPORT_UNCERTAIN_AFTER: i64 = 12 * HOUR;
/// How long after a failure we write again.
const WRITE_AGAIN_AFTER: i64 = 12 * HOUR;
/// Mail servers keep trying for five days, so a mail that has not come back by now has arrived.
const SURELY_ARRIVED: i64 = 6 * DAY;
/// Most bounces come within this time.
const PROBABLY_ARRIVED: i64 = HOUR / 4;
/// After so many failures we stop writing to a mailbox that is said not to exist.
const MOST_TRIES_WITHOUT_MAILBOX: u32 = 3;

messages! {
    NeitherReachable,
    ForfeitedUnreachable { name: String },
    UnreachableNotRated,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Wait,
    /// The address works again, or nobody needs it.
    Forget,
    Report,
    WriteAgain,
    StopTrying,
    GiveUp,
}

/// Takes the next step for each address that is failing, and writes afresh the boards that are
/// lost.
pub fn review(tx: &mut Tx) -> Result<()> {
    tx.db.add_closed_addresses(tx.now)?;
    let mut report = Report::default();
    let mut to_write: BTreeMap<PlayerId, Vec<GameId>> = BTreeMap::new();
    for failing in tx.db.all_failing()? {
        let id = failing.contact.id;
        let player = reader_of(tx, &failing.contact)?;
        match (next_step(tx, &failing, player.as_ref())?, player) {
            (Step::Forget, player) => {
                tx.db.drop_failing(id)?;
                if let Some(player) = player.filter(|_| failing.is_reported) {
                    report.add_return(tx, &failing, &player)?;
                }
            }
            (Step::Report, Some(player)) if let Some(other) = other_address(tx, &failing)? => {
                tx.db
                    .update_player(player.id, |it| it.contact = Some(other))?;
                notices::moved_to_other_address(tx, &failing, &player)?;
            }
            (Step::Report, Some(player)) => {
                tx.db.mark_reported(id)?;
                report.add_unreachable(tx, &failing, &player, deadline(failing.since, &player))?;
            }
            (Step::WriteAgain, Some(player)) => drop(to_write.entry(player.id).or_default()),
            (Step::StopTrying, _) => {
                let address = &failing.contact.address;
                tracing::warn!("{address} keeps bouncing, and gets no mail until it writes again");
                tx.db.set_address_state(id, AddressState::Suspended)?;
            }
            (Step::GiveUp, Some(player)) => {
                report.add_given_up(tx, &player)?;
                give_up(tx, &failing, &player)?;
            }
            _ => {}
        }
    }
    for (player, game) in tx.db.boards_lost_before(tx.now - WRITE_AGAIN_AFTER)? {
        to_write.entry(player).or_default().push(game);
    }
    for (player, boards) in to_write {
        notices::write_again(tx, player, &boards)?;
    }
    report.send(tx)
}

/// Whether the club has been told that this player cannot be reached, and still waits for them.
pub fn is_unreachable(tx: &Tx, player: &Player) -> Result<bool> {
    let failing = player.contact.map_or(Ok(None), |id| tx.db.failing(id))?;
    Ok(failing.is_some_and(|it| it.is_reported && !it.has_answered))
}

/// Whether mail may go to this address, and none has failed lately.
pub fn works(tx: &Tx, contact: &Contact) -> Result<bool> {
    let is_sound = tx.db.failing(contact.id)?.is_none_or(|it| it.has_answered);
    Ok(is_sound && contact.state == AddressState::Open && !tx.is_banned(&contact.address)?)
}

/// When the games of a player who has been unreachable `since` are forfeited.
pub fn deadline(since: Timestamp, player: &Player) -> Timestamp {
    let after_vacation = player.planned_return().map_or(0, |at| at + AFTER_VACATION);
    (since + PATIENCE).max(after_vacation)
}

/// `player` is the one whose mail goes to the address.
fn next_step(tx: &Tx, failing: &FailingAddress, player: Option<&Player>) -> Result<Step> {
    let is_older = |at: Timestamp, seconds| at <= tx.now - seconds;
    let others_reached = |seconds| {
        failing
            .others_reached_at
            .is_some_and(|at| is_older(at, seconds))
    };
    let has_arrived = |sent_at| !failing.has_bounced || is_older(sent_at, SURELY_ARRIVED);
    let is_open = !failing.is_closed();
    if is_open && (failing.has_answered || failing.tried_at.is_some_and(has_arrived)) {
        return Ok(Step::Forget);
    }
    // Nobody is waiting for a stranger, so nothing is lost if the fault turns out to be ours.
    let is_dead = failing.kind == FailureKind::NoMailbox
        && failing.failures >= MOST_TRIES_WITHOUT_MAILBOX
        && (others_reached(PROBABLY_ARRIVED) || !failing.contact.proven);
    if is_open && is_dead {
        return Ok(Step::StopTrying);
    }
    let Some(player) = player else {
        let is_stale = !is_open || is_older(failing.failed_at, SURELY_ARRIVED);
        return Ok(if is_stale { Step::Forget } else { Step::Wait });
    };

    // Time in which none of our mail got through does not count.
    let has_lasted =
        |seconds| Ok::<_, anyhow::Error>(failing.since <= tx.db.uptime_ago(seconds, tx.now)?);
    let still_fails = failing.tried_at.is_none();
    let is_news = match failing.kind {
        _ if !is_open => true,
        FailureKind::Uncertain => still_fails && has_lasted(REPORT_UNCERTAIN_AFTER)?,
        _ => is_older(failing.since, REPORT_AFTER),
    };
    Ok(if !failing.is_reported && is_news {
        Step::Report
    } else if deadline(failing.since, player) <= tx.now
        && has_lasted(PATIENCE)?
        && (!is_open || (still_fails && others_reached(SURELY_ARRIVED)))
    {
        Step::GiveUp
    } else if is_open
        && still_fails
        && failing.contact.proven
        && is_older(failing.failed_at, WRITE_AGAIN_AFTER)
        && !tx.db.has_queued_mail(failing.contact.id)?
    {
        Step::WriteAgain
    } else {
        Step::Wait
    })
}

/// The player whose mail goes to this address, if they are a member who has shown that it is
/// theirs, or somebody waits for them. Mail to a stranger who never replied fails quietly.
fn reader_of(tx: &Tx, contact: &Contact) -> Result<Option<Player>> {
    let Some(player) = tx.db.owner_of(contact)? else {
        return Ok(None);
    };
    let is_member = contact.proven && player.is_member && !tx.is_banned(&contact.address)?;
    let matters = player.contact == Some(contact.id)
        && (is_member
            || tx
                .db
                .open_games_of(player.id)?
                .iter()
                .any(|it| it.terms.is_some()));
    Ok(matters.then_some(player))
}

/// Another address of the same player that works. Someone who has stopped their mail does not want
/// it there either.
fn other_address(tx: &Tx, failing: &FailingAddress) -> Result<Option<ContactId>> {
    let Some(player) = failing
        .contact
        .player
        .filter(|_| failing.kind != FailureKind::Stopped)
    else {
        return Ok(None);
    };
    for contact in tx.db.contacts_of(player)? {
        if contact.proven && works(tx, &contact)? {
            return Ok(Some(contact.id));
        }
    }
    Ok(None)
}

/// Ends all that waits for the player. They keep their account and their rungs.
fn give_up(tx: &mut Tx, failing: &FailingAddress, player: &Player) -> Result<()> {
    if !failing.is_closed() {
        tx.db
            .set_address_state(failing.contact.id, AddressState::Suspended)?;
    }
    tx.db.drop_failing(failing.contact.id)?;
    tx.db.drop_seeks_of(player.id)?;
    for stored in tx.db.games_against_people_of(player.id)? {
        for opponent in stored.players().filter(|&it| it != player.id) {
            let name = player.name.clone();
            tx.tell(opponent, stored.id, ForfeitedUnreachable { name })?;
        }
    }
    events::leave_unfinished(tx, player.id, Departure::Unreachable)?;
    for mut stored in tx.db.games_against_people_of(player.id)? {
        let Some(seat) = stored.seat_of(player.id) else {
            continue;
        };
        let opponent = stored
            .side(seat.other())
            .player()
            .map(|id| tx.db.player(id));
        if opponent.map_or(Ok(false), |it| is_unreachable(tx, &it?))? {
            finish::void(tx, &mut stored, VoidCause::DoubleNoShow, NeitherReachable)?;
        } else {
            finish::make_unrated(tx, &mut stored, UnreachableNotRated)?;
            stored.game.forfeit(seat, Ending::Timeout)?;
            finish::conclude(tx, &mut stored)?;
        }
    }
    Ok(())
}
