//! Turns a stored game into the bytes that the trainer reads. docs/training.md has the format.

use anyhow::{Context, Result};

use super::record::{self, Record};
use crate::engine::for_size;
use crate::engine::guide::Guide;
use crate::engine::judge::Judge;
use crate::engine::network::inputs::{self, PLAYOUT_ROUNDS, place};
use crate::engine::shape::Shape;
use crate::hex::{Color, Size};

pub fn samples(line: &str) -> Result<Vec<u8>> {
    let record: Record = serde_json::from_str(line)?;
    let size = Size::new(record.size)?;
    for_size!(size, game_samples(size, &record))
        .context("a position does not fit the board, or a value does not fit 0 to 1")
}

fn game_samples<const W: usize>(size: Size, record: &Record) -> Option<Vec<u8>> {
    let shape = Shape::<W>::new(size);
    let mut judge = Judge::new(&shape, Guide::Plain, record.lessons.len() as u64);
    let ending = record::read::<W>(size, &record.ending, Color::Black)?;
    let (mut bytes, mut board) = (Vec::new(), Vec::new());
    for lesson in &record.lessons {
        (0.0..=1.0).contains(&lesson.value).then_some(())?;
        let mover = if lesson.black_moves {
            Color::Black
        } else {
            Color::White
        };
        let Ok(must_play) = judge.must_play(&record::read(size, &lesson.cells, mover)?) else {
            continue;
        };
        inputs::describe(
            &judge.evidence(None, &must_play, PLAYOUT_ROUNDS),
            &mut board,
        );
        let (mut shares, mut owners) = (vec![0; size.area()], vec![0; size.area()]);
        for &(cell, share) in &lesson.shares {
            let cell = Some(usize::from(cell)).filter(|&cell| cell < size.area())?;
            shares[place(size, mover, cell)] = if must_play.moves().has(cell) {
                share
            } else {
                0
            };
        }
        for (owner, color) in [(1, mover), (2, mover.other())] {
            ending
                .of(color)
                .iter()
                .for_each(|cell| owners[place(size, mover, cell)] = owner);
        }
        bytes.push(size.side() as u8);
        bytes.extend(lesson.value.to_le_bytes());
        bytes.extend(board.as_flattened());
        bytes.extend(shares.into_iter().flat_map(u16::to_le_bytes));
        bytes.append(&mut owners);
    }
    Some(bytes)
}
