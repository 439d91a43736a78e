//! A self-play game as it is stored: a line of JSON that holds positions, so that it outlives a
//! change of inputs.

use serde::{Deserialize, Serialize};

use crate::engine::board::{Bits, COLORS, Stones};
use crate::hex::{Board, Color, Size};

const MARKS: [char; 2] = ['x', 'o'];
const FREE: char = '.';

#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct SelfPlayGame {
    pub size: usize,
    #[serde(rename = "lessons")]
    pub positions: Vec<TrainingPosition>,
    /// The last position, with the cells of the winner's proof filled in.
    pub ending: String,
}

#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct TrainingPosition {
    /// Row by row: `x` for Black, `o` for White and `.` for a free cell.
    pub cells: String,
    pub black_moves: bool,
    /// The winning chance of the side to move.
    pub value: f32,
    /// Cells by index, each with the thousandths that its prior should be. A lost position has
    /// none.
    #[serde(rename = "shares")]
    pub policy: Vec<(u16, u16)>,
}

pub fn spell<const W: usize>(size: Size, stones: &Stones<W>) -> String {
    let mark = |cell| {
        COLORS
            .into_iter()
            .position(|color| stones.of(color).has(cell))
    };
    (0..size.area())
        .map(|cell| mark(cell).map_or(FREE, |color| MARKS[color]))
        .collect()
}

/// `None` unless there is one mark for each cell.
pub fn read<const W: usize>(size: Size, cells: &str, to_move: Color) -> Option<Stones<W>> {
    let mut stones = Stones::new(&Board::new(size), to_move);
    if cells.len() != size.area() {
        return None;
    }
    for (cell, mark) in cells.chars().enumerate().filter(|&(_, mark)| mark != FREE) {
        stones.add(
            Bits::one(cell),
            COLORS[MARKS.iter().position(|&known| known == mark)?],
        );
    }
    Some(stones)
}
