//! A record as a game that was played by the rules, and won.

use super::{Record, Step, Victory};
use crate::hex::{Color, Ending, Game, Move, Opening, Rules, Seat};

/// Why a record is no finished game.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NotAGame {
    #[error("it has stones that were set up or passes, so it is a position and not a game")]
    Position,
    #[error("move {0} is out of turn, or comes after the end")]
    Illegal(usize),
    #[error("it has no winner")]
    Unfinished,
    #[error("its result names {0} as the winner, but the other colour has a chain")]
    Contradiction(Color),
}

impl Record {
    pub fn finished_game(&self) -> Result<Game, NotAGame> {
        let opening = match self.steps.contains(&Step::SwapPieces) {
            true => Opening::SwapPieces,
            false => Opening::SwapSides,
        };
        let mut game = Game::new(Rules::new(self.end.board.size(), opening));
        for &step in &self.steps {
            let illegal = NotAGame::Illegal(game.moves().len() + 1);
            let colour_to_move = game.to_move().map(|seat| game.color_of(seat));
            let mv = match step {
                Step::Place(color, cell) if colour_to_move == Some(color) => Move::Place(cell),
                Step::Place(..) => return Err(illegal),
                Step::SwapSides | Step::SwapPieces => Move::Swap,
                Step::Turn(_) => continue,
                Step::Set(..) | Step::Pass(_) => return Err(NotAGame::Position),
            };
            game.play(mv).map_err(|_| illegal)?;
        }
        let winner = self.winner().ok_or(NotAGame::Unfinished)?;
        let loser = match game.color_of(Seat::First) == winner {
            true => Seat::Second,
            false => Seat::First,
        };
        let ending = match self.result {
            Some((_, Victory::Time)) => Ending::Timeout,
            Some((_, Victory::Forfeit)) => Ending::Adjudication,
            _ => Ending::Resignation,
        };
        // It fails only if a chain has ended the game already.
        let has_chain = game.forfeit(loser, ending).is_err();
        if has_chain && self.end.board.winner() != Some(winner) {
            return Err(NotAGame::Contradiction(winner));
        }
        Ok(game)
    }
}
