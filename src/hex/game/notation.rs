//! A game as the list of move names that the database and JSON hold.

use super::{Ending, Game, Move, Outcome, Seat};
use crate::hex::{Opening, Rules};

impl Game {
    /// The moves in record notation: `f6`, `swap-sides` or `swap-pieces`.
    pub(crate) fn notation(&self) -> Vec<String> {
        let name = |mv: &Move| match mv {
            Move::Place(cell) => cell.to_string(),
            Move::Swap => self.rules.opening.name().to_owned(),
        };
        self.moves.iter().map(name).collect()
    }

    /// Replays [`Game::notation`]; `None` unless it is a legal game.
    pub(crate) fn from_notation<'a>(
        rules: Rules,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Option<Game> {
        let mut game = Game::new(rules);
        let mut names = names.into_iter();
        if rules.opening == Opening::Handicap && names.next()? != rules.size.centre().to_string() {
            return None;
        }
        for name in names {
            let mv = if name == rules.opening.name() {
                Move::Swap
            } else {
                Move::Place(name.parse().ok()?)
            };
            game.check(mv).ok()?;
            game.push(mv);
        }
        // Chains only grow, so it is enough to look for a winner in the last two positions.
        if game.board.winner().is_some() {
            let last = game.moves.len() - 1;
            if game.after(last).board.winner().is_some() {
                return None;
            }
            game.outcome = Some(Outcome {
                winner: Seat::of_move(last),
                ending: Ending::Connection,
            });
        }
        Some(game)
    }
}
