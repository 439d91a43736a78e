//! Reminders, losses on time, and boards that have not arrived.

use anyhow::Result;

use super::{finish, start, vacation};
use crate::clock::{Alarm, HOUR};
use crate::club::{GameId, GameRecord, Player};
use crate::hex::{Ending, Seat};
use crate::referee::ladder;
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::wording::{Duration, Time, messages};

messages! {
    Reminder { left: Duration, deadline: Time },
    BoardAgain,
    DiedEarly,
    NotRated,
    NeverDefended,
}

/// Writes afresh to the player to move, whose board has failed for good.
pub fn send_board_again(tx: Tx, outbox: &mut Outbox, game: GameId) -> Result<()> {
    match tx.db.game(game)?.person_to_move() {
        Some((_, player)) => outbox.tell(tx, player, game, BoardAgain),
        None => Ok(()),
    }
}

/// Does what is due in a game between people.
pub fn wake(tx: Tx, outbox: &mut Outbox, game: GameId) -> Result<()> {
    let mut record = tx.db.game(game)?;
    if let Some(inviter) = record.inviter() {
        return start::expire_invitation(tx, outbox, &mut record, inviter);
    }
    let Some((seat, player)) = record.person_to_move() else {
        return Ok(());
    };
    let Some(terms) = &mut record.terms else {
        return Ok(());
    };
    // A vacation that another game has just started may have stopped this clock.
    if terms.clock.rings_at() > tx.now {
        return Ok(());
    }
    // Such a clock stands still, but may have stopped with no time left in which to answer.
    if tx.db.is_turn_undelivered(game)? {
        terms.clock.revive(tx.now);
        return tx.db.save_game(&mut record);
    }
    let player = tx.db.player(player)?;
    if terms.clock.ring(tx.now) == Alarm::Expired {
        return run_out(tx, outbox, &mut record, seat, &player);
    }
    let reminder = Reminder {
        left: Duration(terms.clock.left(seat as usize, tx.now)),
        deadline: Time(terms.clock.deadline(), player.zone),
    };
    tx.db.save_game(&mut record)?;
    outbox.tell(tx, player.id, game, reminder)
}

fn run_out(
    tx: Tx,
    outbox: &mut Outbox,
    record: &mut GameRecord,
    seat: Seat,
    player: &Player,
) -> Result<()> {
    let never_got_going = record.game.moves().len() < 2;
    // Nothing is at stake in such a game, unless it is for a rung.
    if never_got_going && !record.is_for_ladder() {
        return finish::void(tx, outbox, record, DiedEarly);
    }
    if vacation::seconds_left_in_absence(tx, player) >= HOUR {
        return vacation::start_automatically(tx, outbox, player, record.id);
    }

    let player = tx
        .db
        .update_player(player.id, |player| player.timeouts += 1)?;
    if never_got_going && seat != ladder::DEFENDER {
        finish::void(tx, outbox, record, DiedEarly)?;
    } else {
        if never_got_going {
            finish::make_unrated(tx, outbox, record, NeverDefended)?;
        } else if player.timeouts > 1 {
            // Someone who has vanished would otherwise give rating points to all their opponents.
            finish::make_unrated(tx, outbox, record, NotRated)?;
        }
        record.game.forfeit(seat, Ending::Timeout)?;
        finish::conclude(tx, outbox, record)?;
    }
    ladder::remove_for_timeouts(tx, outbox, &player, record.id)
}
