//! Coaching for someone who plays a weak bot. What perfect play would do is of no use to them, so
//! this speaks only of what they can see: a chain that is one stone short, and bridges.

mod hint;
mod review;
#[cfg(test)]
mod tests;
mod trial;

use crate::engine;
use crate::hex::{Board, Cell, Color, DialStep};

pub use hint::{Purpose, SimpleHint};
pub use review::{Moment, SimpleReview, Slip};

/// A level of the bot that looks only a move or two ahead, and so throws won games away.
#[derive(Clone, Copy, Debug)]
pub struct WeakBot(DialStep);

impl WeakBot {
    pub fn at(step: DialStep) -> Option<WeakBot> {
        (step <= DialStep::CASUAL).then_some(WeakBot(step))
    }
}

/// The cells on which `color` would complete its chain.
fn winning_cells(board: &Board, color: Color) -> Vec<Cell> {
    if engine::stones_needed(board, color) != 1 {
        return Vec::new();
    }
    let wins = |&cell: &Cell| board.with_stone(cell, color).winning_chain(color).is_some();
    board.free_cells().filter(wins).collect()
}
