//! Reminders, losses on time, and time that passes without the server.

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
    DiedEarly,
    NotRated,
    RemovedForTimeouts { games: u32 },
}

/// The time since the last heartbeat is given back to the players if its promise was broken, or if
/// fetching or sending did not work at either end of it.
pub fn heartbeat(tx: Tx, working: bool, promise: i64) -> Result<()> {
    if let Some((last, next_by)) = tx.db.heartbeat()? {
        tx.db
            .give_time_back(last, tx.now, !working || tx.now > next_by)?;
    }
    tx.db
        .save_heartbeat(tx.now, if working { tx.now + promise } else { 0 })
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
    if vacation::seconds_left(tx, player) >= HOUR {
        return vacation::start_automatically(tx, outbox, player, record.id);
    }

    let timeouts = tx
        .db
        .update_player(player.id, |player| player.timeouts += 1)?
        .timeouts;
    if never_got_going {
        finish::void(tx, outbox, record, DiedEarly)?;
    } else {
        if timeouts > 1 {
            make_unrated(tx, outbox, record)?;
        }
        record.game.forfeit(seat, Ending::Timeout)?;
        finish::conclude(tx, outbox, record)?;
    }
    if timeouts >= tx.settings.ladder.timeouts_before_removal && tx.db.rung_of(player.id)?.is_some()
    {
        ladder::remove(tx, player.id)?;
        outbox.tell_consequence(
            tx,
            player.id,
            record.id,
            RemovedForTimeouts { games: timeouts },
        )?;
    }
    Ok(())
}

/// Someone who has vanished would otherwise give rating points to all their opponents.
fn make_unrated(tx: Tx, outbox: &mut Outbox, record: &mut GameRecord) -> Result<()> {
    let Some(terms) = record.terms.as_mut().filter(|terms| terms.rated) else {
        return Ok(());
    };
    terms.rated = false;
    for player in record.players() {
        outbox.tell_consequence(tx, player, record.id, NotRated)?;
    }
    Ok(())
}
