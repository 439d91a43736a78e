//! Random games to a full board, in which both sides answer an intrusion into a bridge.

use rand::prelude::*;

use crate::hex::{Board, Cell, Color, DIRECTIONS};

/// Rows are this far apart, which leaves room for a border around the largest board.
const STRIDE: usize = 32;
pub const POINTS: usize = STRIDE * 32;
const EMPTY: u8 = 0;
const CORNER: u8 = 3;

/// An index into a [`Field`].
pub type Point = u16;

pub fn point_of(cell: Cell) -> Point {
    ((cell.row() + 1) * STRIDE + cell.column() + 1) as Point
}

fn mark(color: Color) -> u8 {
    color as u8 + 1
}

fn neighbour(point: Point, turn: usize) -> Point {
    let (columns, rows) = DIRECTIONS[turn];
    (i32::from(point) + rows * STRIDE as i32 + columns) as Point
}

/// A board inside a border of stones, so that a link to an edge is a bridge like any other.
#[derive(Clone)]
pub struct Field {
    side: usize,
    marks: [u8; POINTS],
    /// The first `free_count` entries are the empty points, and `slots` says where each one is.
    free: [Point; 26 * 26],
    slots: [u16; POINTS],
    free_count: usize,
}

impl Field {
    pub fn new(board: &Board) -> Field {
        let side = board.size().side();
        let mut field =
            Field { side, marks: [CORNER; POINTS], free: [0; 26 * 26], slots: [0; POINTS], free_count: 0 };
        for along in 1..=side {
            for across in [0, side + 1] {
                field.marks[across * STRIDE + along] = mark(Color::Black);
                field.marks[along * STRIDE + across] = mark(Color::White);
            }
        }
        for cell in board.size().cells() {
            let point = point_of(cell);
            field.marks[usize::from(point)] = board.get(cell).map_or(EMPTY, mark);
            if board.is_free(cell) {
                field.slots[usize::from(point)] = field.free_count as u16;
                field.free[field.free_count] = point;
                field.free_count += 1;
            }
        }
        field
    }

    pub fn free(&self) -> &[Point] {
        &self.free[..self.free_count]
    }

    pub fn holds(&self, point: Point, color: Color) -> bool {
        self.at(point) == mark(color)
    }

    pub fn place(&mut self, point: Point, color: Color) {
        self.marks[usize::from(point) % POINTS] = mark(color);
        self.free_count -= 1;
        let (slot, moved) = (self.slots[usize::from(point) % POINTS], self.free[self.free_count]);
        self.free[usize::from(slot)] = moved;
        self.slots[usize::from(moved) % POINTS] = slot;
    }

    /// Fills the board, starting with `color` after the opponent's `last` move, and names the winner.
    pub fn play_out(&mut self, mut color: Color, mut last: Option<Point>, rng: &mut impl Rng) -> Color {
        while self.free_count > 0 {
            let random = rng.next_u64();
            let point = last
                .and_then(|last| self.bridge_answer(last, color, random as u32))
                .unwrap_or_else(|| self.free[(((random >> 32) * self.free_count as u64) >> 32) as usize]);
            self.place(point, color);
            (color, last) = (color.other(), Some(point));
        }
        self.winner_of_full_board()
    }

    fn at(&self, point: Point) -> u8 {
        self.marks[usize::from(point) % POINTS]
    }

    /// An empty neighbour of `intruder` that lies between two stones of `color`.
    fn bridge_answer(&self, intruder: Point, color: Color, random: u32) -> Option<Point> {
        let (mut own, mut empty) = (0u32, 0u32);
        for turn in 0..6 {
            let found = self.at(neighbour(intruder, turn));
            own |= u32::from(found == mark(color)) << turn;
            empty |= u32::from(found == EMPTY) << turn;
        }
        let answers = empty & (own << 1 | own >> 5) & (own >> 1 | own << 5);
        if answers == 0 {
            return None;
        }
        let start = random % 6;
        let turn = (start + ((answers | answers << 6) >> start).trailing_zeros()) % 6;
        Some(neighbour(intruder, turn as usize))
    }

    /// Follows the line between the colours from the top left corner to the corner where it comes out.
    fn winner_of_full_board(&self) -> Color {
        // A black point, and the direction in which a white one touches it.
        let (mut black, mut turn): (Point, usize) = (1, 2);
        loop {
            let ahead = neighbour(black, (turn + 5) % 6);
            if usize::from(ahead) / STRIDE > self.side {
                return Color::Black;
            }
            if usize::from(ahead) % STRIDE > self.side {
                return Color::White;
            }
            if self.holds(ahead, Color::Black) {
                (black, turn) = (ahead, (turn + 1) % 6);
            } else {
                turn = (turn + 5) % 6;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_playout_names_the_winner_that_the_rules_find() {
        let mut rng = SmallRng::seed_from_u64(1);
        for side in (2..=26).cycle().take(1_000) {
            let mut board = Board::with(side, "", "");
            let mut field = Field::new(&board);
            let winner = field.play_out(Color::Black, None, &mut rng);
            for cell in board.size().cells() {
                let black = field.holds(point_of(cell), Color::Black);
                board.set(cell, Some(if black { Color::Black } else { Color::White }));
            }
            assert_eq!(board.winner(), Some(winner));
        }
    }

    #[test]
    fn an_intrusion_into_a_bridge_or_an_edge_link_is_answered() {
        let point = |name: &str| point_of(name.parse().unwrap());
        let field = Field::new(&Board::with(7, "d2 c4", "d3 e1"));
        for random in 0..6 {
            assert_eq!(field.bridge_answer(point("d3"), Color::Black, random), Some(point("c3")));
            assert_eq!(field.bridge_answer(point("e1"), Color::Black, random), Some(point("d1")));
        }
    }
}
