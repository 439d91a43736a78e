//! Members whom our mail does not reach, because it fails or because they have stopped it.
//!
//! Other code only notes what happens: a failure, a `stop`, or a mail from the member. [`review`]
//! decides what follows. The member's clocks stop, the organisers and the opponents are told, and
//! after two weeks the member's games are forfeited without changing any rating.

use std::collections::BTreeMap;

use anyhow::Result;

use super::notices::{self, UnreachableReport};
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::{
    AddressState, Contact, ContactId, FailingAddress, FailureKind, GameId, Player, PlayerId,
    VoidCause,
};
use crate::hex::Ending;
use crate::mail::Address;
use crate::referee::events::{self, Departure};
use crate::referee::games::{finish, vacation};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

/// How long games and events wait for an unreachable member.
const FORFEIT_AFTER: i64 = 14 * DAY;
/// The wait before a failure is reported. Bounces come in over several minutes, and the organisers
/// should get one mail about all of them.
const REPORT_AFTER: i64 = HOUR;
/// The wait before reporting a failure that may be temporary.
const REPORT_UNCERTAIN_AFTER: i64 = 12 * HOUR;
/// How long after a failure we write again.
const WRITE_AGAIN_AFTER: i64 = 12 * HOUR;
/// Mail servers keep trying for five days, so a mail that has not come back by now has arrived.
const SURELY_ARRIVED: i64 = 6 * DAY;
/// Most bounces come within this time.
const PROBABLY_ARRIVED: i64 = HOUR / 4;
/// After this many failures, we stop writing to a mailbox that is said not to exist.
const MOST_TRIES_WITHOUT_MAILBOX: u32 = 3;

messages! {
    NeitherReachable,
    ForfeitedUnreachable { name: String },
    UnreachableNotRated,
}

/// What to do next about a failing address.
#[derive(Clone, Copy, PartialEq)]
enum NextStep {
    Wait,
    /// The address works again, or nobody needs it.
    Forget,
    /// Switch to another of the player's addresses, or else tell the organisers and the opponents.
    Report,
    WriteAgain,
    /// Suspend the address until its owner writes.
    StopTrying,
    /// Forfeit the player's games.
    GiveUp,
}

/// Takes the next step for each failing address, and sends again the boards that did not arrive.
pub fn review(tx: &mut Tx) -> Result<()> {
    tx.db.add_closed_addresses(tx.now)?;
    let mut report = UnreachableReport::default();
    let mut to_write: BTreeMap<PlayerId, Vec<GameId>> = BTreeMap::new();
    for failing in tx.db.all_failing()? {
        let id = failing.contact.id;
        let player = affected_player(tx, &failing.contact)?;
        match (next_step(tx, &failing, player.as_ref())?, player) {
            (NextStep::Forget, player) => {
                tx.db.drop_failing(id)?;
                if let Some(player) = player.filter(|_| failing.is_reported) {
                    report.add_return(tx, &failing, &player)?;
                }
            }
            (NextStep::Report, Some(player)) if let Some(other) = other_address(tx, &failing)? => {
                tx.db
                    .update_player(player.id, |it| it.contact = Some(other))?;
                notices::moved_to_other_address(tx, &failing, &player)?;
            }
            (NextStep::Report, Some(player)) => {
                tx.db.mark_reported(id)?;
                report.add_unreachable(tx, &failing, &player, deadline(failing.since, &player))?;
            }
            (NextStep::WriteAgain, Some(player)) => drop(to_write.entry(player.id).or_default()),
            (NextStep::StopTrying, _) => {
                let address = &failing.contact.address;
                tracing::warn!("{address} keeps bouncing, and gets no mail until it writes again");
                tx.db.set_address_state(id, AddressState::Suspended)?;
            }
            (NextStep::GiveUp, Some(player)) => {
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

/// The failing addresses that the organisers should know of, each with a paragraph about it. A
/// failure that may be temporary counts only once it has been reported.
pub fn awaited(tx: &Tx) -> Result<Vec<(Address, Message)>> {
    let mut awaited = Vec::new();
    for failing in tx.db.all_failing()? {
        let is_sure = failing.is_reported || failing.kind != FailureKind::Uncertain;
        if let Some(player) = affected_player(tx, &failing.contact)?
            && is_sure
            && !failing.has_answered
            && notices::concerns_organisers(tx, &failing, &player)?
        {
            let summary = notices::summary(tx, &failing, &player)?;
            awaited.push((failing.contact.address, summary));
        }
    }
    Ok(awaited)
}

/// Whether mail may go to this address, and none has failed lately.
pub fn works(tx: &Tx, contact: &Contact) -> Result<bool> {
    let is_sound = tx.db.failing(contact.id)?.is_none_or(|it| it.has_answered);
    Ok(is_sound && contact.state == AddressState::Open && !tx.is_banned(&contact.address)?)
}

/// When a player's games are forfeited if they have been unreachable from `since`. A mailbox often
/// fills up during a vacation, so they wait for its end.
pub fn deadline(since: Timestamp, player: &Player) -> Timestamp {
    let back = player
        .planned_return()
        .unwrap_or(0)
        .max(player.paused_until);
    (since + FORFEIT_AFTER).max(back + vacation::TIME_TO_RETURN)
}

/// Decides about one address. `player` comes from [`affected_player`].
fn next_step(tx: &Tx, failing: &FailingAddress, player: Option<&Player>) -> Result<NextStep> {
    let is_older = |at: Timestamp, seconds| at <= tx.now - seconds;
    let others_reached = |seconds| {
        failing
            .others_reached_at
            .is_some_and(|at| is_older(at, seconds))
    };
    let has_arrived = |sent_at| !failing.has_bounced || is_older(sent_at, SURELY_ARRIVED);
    let is_open = !failing.is_closed();
    if is_open && (failing.has_answered || failing.tried_at.is_some_and(has_arrived)) {
        return Ok(NextStep::Forget);
    }
    // Only a proven address needs evidence that the fault is not ours. Nobody waits for a stranger.
    let is_dead = failing.kind == FailureKind::NoMailbox
        && failing.failures >= MOST_TRIES_WITHOUT_MAILBOX
        && (others_reached(PROBABLY_ARRIVED) || !failing.contact.proven);
    if is_open && is_dead {
        return Ok(NextStep::StopTrying);
    }
    let Some(player) = player else {
        let is_stale = !is_open || is_older(failing.failed_at, SURELY_ARRIVED);
        return Ok(if is_stale {
            NextStep::Forget
        } else {
            NextStep::Wait
        });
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
        NextStep::Report
    } else if deadline(failing.since, player) <= tx.now
        && vacation::wait_for(tx, player)?.is_none()
        && has_lasted(FORFEIT_AFTER)?
        && (!is_open || (still_fails && others_reached(SURELY_ARRIVED)))
    {
        NextStep::GiveUp
    } else if is_open
        && still_fails
        && failing.contact.proven
        && is_older(failing.failed_at, WRITE_AGAIN_AFTER)
        && !tx.db.has_queued_mail(failing.contact.id)?
    {
        NextStep::WriteAgain
    } else {
        NextStep::Wait
    })
}

/// The player whose mail goes to this address, if they are a member with a proven address or
/// somebody waits for them. Otherwise the failure is not reported.
fn affected_player(tx: &Tx, contact: &Contact) -> Result<Option<Player>> {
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

/// Finds another address of the same player that works. It finds none after a `stop`, because the
/// player wants no mail there either.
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

/// Ends the player's games, seeks and events. They keep their account and their rungs.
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
