//! Cells, board sizes and their notation.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Steps to the six neighbours as (column, row). They go round the cell, so two steps in a row lead
/// to cells that touch each other.
pub(crate) const DIRECTIONS: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// The length of a board's side, from 2 to 26.
///
/// ```
/// use hexpost::hex::Size;
///
/// let size = Size::new(9)?;
/// assert_eq!(size.to_string(), "9x9");
/// assert_eq!(size.cells().count(), 81);
/// assert!(Size::new(27).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(into = "usize", try_from = "usize")]
pub struct Size(u8);

/// A number that is not a supported board size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("board sizes run from 2 to 26")]
#[non_exhaustive]
pub struct BadSize;

impl Size {
    /// The usual 11x11 board.
    pub const STANDARD: Size = Size(11);
    pub(crate) const MAX_SIDE: u8 = 26;

    /// The board with `side` cells along each edge.
    pub fn new(side: usize) -> Result<Size, BadSize> {
        u8::try_from(side)
            .ok()
            .filter(|side| (2..=Size::MAX_SIDE).contains(side))
            .map(Size)
            .ok_or(BadSize)
    }

    /// The number of cells along an edge.
    pub fn side(self) -> usize {
        self.0.into()
    }

    /// Whether the cell lies on a board of this size.
    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.0 && cell.row < self.0
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell_at(index))
    }

    /// The middle cell. An even board has two, on its short diagonal; this is the upper one.
    ///
    /// ```
    /// use hexpost::hex::Size;
    ///
    /// assert_eq!(Size::STANDARD.centre(), "f6".parse()?);
    /// assert_eq!(Size::new(4)?.centre(), "c2".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn centre(self) -> Cell {
        Cell {
            column: self.0 / 2,
            row: (self.0 - 1) / 2,
        }
    }

    /// The cells of this board that touch `cell`.
    ///
    /// ```
    /// use hexpost::hex::{Cell, Size};
    ///
    /// let neighbours: Vec<Cell> = Size::STANDARD.neighbours("a1".parse()?).collect();
    /// assert_eq!(neighbours, ["b1".parse()?, "a2".parse()?]);
    /// assert_eq!(Size::STANDARD.neighbours("f6".parse()?).count(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        DIRECTIONS
            .into_iter()
            .filter_map(move |step| self.step(cell, step))
    }

    pub(crate) fn area(self) -> usize {
        self.side() * self.side()
    }

    pub(crate) fn index_of(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    pub(crate) fn cell_at(self, index: usize) -> Cell {
        debug_assert!(index < self.area());
        Cell {
            column: (index % self.side()) as u8,
            row: (index / self.side()) as u8,
        }
    }

    /// The bottom right cell.
    pub(crate) fn last_cell(self) -> Cell {
        self.cell_at(self.area() - 1)
    }

    /// The cell that lies (columns, rows) away, if it is on the board.
    pub(crate) fn step(self, cell: Cell, (columns, rows): (i32, i32)) -> Option<Cell> {
        let column = u8::try_from(i32::from(cell.column) + columns).ok()?;
        let row = u8::try_from(i32::from(cell.row) + rows).ok()?;
        Some(Cell { column, row }).filter(|&cell| self.contains(cell))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

/// A cell's name, such as `f6`. It may lie off a particular board.
///
/// ```
/// use hexpost::hex::{Cell, Size};
///
/// let cell: Cell = "C12".parse()?;
/// assert_eq!((cell.column(), cell.row()), (2, 11));
/// assert_eq!(cell.to_string(), "c12");
/// assert!(!Size::STANDARD.contains(cell));
/// assert!("12c".parse::<Cell>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell {
    row: u8,
    column: u8,
}

/// Text that is not a cell's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is a column letter and a row number, such as f6")]
#[non_exhaustive]
pub struct BadCell;

impl Cell {
    /// The column, where `a` is 0.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The row, where `1` is 0.
    pub fn row(self) -> usize {
        self.row.into()
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'a' + self.column)
    }

    /// The mirror image in the long diagonal, so `a4` becomes `d1`. The cell must be on a board.
    pub(crate) fn transposed(self) -> Cell {
        Cell {
            column: self.row,
            row: self.column,
        }
    }
}

impl FromStr for Cell {
    type Err = BadCell;

    fn from_str(text: &str) -> Result<Cell, BadCell> {
        let (letter, digits) = text.as_bytes().split_first().ok_or(BadCell)?;
        if !letter.is_ascii_alphabetic()
            || digits.len() > 2
            || !digits.iter().all(u8::is_ascii_digit)
        {
            return Err(BadCell);
        }
        let number = digits
            .iter()
            .fold(0, |number, digit| number * 10 + (digit - b'0'));
        Ok(Cell {
            column: letter.to_ascii_lowercase() - b'a',
            row: number.checked_sub(1).ok_or(BadCell)?,
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> usize {
        size.side()
    }
}

impl TryFrom<usize> for Size {
    type Error = BadSize;

    fn try_from(side: usize) -> Result<Size, BadSize> {
        Size::new(side)
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> String {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = BadCell;

    fn try_from(name: String) -> Result<Cell, BadCell> {
        name.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_reads_back_from_its_name() {
        for cell in Size::new(26).unwrap().cells() {
            assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
        }
        assert_eq!("i1".parse::<Cell>().unwrap().column(), 8);
    }

    #[test]
    fn other_text_is_no_cell() {
        for text in ["", "f", "6", "f0", "6f", "f+6", "f100", "é6", "ff6"] {
            assert_eq!(text.parse::<Cell>(), Err(BadCell), "{text}");
        }
    }

    #[test]
    fn sizes_run_from_2_to_26() {
        let valid: Vec<_> = (0..300).filter(|&side| Size::new(side).is_ok()).collect();
        assert_eq!(valid, (2..=26).collect::<Vec<_>>());
    }

    #[test]
    fn the_centre_lies_on_the_short_diagonal() {
        assert_eq!(Size::STANDARD.centre().to_string(), "f6");
        assert_eq!(Size::new(4).unwrap().centre().to_string(), "c2");
    }
}
