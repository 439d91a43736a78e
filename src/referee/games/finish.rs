//! The end of a game: the result, the ratings and the rungs, all in the transaction that ends it.

use anyhow::Result;

use super::turn::send_boards;
use super::{dial, first_games};
use crate::club::{GameId, Player, Status, StoredGame, VoidCause};
use crate::hex::Ending;
use crate::referee::ladder;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    Rated { old: String, new: String, provisional: bool },
    GivenUpEarly,
}

/// Ends a game without a result.
pub fn void(
    tx: &mut Tx,
    stored: &mut StoredGame,
    cause: VoidCause,
    why: impl Into<Message>,
) -> Result<()> {
    let why = why.into();
    for player in stored.players() {
        tx.tell(player, stored.id, why.clone())?;
    }
    stored.status = Status::Void;
    stored.void_cause = Some(cause);
    conclude(tx, stored)
}

/// Ends a game without a result, and without a word to anyone.
pub fn void_silently(tx: &mut Tx, stored: &mut StoredGame, cause: VoidCause) -> Result<()> {
    stored.status = Status::Void;
    stored.void_cause = Some(cause);
    close(tx, stored)
}

/// Makes a game unrated just before it ends, and tells the players why.
pub fn make_unrated(tx: &mut Tx, stored: &mut StoredGame, why: impl Into<Message>) -> Result<()> {
    let Some(terms) = stored.terms.as_mut().filter(|terms| terms.rated) else {
        return Ok(());
    };
    terms.rated = false;
    let why = why.into();
    for player in stored.players() {
        tx.tell_consequence(player, stored.id, why.clone())?;
    }
    Ok(())
}

/// Saves a game that has just ended, and tells everyone.
pub fn conclude(tx: &mut Tx, stored: &mut StoredGame) -> Result<()> {
    let is_resigned = stored.game.outcome().map(|it| it.ending) == Some(Ending::Resignation);
    if is_resigned && !stored.has_got_going() && !stored.has_stakes() {
        make_unrated(tx, stored, GivenUpEarly)?;
    }
    send_boards(tx, stored, None)?;
    close(tx, stored)?;
    let Some(terms) = stored.terms else {
        first_games::follow_result(tx, stored)?;
        return dial::follow_result(tx, stored);
    };
    let Some(outcome) = stored.game.outcome() else {
        return Ok(());
    };
    let winner = stored.side(outcome.winner).player();
    let loser = stored.side(outcome.winner.other()).player();
    let Some((winner, loser)) = winner.zip(loser) else {
        return Ok(());
    };
    if terms.rated {
        let winner = tx.db.player(winner)?;
        let loser = tx.db.player(loser)?;
        rate(tx, stored.id, &winner, &loser, true)?;
        rate(tx, stored.id, &loser, &winner, false)?;
    }
    ladder::settle_rungs(tx, stored, winner)
}

/// Saves a game with a new or corrected result, and reports that to its event. The event moves on
/// once the whole command is done, so that a ban which ends five games leads to one new round.
pub fn save_result(tx: &mut Tx, stored: &mut StoredGame) -> Result<()> {
    tx.db.save_game(stored)?;
    if let Some(event) = stored.event() {
        tx.event_results.insert((event, stored.id));
    }
    Ok(())
}

/// Saves a game that is over, and drops its offer, conditional moves, notes and watchers.
fn close(tx: &mut Tx, stored: &mut StoredGame) -> Result<()> {
    stored.moved_at = tx.now;
    if let Some(terms) = &mut stored.terms {
        terms.offer = None;
        tx.db.add_game_end(stored.id)?;
        tx.db.release_bot_from(stored.id, tx.now)?;
    }
    save_result(tx, stored)?;
    tx.db.drop_plans(stored.id)?;
    tx.db.drop_notes(stored.id)?;
    tx.db.drop_clocks_before(stored.id)?;
    for watcher in tx.db.watchers(stored.id)? {
        tx.db.drop_watcher(stored.id, watcher)?;
    }
    Ok(())
}

/// Updates one player's rating. Pass both players as they were before the game.
fn rate(tx: &mut Tx, game: GameId, player: &Player, opponent: &Player, won: bool) -> Result<()> {
    let rating = player.rating.after(&[(opponent.rating, won)]);
    tx.db.update_player(player.id, |player| {
        player.rating = rating;
        player.rated_games += 1;
    })?;
    tx.db.save_rating(player.id, rating, game, tx.now)?;
    let change = Rated {
        old: format!("{:.0}", player.rating.value),
        new: format!("{:.0}", rating.value),
        provisional: rating.is_provisional(tx.settings.ladder.provisional_deviation),
    };
    tx.tell_consequence(player.id, game, change)
}
