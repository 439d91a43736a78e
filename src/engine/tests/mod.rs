mod boll;
mod levels;
mod network;
mod proofs;
mod reuse;
mod self_play;
mod tables;

use super::Position;
use crate::hex::{Board, Color};

fn position(board: &Board, to_move: Color) -> Position {
    Position {
        board: board.clone(),
        to_move,
        last: None,
        swap: false,
    }
}
