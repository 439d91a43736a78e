//! How a first-timer plays: an answer beside the last move, with no eye for the rest of the board.

use rand::prelude::*;

use super::boll::{Metric, distance};
use crate::engine::board::Position;
use crate::hex::Cell;

/// Of the cells that touch the last move, one that does most for the race in solid stones. It knows
/// no bridges, and sees no threat elsewhere.
pub fn glance(position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let Position { board, to_move, .. } = position;
    let beside = |last| board.size().neighbours(last);
    let mut cells: Vec<Cell> = position.last.into_iter().flat_map(beside).collect();
    cells.retain(|&cell| board.is_free(cell));
    if cells.is_empty() {
        cells.extend(board.free_cells());
    }
    cells.shuffle(rng);
    cells.into_iter().max_by_key(|&cell| {
        let after = board.with_stone(cell, *to_move);
        let needs = |color| distance(&after, color, Metric::Solid);
        needs(to_move.other()) - needs(*to_move)
    })
}
