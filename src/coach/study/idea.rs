//! A move, with what it does and how the game may go on.

use std::time::Instant;

use crate::coach::Explanation;
use crate::engine::{self, Analysis};
use crate::hex::Cell;
use crate::record::Moment;

/// More stones than this are hard to follow on one board, and less and less likely.
const MOVES_IN_A_LINE: usize = 4;
/// Each further move of a line gets this part of a search's work.
const LINE_DIVISOR: u64 = 16;

/// How hard the engine looks at one position.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The positions that it judges.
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

    pub fn analyse(self, position: &Moment) -> Analysis {
        engine::analyse(
            &[(&position.board, position.to_move)],
            self.work,
            self.deadline,
        )
        .remove(0)
    }
}

#[derive(Clone, Debug)]
pub struct Idea {
    pub cell: Cell,
    pub explanation: Explanation,
    /// The move, and then those that the engine expects from each side in turn.
    pub line: Vec<Cell>,
}

impl Idea {
    /// `start` is the move, and any that are already known to follow it.
    pub fn of(position: &Moment, start: &[Cell], effort: Effort) -> Idea {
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
