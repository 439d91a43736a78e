//! What happens when a player's clock runs down: reminders, and then a loss on time. Reminders of
//! one player that are due at about the same time share a mail.

use anyhow::Result;

use super::{digest, finish, invitations, vacation};
use crate::clock::{Alarm, Clock, DAY};
use crate::club::{GameId, Player, StoredGame, VoidCause};
use crate::hex::{Ending, Seat};
use crate::referee::delivery::unreachable;
use crate::referee::ladder;
use crate::referee::tx::Tx;
use crate::wording::{Duration, messages};

messages! {
    DiedEarly,
    NotRated,
    NeverOpened,
    NeverDefended,
    NoShow,
    DoubleNoShow,

    Reminder { left: Duration },
    RemindersSubject,
    Reminders { games: usize },
}

/// Handles a game's timer: an invitation expires, a reminder is due, or a player's time is up.
pub fn wake(tx: &mut Tx, game: GameId) -> Result<()> {
    let mut stored = tx.db.game(game)?;
    if let Some(inviter) = stored.inviter() {
        if let Some(invitee) = stored.side(inviter.other()).player()
            && let Some(until) = vacation::wait_for(tx, &tx.db.player(invitee)?)?
            && let Some(terms) = &mut stored.terms
        {
            terms.expires_at = until;
            return tx.db.save_game(&mut stored);
        }
        return invitations::expire_invitation(tx, &mut stored, inviter);
    }
    let Some((seat, player)) = stored.person_to_move() else {
        return Ok(());
    };
    let Some(terms) = &mut stored.terms else {
        return Ok(());
    };
    // A vacation that another game has just started may have stopped this clock.
    if terms.clock.next_alarm_at() > tx.now {
        return Ok(());
    }
    // The clock is stopped because the player's board has not arrived. It may have stopped with too
    // little time left to answer in.
    if tx.db.is_clock_stopped(game, tx.now)? {
        terms.clock.restart_turn(tx.now);
        return tx.db.save_game(&mut stored);
    }
    let player = tx.db.player(player)?;
    if terms.clock.handle_alarm(tx.now) == Alarm::Expired {
        // Earlier mail to this player has bounced, so the latest board may still bounce. Wait a
        // day.
        if unreachable::is_unreachable(tx, &player)? {
            terms.clock.extend(tx.now, DAY);
            return tx.db.save_game(&mut stored);
        }
        return run_out(tx, &mut stored, seat, &player);
    }
    let clock = terms.clock;
    tx.db.save_game(&mut stored)?;
    remind(tx, &player, game, clock)
}

fn run_out(tx: &mut Tx, stored: &mut StoredGame, seat: Seat, player: &Player) -> Result<()> {
    if !stored.has_got_going() && !stored.has_stakes() {
        return finish::void(tx, stored, VoidCause::NeverGotGoing, DiedEarly);
    }
    if vacation::can_save(tx, player, stored) {
        return vacation::start_automatically(tx, player, stored.id);
    }

    let player = tx
        .db
        .update_player(player.id, |player| player.timeouts += 1)?;
    end_on_time(tx, stored, seat, player.timeouts)?;
    // An event's clocks can run on during a vacation, which must not cost a rung.
    if stored.event().is_some() {
        return Ok(());
    }
    ladder::remove_for_timeouts(tx, &player, stored.id)
}

/// Ends the game as a loss on time. `timeouts` is how many the loser has now had in a row.
fn end_on_time(tx: &mut Tx, stored: &mut StoredGame, seat: Seat, timeouts: u32) -> Result<()> {
    if stored.has_got_going() {
        // Someone who has vanished would otherwise give rating points to all their opponents.
        if timeouts > 1 {
            finish::make_unrated(tx, stored, NotRated)?;
        }
    } else if stored.is_unopened_challenge() {
        finish::make_unrated(tx, stored, NeverOpened)?;
    } else if stored.is_for_ladder() {
        finish::make_unrated(tx, stored, NeverDefended)?;
    } else if has_vanished(tx, stored, seat.other())? {
        return finish::void(tx, stored, VoidCause::DoubleNoShow, DoubleNoShow);
    } else {
        finish::make_unrated(tx, stored, NoShow)?;
    }
    stored.game.forfeit(seat, Ending::Timeout)?;
    finish::conclude(tx, stored)
}

/// Whether a player who has not had a turn in this game is absent too. They are if they have sent
/// nothing since it began, and have run out of time in another game.
fn has_vanished(tx: &Tx, stored: &StoredGame, seat: Seat) -> Result<bool> {
    let Some(player) = stored.side(seat).player() else {
        return Ok(false);
    };
    let player = tx.db.player(player)?;
    let is_silent = stored.game.moves().is_empty() && player.active_at <= stored.created_at;
    Ok(is_silent && (player.vacation.automatic || player.timeouts > 0))
}

/// Sends the reminder that `clock` calls for, with those of the player's other games that are
/// nearly due.
fn remind(tx: &mut Tx, player: &Player, game: GameId, clock: Clock) -> Result<()> {
    if digest::reminds_of(tx, player.id, clock.deadline())? {
        return Ok(());
    }
    let mut reminded = vec![(game, clock)];
    reminded.extend(take_other_due_reminders(tx, player, game)?);
    let Some(contact) = player.contact else {
        return Ok(());
    };
    for (game, clock) in &reminded {
        tx.outbox.draft(contact, Some(*game)).say(Reminder {
            left: Duration(clock.left(clock.mover, tx.now)),
        });
    }
    if reminded.len() > 1 {
        let games = reminded.len();
        tx.outbox
            .letter(contact, RemindersSubject)
            .say(Reminders { games });
        tx.outbox.gather(contact);
    }
    Ok(())
}

/// Marks as reminded, and returns, the player's other clocks whose reminders are due or nearly due.
fn take_other_due_reminders(
    tx: &Tx,
    player: &Player,
    besides: GameId,
) -> Result<Vec<(GameId, Clock)>> {
    let mut reminded = Vec::new();
    for game in tx.db.games_with_clock_of(player.id)? {
        // A damaged game is reported by its own timer, and must not silence this one.
        if game != besides
            && let Ok(mut stored) = tx.db.game(game)
            && let Some(terms) = &mut stored.terms
            && terms.clock.is_near_reminder(tx.now)
            && !tx.db.is_clock_stopped(game, tx.now)?
            && terms.clock.handle_alarm(tx.now) == Alarm::Reminder
        {
            reminded.push((game, terms.clock));
            tx.db.save_game(&mut stored)?;
        }
    }
    Ok(reminded)
}
