//! Fair play: the coach and the bot must not help with a game between people that is in progress.

use anyhow::Result;

use crate::club::{GameId, PlayerId, StoredGame};
use crate::coach::{self, Question, Study};
use crate::hex::Board;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

/// A position counts as a copy of a game only if this many stones match, because many games open
/// alike.
const MIN_MATCHING_STONES: usize = 6;

messages! {
    LikeLiveGame,
}

/// Refuses a study whose answer would help with a game in progress. It is checked when the question
/// is asked, and again before the answer is sent.
pub fn check_study(tx: &Tx, player: PlayerId, study: &Study) -> CommandResult {
    let boards = study.boards();
    let stored = study.game.map(|game| tx.db.game(game)).transpose()?;
    // With any other question about a finished game, the player chooses a position in it.
    let is_about_all = study.question.is_review() || study.question == Question::Why(None);
    match stored.filter(|it| study.is_whole_game() && (is_about_all || !it.is_over())) {
        Some(stored) => check_game(tx, &stored, &boards),
        None => check_positions(tx, player, &boards),
    }
}

/// Refuses positions that the player has supplied if one copies a game in progress. For a game that
/// they play in or watch, one matching stone is enough.
pub fn check_positions(tx: &Tx, player: PlayerId, boards: &[Board]) -> CommandResult {
    let watched = tx.db.watched_by(player)?;
    check(tx, boards, |live| {
        let follows_it = live.seat_of(player).is_some() || watched.contains(&live.id);
        Some(if follows_it { 1 } else { MIN_MATCHING_STONES })
    })
}

/// Refuses positions from one of the club's games if one copies a game in progress. Only games that
/// began before this one ended are compared.
fn check_game(tx: &Tx, stored: &StoredGame, boards: &[Board]) -> CommandResult {
    check(tx, boards, |live| {
        let overlaps = stored.ended_at().is_none_or(|end| live.created_at <= end);
        overlaps.then_some(MIN_MATCHING_STONES)
    })
}

/// Finds the player's own game against a person that their game against the bot copies, if any.
pub fn game_copied_by(tx: &Tx, stored: &StoredGame) -> Result<Option<GameId>> {
    let has_enough_stones = stored.game.moves().len() >= MIN_MATCHING_STONES;
    let Some(player) = stored.players().next().filter(|_| has_enough_stones) else {
        return Ok(None);
    };
    let games = tx.db.games_against_people_of(player)?;
    let is_original = |live: &&StoredGame| {
        coach::resembles(stored.game.board(), live.game.board(), MIN_MATCHING_STONES)
    };
    Ok(games.iter().find(is_original).map(|live| live.id))
}

/// Compares `boards`, which must be of one size, with each game in progress. `least_shared` says
/// how many stones must match, or `None` to skip that game.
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
