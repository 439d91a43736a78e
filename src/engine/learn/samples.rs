//! Turns a stored game into the bytes that the trainer reads. docs/training.md has the format.

use anyhow::{Context, Result};
use rand::prelude::*;

use super::record::{self, SelfPlayGame};
use crate::engine::board::{Shape, for_size};
use crate::engine::eval::network::inputs::{InputEncoder, place};
use crate::engine::proof::Prover;
use crate::hex::{Color, Size};

pub fn samples(line: &str) -> Result<Vec<u8>> {
    let record: SelfPlayGame = serde_json::from_str(line)?;
    let size = Size::new(record.size)?;
    for_size!(size, game_samples(size, &record))
        .context("a position does not fit the board, or a value does not fit 0 to 1")
}

fn game_samples<const W: usize>(size: Size, record: &SelfPlayGame) -> Option<Vec<u8>> {
    let shape = Shape::<W>::new(size);
    let mut prover = Prover::default();
    let mut encoder = InputEncoder::default();
    let mut rng = SmallRng::seed_from_u64(record.positions.len() as u64);
    let ending = record::read::<W>(size, &record.ending, Color::Black)?;
    let mut bytes = Vec::new();

    for position in &record.positions {
        if !(0.0..=1.0).contains(&position.value) {
            return None;
        }
        let mover = if position.black_moves {
            Color::Black
        } else {
            Color::White
        };
        let stones = record::read(size, &position.cells, mover)?;
        let Ok(must_play) = prover.must_play(&shape, &stones) else {
            continue;
        };
        let board = encoder.encode(&shape, &must_play, &prover.connections, &mut rng);
        let mut policy = vec![0; size.area()];
        let mut owners = vec![0; size.area()];
        for &(cell, share) in &position.policy {
            let cell = Some(usize::from(cell)).filter(|&cell| cell < size.area())?;
            policy[place(size, mover, cell)] = if must_play.moves().has(cell) {
                share
            } else {
                0
            };
        }
        for (owner, color) in [(1, mover), (2, mover.other())] {
            for cell in ending.of(color).iter() {
                owners[place(size, mover, cell)] = owner;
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
