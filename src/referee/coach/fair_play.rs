//! Keeping the engine out of games between people.

use anyhow::Result;

use crate::club::{GameId, PlayerId, StoredGame};
use crate::coach;
use crate::hex::Board;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

/// Many games open alike, so this many stones must agree before one is taken for a copy of another.
const TELLING_STONES: usize = 6;

messages! {
    LikeLiveGame,
}

/// For positions that the player has picked. One stone is enough to tell a game that they follow.
pub fn check_positions(tx: &Tx, player: PlayerId, boards: &[Board]) -> CommandResult {
    let watched = tx.db.watched_by(player)?;
    check(tx, boards, |live| {
        let follows_it = live.seat_of(player).is_some() || watched.contains(&live.id);
        Some(if follows_it { 1 } else { TELLING_STONES })
    })
}

/// For positions of a game of this club, which can be a copy only of one that began before it
/// ended.
pub fn check_game(tx: &Tx, stored: &StoredGame, boards: &[Board]) -> CommandResult {
    check(tx, boards, |live| {
        let overlaps = stored.ended_at().is_none_or(|end| live.created_at <= end);
        overlaps.then_some(TELLING_STONES)
    })
}

/// For a game against the bot: the player's own game against a person that it resembles.
pub fn game_copied_by(tx: &Tx, stored: &StoredGame) -> Result<Option<GameId>> {
    let has_enough_stones = stored.game.moves().len() >= TELLING_STONES;
    let Some(player) = stored.players().next().filter(|_| has_enough_stones) else {
        return Ok(None);
    };
    let games = tx.db.games_against_people_of(player)?;
    let is_original = |live: &&StoredGame| {
        coach::resembles(stored.game.board(), live.game.board(), TELLING_STONES)
    };
    Ok(games.iter().find(is_original).map(|live| live.id))
}

/// `boards` are of one size. `least_shared` says how many stones make one a copy of a live game.
fn check(
    tx: &Tx,
    boards: &[Board],
    least_shared: impl Fn(&StoredGame) -> Option<usize>,
) -> CommandResult {
    for live in tx.db.live_games_between_people(boards[0].size())? {
        if let Some(least) = least_shared(&live) {
            let is_copy = |board| coach::resembles(board, live.game.board(), least);
            require(!boards.iter().any(is_copy), LikeLiveGame)?;
        }
    }
    Ok(())
}
