//! Stones on a board, and the chains that they form.

use std::collections::VecDeque;
use std::fmt;
use std::iter::successors;

use super::{Cell, Size};

/// The colour of a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Moves first and joins top to bottom. Drawn `V`.
    Black,
    /// Joins left to right. Drawn `H`.
    White,
}

impl Color {
    /// The other colour.
    pub fn other(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Color::Black => 'V',
            Color::White => 'H',
        }
    }

    /// How far `cell` lies from this colour's top or left edge.
    pub(crate) fn depth(self, cell: Cell) -> usize {
        match self {
            Color::Black => cell.row(),
            Color::White => cell.column(),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Color::Black => "Black",
            Color::White => "White",
        })
    }
}

/// A position, with no history.
///
/// ```
/// use hexpost::hex::{Color, Game, Move, Rules, Size};
///
/// let mut game = Game::new(Rules::standard(Size::STANDARD));
/// game.play(Move::Place("f6".parse()?))?;
///
/// let board = game.board();
/// assert_eq!(board.get("f6".parse()?), Some(Color::Black));
/// assert_eq!(board.get("a1".parse()?), None);
/// assert_eq!(board.winner(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    stones: Vec<Option<Color>>,
}

impl Board {
    pub(crate) fn new(size: Size) -> Board {
        Board {
            size,
            stones: vec![None; size.area()],
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a cell; `None` where it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Color> {
        if !self.size.contains(cell) {
            return None;
        }
        self.stones[self.size.index_of(cell)]
    }

    /// A shortest chain of `color` from its top or left edge to the opposite one, if there is any.
    ///
    /// ```
    /// use hexpost::hex::{Color, Game, Move, Rules, Size};
    ///
    /// let mut game = Game::new(Rules::standard(Size::new(3)?));
    /// for cell in ["b2", "a1", "c1", "b1", "a3"] {
    ///     game.play(Move::Place(cell.parse()?))?;
    /// }
    /// let chain = vec!["c1".parse()?, "b2".parse()?, "a3".parse()?];
    /// assert_eq!(game.board().winning_chain(Color::Black), Some(chain));
    /// assert_eq!(game.board().winning_chain(Color::White), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_chain(&self, color: Color) -> Option<Vec<Cell>> {
        let size = self.size;
        let mut came_from = vec![None; size.area()];
        let mut queue: VecDeque<Cell> = self
            .stones_of(color)
            .filter(|&cell| color.depth(cell) == 0)
            .collect();
        while let Some(cell) = queue.pop_front() {
            if color.depth(cell) == size.side() - 1 {
                let previous = |&cell: &Cell| came_from[size.index_of(cell)];
                let mut chain: Vec<Cell> = successors(Some(cell), previous).collect();
                chain.reverse();
                return Some(chain);
            }
            for next in size.neighbours(cell) {
                let index = size.index_of(next);
                if self.stones[index] == Some(color)
                    && color.depth(next) > 0
                    && came_from[index].is_none()
                {
                    came_from[index] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// The colour whose chain is complete.
    pub fn winner(&self) -> Option<Color> {
        [Color::Black, Color::White]
            .into_iter()
            .find(|&color| self.winning_chain(color).is_some())
    }

    /// Whether the cell is on the board and has no stone.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.get(cell).is_none()
    }

    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.get(cell).is_none())
    }

    pub(crate) fn stones_of(&self, color: Color) -> impl Iterator<Item = Cell> {
        self.size
            .cells()
            .filter(move |&cell| self.get(cell) == Some(color))
    }

    /// The cells, row by row.
    pub(crate) fn stones(&self) -> &[Option<Color>] {
        &self.stones
    }

    pub(crate) fn with_stone(&self, cell: Cell, color: Color) -> Board {
        let mut board = self.clone();
        board.set(cell, Some(color));
        board
    }

    pub(crate) fn set(&mut self, cell: Cell, stone: Option<Color>) {
        assert!(
            self.size.contains(cell),
            "{cell} is off the {} board",
            self.size
        );
        self.stones[self.size.index_of(cell)] = stone;
    }

    /// The same position with the colours exchanged, each stone mirrored in the long diagonal.
    pub(crate) fn mirrored(&self) -> Board {
        let mut mirrored = Board::new(self.size);
        for cell in self.size.cells() {
            mirrored.set(cell.transposed(), self.get(cell).map(Color::other));
        }
        mirrored
    }

    /// A board from the cells of each colour, written with spaces between them.
    #[cfg(test)]
    pub(crate) fn with(side: usize, black: &str, white: &str) -> Board {
        let mut board = Board::new(Size::new(side).unwrap());
        for (cells, color) in [(black, Color::Black), (white, Color::White)] {
            for cell in cells.split_whitespace() {
                board.set(cell.parse().unwrap(), Some(color));
            }
        }
        board
    }
}
