//! What to play in a position.

use std::time::Instant;

use super::Question;
use crate::coach::Reason;
use crate::engine::{self, Analysis, Prospect};
use crate::hex::Cell;
use crate::record::Moment;

const MOVES_IN_A_HINT: usize = 3;
const MOVES_IN_AN_ANALYSIS: usize = 6;

#[derive(Clone, Debug)]
pub struct Advice {
    pub position: Moment,
    pub analysis: Analysis,
    /// One for each move that the advice names. Those are the best moves of the analysis.
    pub reasons: Vec<Option<Reason>>,
    /// Where a swap is open: the stone, and what it is worth to its owner.
    pub swap: Option<(Cell, Prospect)>,
}

impl Advice {
    pub fn on(
        position: &Moment,
        question: Question,
        swap: bool,
        work: u64,
        deadline: Instant,
    ) -> Advice {
        let board = &position.board;
        let analysis = engine::analyse(&[(board, position.to_move)], work, deadline).remove(0);
        let moves_to_name = match question {
            Question::Hint => MOVES_IN_A_HINT,
            Question::Analysis | Question::Review => MOVES_IN_AN_ANALYSIS,
        };
        let reasons = analysis
            .moves
            .iter()
            .take(moves_to_name)
            .map(|&(cell, _)| Reason::of(board, position.to_move, cell))
            .collect();
        let swap = match position.last {
            Some(stone) if swap => Some((stone, Prospect::of(board.size(), stone))),
            _ => None,
        };
        Advice {
            position: position.clone(),
            analysis,
            reasons,
            swap,
        }
    }
}
