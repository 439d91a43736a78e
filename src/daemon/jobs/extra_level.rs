//! A move from an engine that the operator plugged in.

use std::time::Instant;

use anyhow::{Context, Result};

use crate::config::ExtraLevel;
use crate::engine::Position;
use crate::gtp_client::{Client, KillSwitch};
use crate::hex::{Cell, Color};

/// The program runs for this one move, so it holds no memory while people think, and no state can
/// go stale.
pub(super) fn ask(level: &ExtraLevel, position: &Position, engines: &KillSwitch) -> Result<Cell> {
    let deadline = Instant::now() + level.timeout;
    let mut client = Client::start_under(engines, &level.program, deadline)?;
    client.new_game(position.board.size(), deadline)?;
    for (color, cell) in in_turn(position) {
        client.play(color, cell, deadline)?;
    }
    client
        .generate(&position.board, position.to_move, deadline)?
        .context("it resigned")
}

/// The stones with alternating colours and the newest last, since some engines insist on that.
fn in_turn(position: &Position) -> Vec<(Color, Cell)> {
    let mut stones = Vec::new();
    for (turn, color) in [(0, position.to_move.other()), (1, position.to_move)] {
        let mut cells: Vec<Cell> = position.board.stones_of(color).collect();
        cells.sort_by_key(|&cell| Some(cell) != position.last);
        for (age, cell) in cells.into_iter().enumerate() {
            stones.push((2 * age + turn, color, cell));
        }
    }
    stones.sort_by_key(|&(age, ..)| age);
    stones
        .into_iter()
        .rev()
        .map(|(_, color, cell)| (color, cell))
        .collect()
}
