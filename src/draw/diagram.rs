//! A position with its marks, and its text form.

use std::fmt;

use crate::hex::{Board, Cell, Game};
use crate::record::Moment;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub board: Board,
    pub last: Option<Cell>,
    pub marks: Vec<Mark>,
}

/// A diagram with its picture, made ahead of the letter that will show it.
#[derive(Debug)]
pub struct Drawn {
    pub diagram: Diagram,
    pub png: Vec<u8>,
}

/// A free cell that stands out: by its tint in a picture, and by its symbol in text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub cell: Cell,
    pub tint: Tint,
    pub symbol: char,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Hot,
    Warm,
    Faint,
    Warning,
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

    pub fn at(moment: &Moment) -> Diagram {
        Diagram::new(moment.board.clone(), moment.last)
    }

    pub fn marked(board: Board, marks: Vec<Mark>) -> Diagram {
        Diagram {
            board,
            last: None,
            marks,
        }
    }

    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        super::picture::draw(self)
    }

    pub fn drawn(self) -> anyhow::Result<Drawn> {
        Ok(Drawn {
            png: self.png()?,
            diagram: self,
        })
    }

    pub fn chain(&self) -> Vec<Cell> {
        self.board
            .winner()
            .and_then(|color| self.board.winning_chain(color))
            .unwrap_or_default()
    }
}

/// The text board. The last move stands in brackets that shift nothing.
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
                let free = self
                    .marks
                    .iter()
                    .find(|mark| mark.cell == cell)
                    .map_or('.', |mark| mark.symbol);
                line[2 * column + 1] = self.board.get(cell).map_or(free, |color| color.symbol());
                if self.last == Some(cell) {
                    (line[2 * column], line[2 * column + 2]) = ('(', ')');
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
    use super::*;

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
