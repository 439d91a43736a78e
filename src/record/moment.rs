//! A position in a record, and the steps that change it.

use crate::hex::{Board, Cell, Color, Size};

/// One entry of a record: a move, or a change made in setting up a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Place(Color, Cell),
    Pass(Color),
    SwapSides,
    SwapPieces,
    /// A stone that is set up or taken off, outside the moves.
    Set(Cell, Option<Color>),
    /// Says who is to move.
    Turn(Color),
}

impl Step {
    pub fn is_move(self) -> bool {
        !matches!(self, Step::Set(..) | Step::Turn(_))
    }
}

/// A position in a record.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub board: Board,
    pub to_move: Color,
    /// The stone that the last move placed.
    pub last: Option<Cell>,
}

impl Moment {
    pub fn start(size: Size) -> Moment {
        Moment {
            board: Board::new(size),
            to_move: Color::Black,
            last: None,
        }
    }

    pub fn is_start(&self) -> bool {
        self.board.stones().iter().all(Option::is_none)
    }

    /// After a stone of the side to move, on a free cell.
    pub fn after(&self, cell: Cell) -> Moment {
        let mut next = self.clone();
        next.place(self.to_move, cell);
        next
    }

    /// The error says why the step cannot be made, and nothing has then changed.
    pub(super) fn apply(&mut self, step: Step) -> Result<(), String> {
        let size = self.board.size();
        match step {
            Step::Place(_, cell) | Step::Set(cell, _) if !size.contains(cell) => {
                return Err(format!("{cell} is off the {size} board"));
            }
            Step::Place(_, cell) if !self.board.is_free(cell) => {
                return Err(format!("{cell} is already taken"));
            }
            Step::Place(color, cell) => self.place(color, cell),
            Step::Pass(color) => {
                self.to_move = color.other();
                self.last = None;
            }
            Step::SwapSides => {
                let (_, color) = self.only_stone()?;
                self.to_move = color.other();
            }
            Step::SwapPieces => {
                let (cell, color) = self.only_stone()?;
                self.board.set(cell, None);
                self.place(color.other(), cell.transposed());
            }
            Step::Set(cell, stone) => {
                self.board.set(cell, stone);
                self.last = None;
            }
            Step::Turn(color) => self.to_move = color,
        }
        Ok(())
    }

    fn place(&mut self, color: Color, cell: Cell) {
        self.board.set(cell, Some(color));
        self.to_move = color.other();
        self.last = Some(cell);
    }

    /// The stone that a swap would take over.
    pub(super) fn only_stone(&self) -> Result<(Cell, Color), String> {
        let cells = self.board.size().cells();
        let mut stones = cells.filter_map(|cell| Some((cell, self.board.get(cell)?)));
        match (stones.next(), stones.next()) {
            (Some(only), None) => Ok(only),
            _ => Err("a swap is only possible with one stone on the board".to_owned()),
        }
    }
}
