//! What a move does, in the terms that players use. Each reason is read off the board or proved by
//! virtual connections, and none rests on an estimate.

mod color_view;
mod kinds;
mod ladder;
mod plain_connection;
mod proved;
mod seen;
#[cfg(test)]
mod tests;

use crate::hex::{Board, Cell, Color};

pub use kinds::{Claim, Reason};
pub use plain_connection::PlainConnection;

/// The best reason for a move, and the best of the other sort: a move can build, and hinder too.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// None, one or two. The more telling comes first.
    pub reasons: Vec<Reason>,
    /// The free cells that the first is about.
    pub cells: Vec<Cell>,
}

impl Explanation {
    /// For a move on a free cell.
    pub fn of(board: &Board, color: Color, cell: Cell) -> Explanation {
        let mut claims = claims(board, color, cell).into_iter();
        let Some(Claim { reason, mut cells }) = claims.next() else {
            return Explanation::default();
        };
        cells.retain(|&other| other != cell);
        let other_sort = claims.find(|it| it.reason.hinders() != reason.hinders());
        // What a winning move does besides is of no interest.
        let second = other_sort.map(|it| it.reason).filter(|_| !reason.wins());
        Explanation {
            reasons: [reason].into_iter().chain(second).collect(),
            cells,
        }
    }

    pub fn main_reason(&self) -> Option<Reason> {
        self.reasons.first().copied()
    }
}

/// All that can be said for a move, the most telling first.
fn claims(board: &Board, color: Color, cell: Cell) -> Vec<Claim> {
    let wins_for = |color| board.with_stone(cell, color).winning_chain(color).is_some();
    if wins_for(color) {
        return vec![Reason::Completes.about([])];
    }
    if wins_for(color.other()) {
        return vec![Reason::Blocks.about([])];
    }
    let mut claims = seen::claims(board, color, cell);
    claims.extend(proved::claims(board, color, cell));
    claims.sort_by_key(Claim::rank);
    claims
}
