//! Whether a position is a thin disguise of another.

use crate::hex::{Board, Cell, Color};

/// Whether the boards share at least so many stones and differ in few, however one is turned or mirrored.
pub fn resembles(board: &Board, other: &Board, least_shared: usize) -> bool {
    let size = board.size();
    let turned = |cell: Cell| size.cell_at(size.area() - 1 - size.index_of(cell));
    let seen = |cell: Cell, turn: bool, mirror: bool| {
        let cell = if turn { turned(cell) } else { cell };
        if mirror {
            other.get(cell.transposed()).map(Color::other)
        } else {
            other.get(cell)
        }
    };
    let is_alike = |(turn, mirror)| {
        let pairs = size
            .cells()
            .map(|cell| (board.get(cell), seen(cell, turn, mirror)));
        let (shared, different) = pairs.fold((0, 0), |(shared, different), (one, other)| {
            (
                shared + usize::from(one.is_some() && one == other),
                different + usize::from(one != other),
            )
        });
        shared >= least_shared && different <= shared / 2 + 2
    };
    size == other.size()
        && [(false, false), (true, false), (false, true), (true, true)]
            .into_iter()
            .any(is_alike)
}
