//! Whether a position is close enough to another that advice on one would help with the other.

use crate::hex::{Board, Color};

/// Whether the boards share at least `least_shared` stones and differ in few. A board that is
/// rotated by 180 degrees, or mirrored with its colours exchanged, counts as the same.
pub fn resembles(board: &Board, other: &Board, least_shared: usize) -> bool {
    if board.size() != other.size() {
        return false;
    }
    [other, &other.mirrored()].into_iter().any(|other| {
        let upright = other.stones().iter();
        let turned_round = other.stones().iter().rev();
        is_close(board, upright, least_shared) || is_close(board, turned_round, least_shared)
    })
}

/// `other` has the cells of the other board, row by row.
fn is_close<'a>(
    board: &Board,
    other: impl Iterator<Item = &'a Option<Color>>,
    least_shared: usize,
) -> bool {
    let mut shared = 0;
    let mut different = 0;
    for (one, other) in board.stones().iter().zip(other) {
        if one != other {
            different += 1;
        } else if one.is_some() {
            shared += 1;
        }
    }
    shared >= least_shared && different <= shared / 2 + 2
}
