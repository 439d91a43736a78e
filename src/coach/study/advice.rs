//! What to play in a position.

use super::{Effort, Idea, Question};
use crate::coach::{Explanation, Reason};
use crate::engine::{Analysis, Prospect};
use crate::hex::Cell;
use crate::record::Moment;

const MOVES_IN_A_HINT: usize = 3;
const MOVES_IN_AN_ANALYSIS: usize = 6;

#[derive(Clone, Debug)]
pub struct Advice {
    pub position: Moment,
    pub analysis: Analysis,
    /// The best move, unless the game is over.
    pub best: Option<Idea>,
    /// Whether to draw all the moves that were weighed.
    pub with_map: bool,
    /// One for each move that the advice names. Those are the best moves of the analysis.
    pub reasons: Vec<Option<Reason>>,
    /// Where a swap is open: the stone, and what it is worth to its owner.
    pub swap: Option<(Cell, Prospect)>,
}

impl Advice {
    pub fn on(position: &Moment, question: Question, swap: bool, effort: Effort) -> Advice {
        let board = &position.board;
        let analysis = effort.analyse(position);
        let with_map = question != Question::Hint;
        let moves_to_name = if with_map {
            MOVES_IN_AN_ANALYSIS
        } else {
            MOVES_IN_A_HINT
        };
        let reasons = analysis
            .moves
            .iter()
            .take(moves_to_name)
            .map(|&(cell, _)| Explanation::of(board, position.to_move, cell).main_reason())
            .collect();
        let swap = match position.last {
            Some(stone) if swap => Some((stone, Prospect::of(board.size(), stone))),
            _ => None,
        };
        Advice {
            position: position.clone(),
            best: analysis
                .moves
                .first()
                .map(|&(cell, _)| Idea::of(position, &[cell], effort)),
            with_map,
            analysis,
            reasons,
            swap,
        }
    }
}
