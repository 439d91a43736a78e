//! The stones around a cell, and where it lies, as numbers for the weights to look up.

use crate::engine::board::Stones;
use crate::hex::{Color, DIRECTIONS, Size};

/// How many values each part of a [`Pattern`] has.
pub const PLACES: usize = 6 * 6 * 2;
pub const DISTANCES: usize = 8;
pub const APPROACHES: usize = 7 * 7 * 4 + 1;
pub const RINGS: usize = 3usize.pow(6);
pub const WEDGES: usize = 3 * 3usize.pow(5);

/// Two cells of border lie around the board.
const MARGIN: usize = 2;
const STRIDE: usize = 26 + 2 * MARGIN;

pub struct Pattern {
    /// The distances to the nearest edge of each side.
    pub place: usize,
    /// How far away the last move is.
    pub distance: usize,
    /// Exactly where the last move is, if it is near, and how near the mover's edge is.
    pub approach: usize,
    /// The six neighbours.
    pub ring: usize,
    /// The same, counted from the last move if that is one of them.
    pub answer: usize,
    /// In each direction, two neighbours and the three cells behind them.
    pub wedges: [usize; 6],
}

/// The board, mirrored if need be so that the side to move joins top and bottom.
pub struct View {
    side: i32,
    mirrored: bool,
    /// 0 is free, 1 the side to move, and 2 the other side.
    marks: [u8; STRIDE * STRIDE],
    last: Option<(i32, i32)>,
}

impl View {
    pub fn new<const W: usize>(size: Size, stones: &Stones<W>, last: Option<usize>) -> View {
        let mirrored = stones.to_move == Color::White;
        let mut view = View {
            side: size.side() as i32,
            mirrored,
            marks: [1; _],
            last: None,
        };
        view.last = last.map(|cell| view.place_of(cell));
        for row in view.marks.chunks_mut(STRIDE).skip(MARGIN).take(size.side()) {
            row.fill(2);
            row[MARGIN..MARGIN + size.side()].fill(0);
        }
        for (mark, color) in [(1, stones.to_move), (2, stones.to_move.other())] {
            for cell in stones.of(color).iter() {
                view.marks[slot(view.place_of(cell))] = mark;
            }
        }
        view
    }

    pub fn around(&self, cell: usize) -> Pattern {
        let (column, row) = self.place_of(cell);
        let mark = |by: (i32, i32)| usize::from(self.marks[slot((column + by.0, row + by.1))]);
        let ring = DIRECTIONS.map(mark);
        let ring_from = |start: usize, by: usize| {
            (0..6).fold(0, |code, turn| code * 3 + ring[(start + turn * by) % 6])
        };
        let inward = |at: i32| at.min(self.side - 1 - at).min(5) as usize;
        let left = 2 * column < self.side;
        let top = 2 * row < self.side;
        let to_last = self.last.map(|last| (last.0 - column, last.1 - row));
        let touches_last = DIRECTIONS.iter().position(|&by| Some(by) == to_last);
        let near_last = to_last
            .filter(|by| by.0.abs().max(by.1.abs()) <= 3)
            .map(|by| if top { (-by.0, -by.1) } else { by });
        Pattern {
            place: (inward(row) * 6 + inward(column)) * 2 + usize::from(left == top),
            distance: to_last.map_or(DISTANCES - 1, distance_class),
            approach: near_last.map_or(APPROACHES - 1, |by| {
                ((by.0 + 3) * 7 + by.1 + 3) as usize * 4 + inward(row).min(3)
            }),
            ring: ring_from(0, 1).min(ring_from(3, 1)),
            answer: touches_last.map_or(0, |way| ring_from(way, 1).min(ring_from(way, 5))),
            wedges: std::array::from_fn(|way| {
                let a = DIRECTIONS[way];
                let b = DIRECTIONS[(way + 1) % 6];
                let cells = [
                    a,
                    b,
                    (a.0 + b.0, a.1 + b.1),
                    (2 * a.0, 2 * a.1),
                    (2 * b.0, 2 * b.1),
                ];
                cells
                    .into_iter()
                    .fold(way % 3, |code, by| code * 3 + mark(by))
            }),
        }
    }

    fn place_of(&self, cell: usize) -> (i32, i32) {
        let column = cell as i32 % self.side;
        let row = cell as i32 / self.side;
        if self.mirrored {
            (row, column)
        } else {
            (column, row)
        }
    }
}

fn slot((column, row): (i32, i32)) -> usize {
    (row + MARGIN as i32) as usize * STRIDE + (column + MARGIN as i32) as usize
}

/// 0 for a neighbour, 1 for a bridge, and from there the number of steps, up to 6.
fn distance_class((columns, rows): (i32, i32)) -> usize {
    let steps = [columns, rows, columns + rows].map(i32::unsigned_abs);
    match steps.iter().sum::<u32>() / 2 {
        ..=1 => 0,
        2 if !steps.contains(&0) => 1,
        far => far.min(6) as usize,
    }
}
