//! Advice on what to play in a position, for `hint` and `analyze`.

use std::time::Instant;

use super::{Explanation, Question, Reason};
use crate::engine::{self, Analysis, OpeningValue};
use crate::hex::Cell;
use crate::record::RecordPosition;

/// The length of a line of expected play. A longer one is hard to follow on one diagram, and
/// unlikely to be played.
const MOVES_IN_A_LINE: usize = 4;
/// Each further move of a line is searched with the effort divided by this.
const LINE_DIVISOR: u64 = 16;

/// How hard the engine looks at one position.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many positions the engine may judge.
    pub work: u64,
    pub deadline: Instant,
}

impl Effort {
    pub fn divided_by(self, parts: u64) -> Effort {
        Effort {
            work: (self.work / parts).max(1),
            ..self
        }
    }

    pub fn analyse(self, position: &RecordPosition) -> Analysis {
        engine::analyse(
            &[(&position.board, position.to_move)],
            self.work,
            self.deadline,
        )
        .remove(0)
    }

    /// The mover's winning chance after a move on this cell, which must be free.
    pub fn chance_after(self, position: &RecordPosition, cell: Cell) -> f32 {
        1.0 - self.analyse(&position.after(cell)).chance
    }
}

/// A move, with what it does and how the game may continue.
#[derive(Clone, Debug)]
pub struct Idea {
    pub cell: Cell,
    pub explanation: Explanation,
    /// The move, and then those that the engine expects from each side in turn.
    pub line: Vec<Cell>,
}

impl Idea {
    /// `start` has the move itself, and then any moves that are already known to follow it.
    pub fn of(position: &RecordPosition, start: &[Cell], effort: Effort) -> Idea {
        let mut line = start.to_vec();
        let mut reached = start
            .iter()
            .fold(position.clone(), |it, &cell| it.after(cell));
        while line.len() < MOVES_IN_A_LINE
            && let Some(&(next, _)) = effort
                .divided_by(LINE_DIVISOR)
                .analyse(&reached)
                .moves
                .first()
        {
            line.push(next);
            reached = reached.after(next);
        }
        Idea {
            cell: start[0],
            explanation: Explanation::of(&position.board, position.to_move, start[0]),
            line,
        }
    }
}

const MOVES_IN_A_HINT: usize = 3;
const MOVES_IN_AN_ANALYSIS: usize = 6;

/// The answer to `hint` or `analyze`.
#[derive(Clone, Debug)]
pub struct Advice {
    pub position: RecordPosition,
    pub analysis: Analysis,
    /// The best move, unless the game is over.
    pub best: Option<Idea>,
    /// Whether the diagram shows the winning chance of every move that the search considered.
    pub with_map: bool,
    /// The main reason for each of the best few moves in `analysis`, in the same order.
    pub reasons: Vec<Option<Reason>>,
    /// If the player may swap: the first stone, and what it is worth to its owner.
    pub swap: Option<(Cell, OpeningValue)>,
}

impl Advice {
    pub fn on(position: &RecordPosition, question: Question, swap: bool, effort: Effort) -> Advice {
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
            Some(stone) if swap => Some((stone, OpeningValue::of(board.size(), stone))),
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
