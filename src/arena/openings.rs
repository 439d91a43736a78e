//! The moves with which the games of a match begin.

use anyhow::{Context, Result, ensure};
use rand::prelude::*;

use super::bout::color_of_move;
use crate::hex::{Board, Cell, Size};

/// Every first move that a half turn does not make into another, in a random order.
pub fn drawn_openings(size: Size, seed: u64) -> Vec<Vec<Cell>> {
    let mut openings: Vec<_> = size
        .cells()
        .take(size.area().div_ceil(2))
        .map(|cell| vec![cell])
        .collect();
    openings.shuffle(&mut SmallRng::seed_from_u64(seed));
    openings
}

/// An opening on each line, as cells from Black's first move on. `#` starts a comment.
pub fn read_openings(text: &str, size: Size) -> Result<Vec<Vec<Cell>>> {
    let lines = (1..).zip(
        text.lines()
            .map(|line| line.split('#').next().unwrap_or_default().trim()),
    );
    let read = |(number, line): (usize, &str)| {
        opening(line, size).with_context(|| format!("line {number}"))
    };
    let openings = lines
        .filter(|(_, line)| !line.is_empty())
        .map(read)
        .collect::<Result<Vec<_>>>()?;
    ensure!(
        !openings.is_empty(),
        "it has no opening; write one on each line, such as: c2 f6"
    );
    Ok(openings)
}

fn opening(line: &str, size: Size) -> Result<Vec<Cell>> {
    let mut board = Board::new(size);
    let mut cells = Vec::new();
    for word in line.split_whitespace() {
        let cell: Cell = word
            .parse()
            .ok()
            .with_context(|| format!("\"{word}\" is not a cell"))?;
        ensure!(
            board.is_free(cell),
            "{cell} is taken or off the {size} board"
        );
        board.set(cell, Some(color_of_move(cells.len())));
        cells.push(cell);
    }
    ensure!(board.winner().is_none(), "the game is already over");
    Ok(cells)
}
