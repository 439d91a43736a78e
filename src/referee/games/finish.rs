//! The end of a game: the result, the ratings and the rungs, all in the transaction that ends it.

use anyhow::Result;

use super::dial;
use super::turn::send_boards;
use crate::club::{GameId, GameRecord, Player, Status, VoidCause};
use crate::hex::Ending;
use crate::referee::ladder;
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    Rated { old: String, new: String, provisional: bool },
    GivenUpEarly,
}

/// Ends a game without a result.
pub fn void(
    tx: Tx,
    outbox: &mut Outbox,
    record: &mut GameRecord,
    cause: VoidCause,
    why: impl Into<Message>,
) -> Result<()> {
    let why = why.into();
    for player in record.players() {
        outbox.tell(tx, player, record.id, why.clone())?;
    }
    record.status = Status::Void;
    record.void_cause = Some(cause);
    conclude(tx, outbox, record)
}

/// Ends a game without a result, and without a word to anyone.
pub fn void_silently(tx: Tx, record: &mut GameRecord, cause: VoidCause) -> Result<()> {
    record.status = Status::Void;
    record.void_cause = Some(cause);
    close(tx, record)
}

/// For a game that is about to end.
pub fn make_unrated(
    tx: Tx,
    outbox: &mut Outbox,
    record: &mut GameRecord,
    why: impl Into<Message>,
) -> Result<()> {
    let Some(terms) = record.terms.as_mut().filter(|terms| terms.rated) else {
        return Ok(());
    };
    terms.rated = false;
    let why = why.into();
    for player in record.players() {
        outbox.tell_consequence(tx, player, record.id, why.clone())?;
    }
    Ok(())
}

/// Saves a game that has just ended, and tells everyone.
pub fn conclude(tx: Tx, outbox: &mut Outbox, record: &mut GameRecord) -> Result<()> {
    let is_resigned = record.game.outcome().map(|it| it.ending) == Some(Ending::Resignation);
    if is_resigned && !record.has_got_going() && !record.has_stakes() {
        make_unrated(tx, outbox, record, GivenUpEarly)?;
    }
    send_boards(tx, outbox, record, None)?;
    close(tx, record)?;
    let Some(terms) = record.terms else {
        return dial::follow_result(tx, outbox, record);
    };
    let Some(outcome) = record.game.outcome() else {
        return Ok(());
    };
    let winner = record.side(outcome.winner).player();
    let loser = record.side(outcome.winner.other()).player();
    let Some((winner, loser)) = winner.zip(loser) else {
        return Ok(());
    };
    if terms.rated {
        let winner = tx.db.player(winner)?;
        let loser = tx.db.player(loser)?;
        rate(tx, outbox, record.id, &winner, &loser, true)?;
        rate(tx, outbox, record.id, &loser, &winner, false)?;
    }
    ladder::settle_rungs(tx, outbox, record, winner)
}

/// Saves a game that is over, and drops its offer, conditional moves, notes and watchers.
fn close(tx: Tx, record: &mut GameRecord) -> Result<()> {
    record.moved_at = tx.now;
    if let Some(terms) = &mut record.terms {
        terms.offer = None;
        tx.db.note_end(record.id)?;
        tx.db.release_bot_from(record.id, tx.now)?;
    }
    tx.db.save_game(record)?;
    tx.db.drop_plans(record.id)?;
    tx.db.drop_notes(record.id)?;
    tx.db.drop_clocks_before(record.id)?;
    for watcher in tx.db.watchers(record.id)? {
        tx.db.drop_watcher(record.id, watcher)?;
    }
    Ok(())
}

/// Both players are as they were before the game.
fn rate(
    tx: Tx,
    outbox: &mut Outbox,
    game: GameId,
    player: &Player,
    opponent: &Player,
    won: bool,
) -> Result<()> {
    let rating = player.rating.after(&[(opponent.rating, won)]);
    tx.db.update_player(player.id, |player| {
        player.rating = rating;
        player.rated_games += 1;
    })?;
    tx.db.record_rating(player.id, rating, game, tx.now)?;
    let change = Rated {
        old: format!("{:.0}", player.rating.value),
        new: format!("{:.0}", rating.value),
        provisional: rating.is_provisional(tx.settings.ladder.provisional_deviation),
    };
    outbox.tell_consequence(tx, player.id, game, change)
}
