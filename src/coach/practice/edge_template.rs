//! The edge templates that the lessons teach, each on a board of its own.

use crate::engine::{TEMPLATES, carrier_steps};
use crate::hex::{Board, Cell, Color, Size};

/// In the notation of the engine's [`TEMPLATES`], which stop at row 4.
const ROW_FIVE: &[&str] = &[
    "     .X.",
    "    .....",
    "  ........",
    " .........",
    "..........",
];

/// A black stone that cannot be cut off from the bottom edge.
pub struct EdgeTemplate {
    /// Empty but for the stone.
    pub board: Board,
    stone: Cell,
    /// The free cells that the template needs.
    pub carrier: Vec<Cell>,
}

impl EdgeTemplate {
    /// The template whose stone is on this row, counted from the edge.
    pub fn of_row(row: usize) -> Option<EdgeTemplate> {
        let picture = TEMPLATES
            .into_iter()
            .chain([ROW_FIVE])
            .find(|picture| picture.len() == row)?;
        let width = picture[row - 1].len();
        let side = width.max(4);
        let size = Size::new(side).ok()?;
        let margin = (side - width) / 2;
        let column = margin + picture[0].find('X')?;
        let stone = size.cell_at((side - row) * side + column);

        let mut board = Board::new(size);
        board.set(stone, Some(Color::Black));
        let carrier = carrier_steps(picture)
            .into_iter()
            .map(|step| size.step(stone, step))
            .collect::<Option<_>>()?;
        Some(EdgeTemplate {
            board,
            stone,
            carrier,
        })
    }

    /// The board with the stone joined to the top, and White on every other cell outside the
    /// carrier. With White to move, Black wins there exactly if the template holds.
    pub fn walled(self) -> Board {
        let mut board = self.board;
        for cell in board.size().cells() {
            if cell.column() == self.stone.column() && cell.row() <= self.stone.row() {
                board.set(cell, Some(Color::Black));
            } else if !self.carrier.contains(&cell) {
                board.set(cell, Some(Color::White));
            }
        }
        board
    }
}
