//! Playing on against the bot from the middle of a finished game.

use super::against_bot;
use crate::club::{GameId, GameRecord};
use crate::hex::{LevelChoice, Seat};
use crate::referee::actor::Correspondent;
use crate::referee::coach::fair_play;
use crate::referee::games::dial;
use crate::referee::games::view::NoSuchMove;
use crate::referee::outbox::Outbox;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    TooEarlyToRetry,
    NoMoveZero,
    Retrying { game: GameId, number: usize, opponent: String },
}

/// The move with this number is the next. Its player's seat goes to someone who only looked on.
pub fn retry(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    original: &GameRecord,
    number: usize,
) -> CommandResult {
    require(
        original.is_over() || original.is_claimed_by_bot(),
        TooEarlyToRetry,
    )?;
    let kept = number.checked_sub(1).ok_or(NoMoveZero)?;
    let mut game = original.game.after(kept);
    game.overrule(None);
    let last = original.game.moves().len();
    require(
        kept <= last && game.board().winner().is_none(),
        NoSuchMove { last },
    )?;
    let player = players::enrol(tx, sender.contact)?;
    fair_play::check_positions(tx, player.id, &[game.board().clone()])?;

    let own_seat = original.seat_of(player.id);
    let choice = match original.level().filter(|_| own_seat.is_some()) {
        Some(level) => LevelChoice::Fixed(level),
        None => dial::usual_level(tx, player.id)?,
    };
    let seat = own_seat.unwrap_or(Seat::of_move(kept));
    let mut record = against_bot::add_game(tx, &player, game.rules(), choice, seat)?;
    record.bot_terms.retried_from = u16::try_from(kept).ok();
    record.game = game;
    tx.db.save_game(&mut record)?;
    let news = Retrying {
        game: original.id,
        number,
        opponent: record.side(seat.other()).name(),
    };
    outbox.receipt(sender.contact, Some(record.id)).say(news);
    Ok(())
}
