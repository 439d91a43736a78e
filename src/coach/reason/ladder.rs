//! Ladders along the second row, and the stones that they escape by.

use crate::hex::{Board, Cell, Color, Size};

/// A step as (columns, rows).
type Offset = (i32, i32);

/// The direction in which a ladder runs along an edge, as offsets from one of its rungs.
#[derive(Clone, Copy)]
struct Direction {
    /// To the next rung.
    onward: Offset,
    /// To the edge cell that the opponent has just blocked on.
    behind: Offset,
    /// To the edge cell that this rung threatens.
    ahead: Offset,
}

/// Along Black's bottom edge, to the right and to the left.
const ALONG_THE_BOTTOM: [Direction; 2] = [
    Direction {
        onward: (1, 0),
        behind: (-1, 1),
        ahead: (0, 1),
    },
    Direction {
        onward: (-1, 0),
        behind: (0, 1),
        ahead: (-1, 1),
    },
];

impl Direction {
    fn map(self, symmetry: fn(Offset) -> Offset) -> Direction {
        Direction {
            onward: symmetry(self.onward),
            behind: symmetry(self.behind),
            ahead: symmetry(self.ahead),
        }
    }
}

/// A ladder that reaches an escape, and so connects to the edge.
pub struct Ladder {
    /// Its first rung.
    pub from: Cell,
    /// The stone on the second row that it runs into.
    pub escape: Cell,
    /// The rungs, and the edge cells below them and below the escape.
    pub cells: Vec<Cell>,
}

impl Ladder {
    /// The ladder that a move on this cell would push, if it reaches an escape.
    pub fn from(board: &Board, color: Color, cell: Cell) -> Option<Ladder> {
        directions(board.size(), color, cell)
            .into_iter()
            .find_map(|direction| follow(board, color, cell, direction))
    }

    /// Every such ladder that a colour could start next to one of its stones.
    pub fn all(board: &Board, color: Color) -> impl Iterator<Item = Ladder> {
        let is_own = move |cell| board.get(cell) == Some(color);
        let heads = board
            .free_cells()
            .filter(move |&cell| board.size().neighbours(cell).any(is_own));
        heads.filter_map(move |cell| Ladder::from(board, color, cell))
    }
}

/// The directions in which a ladder of this colour could run from the cell.
fn directions(size: Size, color: Color, cell: Cell) -> Vec<Direction> {
    let mut directions = Vec::new();
    if color.depth(cell) == size.side() - 2 {
        directions.extend(ALONG_THE_BOTTOM);
    }
    if color.depth(cell) == 1 {
        let turned_round: fn(Offset) -> Offset = |(columns, rows)| (-columns, -rows);
        directions.extend(ALONG_THE_BOTTOM.map(|direction| direction.map(turned_round)));
    }
    if color == Color::White {
        for direction in &mut directions {
            *direction = direction.map(|(columns, rows)| (rows, columns));
        }
    }
    directions
}

fn follow(board: &Board, color: Color, from: Cell, direction: Direction) -> Option<Ladder> {
    let size = board.size();
    if board.get(size.step(from, direction.behind)?) != Some(color.other()) {
        return None;
    }
    let mut rung = from;
    let mut cells = Vec::new();
    loop {
        let below = size
            .step(rung, direction.ahead)
            .filter(|&it| board.is_free(it))?;
        cells.push(below);
        if !board.is_free(rung) {
            break;
        }
        cells.push(rung);
        rung = size.step(rung, direction.onward)?;
    }
    // A stone right beside the move is joined at once, with no ladder.
    let is_beside = size.step(from, direction.onward) == Some(rung);
    let escapes = board.get(rung) == Some(color) && !is_beside;
    escapes.then_some(Ladder {
        from,
        escape: rung,
        cells,
    })
}
