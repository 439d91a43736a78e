//! The two forms of training data. A self-play game is stored as a line of JSON that holds
//! positions, so it stays usable when the network's inputs change. Samples are the bytes that the
//! trainer reads, and are computed from such a line. docs/training.md describes both formats.

use anyhow::{Context, Result};
use rand::prelude::*;
use serde::{Deserialize, Serialize};

use crate::engine::board::{Bits, COLORS, Shape, Stones, for_size};
use crate::engine::eval::inputs::{InputEncoder, input_index};
use crate::engine::proof::Prover;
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
    /// The target priors, as pairs of a cell index and a share in thousandths. A lost position has
    /// none.
    #[serde(rename = "shares")]
    pub policy: Vec<(u16, u16)>,
}

/// Writes a board in the form of [`TrainingPosition::cells`].
pub fn board_text<const W: usize>(size: Size, stones: &Stones<W>) -> String {
    let mark = |cell| {
        COLORS
            .into_iter()
            .position(|color| stones.of(color).has(cell))
    };
    (0..size.area())
        .map(|cell| mark(cell).map_or(FREE, |color| MARKS[color]))
        .collect()
}

/// Parses what [`board_text`] writes. Returns `None` unless there is one valid mark for each cell.
fn read_board<const W: usize>(size: Size, cells: &str, to_move: Color) -> Option<Stones<W>> {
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

/// Converts one game's line of JSON into a sample for each of its positions.
pub fn samples(line: &str) -> Result<Vec<u8>> {
    let game: SelfPlayGame = serde_json::from_str(line)?;
    let size = Size::new(game.size)?;
    for_size!(size, game_samples(size, &game))
        .context("a position does not fit the board, or a value does not fit 0 to 1")
}

fn game_samples<const W: usize>(size: Size, game: &SelfPlayGame) -> Option<Vec<u8>> {
    let shape = Shape::<W>::new(size);
    let mut prover = Prover::default();
    let mut encoder = InputEncoder::default();
    let mut rng = SmallRng::seed_from_u64(game.positions.len() as u64);
    let ending = read_board::<W>(size, &game.ending, Color::Black)?;
    let mut bytes = Vec::new();

    for position in &game.positions {
        if !(0.0..=1.0).contains(&position.value) {
            return None;
        }
        let mover = if position.black_moves {
            Color::Black
        } else {
            Color::White
        };
        let stones = read_board(size, &position.cells, mover)?;
        let Ok(must_play) = prover.must_play(&shape, &stones) else {
            continue;
        };
        let board = encoder.encode(&shape, &must_play, &prover.connections, &mut rng);
        let mut policy = vec![0; size.area()];
        let mut owners = vec![0; size.area()];
        for &(cell, share) in &position.policy {
            let cell = Some(usize::from(cell)).filter(|&cell| cell < size.area())?;
            policy[input_index(size, mover, cell)] = if must_play.moves().has(cell) {
                share
            } else {
                0
            };
        }
        for (owner, color) in [(1, mover), (2, mover.other())] {
            for cell in ending.of(color).iter() {
                owners[input_index(size, mover, cell)] = owner;
            }
        }
        bytes.push(size.side() as u8);
        bytes.extend(position.value.to_le_bytes());
        bytes.extend(board.as_flattened());
        bytes.extend(policy.into_iter().flat_map(u16::to_le_bytes));
        bytes.append(&mut owners);
    }
    Some(bytes)
}
