//! The first two moves of a game with a swap, by rule of thumb.

use rand::prelude::*;

use crate::hex::{Board, Cell, Color, Move, Size};

/// Near the acute corner and Black's own edge: good enough to keep, not good enough to be worth taking.
const FAIR: [&str; 4] = ["a2", "a3", "b2", "c2"];

/// A fair first move, or a swap of a strong one. `None` when the search should decide.
pub fn under_swap(board: &Board, to_move: Color, rng: &mut impl Rng) -> Option<Move> {
    let size = board.size();
    let stones: Vec<Cell> = size.cells().filter(|&cell| board.get(cell).is_some()).collect();
    match (&stones[..], to_move) {
        ([], Color::Black) => Some(Move::Place(fair_cell(size, rng))),
        (&[first], Color::White) if board.get(first) == Some(Color::Black) && is_strong(size, first) => {
            Some(Move::Swap)
        }
        _ => None,
    }
}

/// The short diagonal, and everything at least two rows from Black's edges and one column from White's.
fn is_strong(size: Size, cell: Cell) -> bool {
    let last = size.side() - 1;
    let (column, row) = (cell.column(), cell.row());
    column + row == last || (row.min(last - row) >= 2 && column.min(last - column) >= 1)
}

fn fair_cell(size: Size, rng: &mut impl Rng) -> Cell {
    let named = FAIR.iter().filter_map(|name| name.parse().ok());
    let fair = named.filter(|&cell| size.contains(cell) && !is_strong(size, cell)).choose(rng);
    let index = fair.map_or(0, |cell| size.index_of(cell));
    size.cell_at(if rng.random() { index } else { size.area() - 1 - index })
}
