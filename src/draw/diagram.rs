//! A diagram: a position with marks on its cells. This file also draws it as a text board.

use std::fmt;

use crate::hex::{Board, Cell, Color, Game};
use crate::record::RecordPosition;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub board: Board,
    pub last: Option<Cell>,
    pub marks: Vec<Mark>,
}

/// A free cell that stands out: by its tint in a picture, and by its symbol in text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub cell: Cell,
    pub tint: Tint,
    pub symbol: char,
}

/// The colour of a mark. `Hot`, `Warm` and `Faint` are greens, which are only for good moves, from
/// the best down. `Warning` is pink. See `inks.rs`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Hot,
    Warm,
    Faint,
    Warning,
    /// A cell that the text speaks of, without calling it good or bad. It is purple.
    Marked,
    /// A stone that is yet to be played, with the symbol on it.
    Stone(Color),
}

impl Mark {
    /// The move to play.
    pub fn best(cell: Cell) -> Mark {
        Mark {
            cell,
            tint: Tint::Hot,
            symbol: 'o',
        }
    }

    /// A cell that a connection needs.
    pub fn room(cell: Cell) -> Mark {
        Mark {
            cell,
            tint: Tint::Marked,
            symbol: '*',
        }
    }
}

impl Diagram {
    pub fn new(board: Board, last: Option<Cell>) -> Diagram {
        Diagram {
            board,
            last,
            marks: Vec::new(),
        }
    }

    pub fn of(game: &Game) -> Diagram {
        Diagram::new(game.board().clone(), game.last_stone())
    }

    pub fn at(position: &RecordPosition) -> Diagram {
        Diagram::new(position.board.clone(), position.last)
    }

    pub fn marked(board: Board, marks: Vec<Mark>) -> Diagram {
        Diagram {
            board,
            last: None,
            marks,
        }
    }

    /// What the text board shows on this cell if it is free.
    pub fn symbol_of_free(&self, cell: Cell) -> char {
        let mark = self.marks.iter().find(|mark| mark.cell == cell);
        mark.map_or('.', |mark| mark.symbol)
    }

    /// The winning chain, or nothing.
    pub fn chain(&self) -> Vec<Cell> {
        self.board
            .winner()
            .and_then(|color| self.board.winning_chain(color))
            .unwrap_or_default()
    }
}

/// The text board. Brackets around the last move take the place of spaces, so columns stay aligned.
impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.board.size();
        let cells: Vec<Cell> = size.cells().collect();
        let letters: String = cells[..size.side()]
            .iter()
            .flat_map(|cell| [' ', cell.letter().to_ascii_uppercase()])
            .collect();
        writeln!(f, "  {letters}")?;
        for (row, cells) in cells.chunks(size.side()).enumerate() {
            let mut line = vec![' '; 2 * cells.len() + 1];
            for (column, &cell) in cells.iter().enumerate() {
                let free = self.symbol_of_free(cell);
                line[2 * column + 1] = self.board.get(cell).map_or(free, |color| color.symbol());
                if self.last == Some(cell) {
                    line[2 * column] = '(';
                    line[2 * column + 2] = ')';
                }
            }
            writeln!(
                f,
                "{:row$}{1:>2} {2} {1}",
                "",
                row + 1,
                String::from_iter(line)
            )?;
        }
        write!(f, "{:1$}{letters}", "", size.side() + 3)
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::hex::Opening::{Handicap, NoSwap, SwapPieces, SwapSides};
    use crate::hex::{Move, Rules, Size};
    use crate::record::{self, Record};

    #[test]
    fn the_text_board_is_read_back_as_the_same_position() {
        let mut rng = SmallRng::seed_from_u64(1);
        for side in [2, 3, 9, 10, 26] {
            for opening in [SwapSides, SwapPieces, NoSwap, Handicap] {
                let mut game = Game::new(Rules::new(Size::new(side).unwrap(), opening));
                loop {
                    let read = record::read(Diagram::of(&game).to_string().as_bytes()).unwrap();
                    let played = Record::of(&game, [None, None]);
                    assert_eq!(&read.end().board, game.board());
                    assert_eq!(read.end().to_move, played.end().to_move);
                    if game.outcome().is_some() {
                        break;
                    }
                    if game.play(Move::Swap).is_err() {
                        let cell = game.board().free_cells().choose(&mut rng).unwrap();
                        game.play(Move::Place(cell)).unwrap();
                    }
                }
            }
        }
    }

    #[test]
    fn the_text_board_brackets_the_last_move() {
        let diagram = Diagram::new(Board::with(5, "b2", "c3"), "c3".parse().ok());
        let expected = [
            "   A B C D E",
            " 1  . . . . .  1",
            "  2  . V . . .  2",
            "   3  . .(H). .  3",
            "    4  . . . . .  4",
            "     5  . . . . .  5",
            "         A B C D E",
        ];
        assert_eq!(diagram.to_string(), expected.join("\n"));
    }
}
