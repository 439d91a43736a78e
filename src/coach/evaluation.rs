//! What the coach remembers of one position.

use serde::{Deserialize, Serialize};

use crate::engine::Analysis;
use crate::hex::{Cell, Color, Size};
use crate::record::RecordPosition;

/// The cells in it are those of the position's [`Image`].
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Evaluation {
    /// The deepest search of this position itself.
    pub(super) search: Analysis,
    /// The moves whose own positions have been looked at, and so can correct that search.
    pub(super) followed: Vec<Cell>,
    /// The moves that have been compared with the best one since that search.
    pub(super) compared: Vec<Cell>,
    /// The chance and the moves that the reader was last given for this position.
    pub(super) told: Option<Analysis>,
}

/// An [`Evaluation`] as it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredEvaluation {
    /// The name of the judge that made it.
    pub judge: String,
    /// The [`Image::key`] of its position.
    pub position: String,
    pub evaluation: Evaluation,
}

/// The one form that stands for a position, its half turn, and the mirror images of both with the
/// colours exchanged. Black is to move in it.
pub(super) struct Image {
    /// A character for each cell, row by row.
    pub key: String,
    size: Size,
    is_mirrored: bool,
    is_turned: bool,
}

impl Image {
    pub fn of(position: &RecordPosition) -> Image {
        let is_mirrored = position.to_move == Color::White;
        let board = match is_mirrored {
            true => &position.board.mirrored(),
            false => &position.board,
        };
        let symbol = |stone: &Option<Color>| stone.map_or('.', Color::symbol);
        let upright = String::from_iter(board.stones().iter().map(symbol));
        let turned = String::from_iter(upright.chars().rev());
        Image {
            is_turned: turned < upright,
            key: upright.min(turned),
            size: board.size(),
            is_mirrored,
        }
    }

    /// Takes a cell from the position to the image, or back.
    pub fn cell(&self, mut cell: Cell) -> Cell {
        if self.is_mirrored {
            cell = cell.transposed();
        }
        if self.is_turned {
            let from_the_end = self.size.area() - 1 - self.size.index_of(cell);
            cell = self.size.cell_at(from_the_end);
        }
        cell
    }

    /// Takes an analysis from the position to the image, or back.
    pub fn analysis(&self, mut analysis: Analysis) -> Analysis {
        for (cell, _) in &mut analysis.moves {
            *cell = self.cell(*cell);
        }
        analysis
    }
}
