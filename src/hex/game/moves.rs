//! Moves, and why one may be refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::hex::Cell;

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[non_exhaustive]
pub enum Move {
    /// Puts a stone on a cell.
    Place(Cell),
    /// Takes over the opening move, as the game's [`Opening`](crate::hex::Opening) says.
    Swap,
}

impl Move {
    /// Reads what a move displays as.
    pub(crate) fn named(name: &str) -> Option<Move> {
        if name == "swap" {
            Some(Move::Swap)
        } else {
            name.parse().ok().map(Move::Place)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(cell) => cell.fmt(f),
            Move::Swap => f.write_str("swap"),
        }
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such cell.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// The cell has a stone.
    #[error("{0} is already taken")]
    Taken(Cell),
    /// The rules of this game have no swap.
    #[error("this game has no swap")]
    NoSwap,
    /// It is not the second move.
    #[error("a swap is only allowed as the second move of a game")]
    NotSecondMove,
}
