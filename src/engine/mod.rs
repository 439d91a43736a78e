//! The bot: a position and limits in, a move out.

mod boll;
mod grid;
mod mcts;
mod opening;
mod playout;
mod shallow;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use rand::prelude::*;

use crate::hex::{Board, Cell, Color, Game, Level, Move};

pub use boll::distance_map;

/// What the bot is asked to move in.
#[derive(Clone, Debug)]
pub struct Position {
    pub board: Board,
    pub to_move: Color,
    /// Whether the game has a swap that has not been used or passed up.
    pub swap: bool,
}

impl Position {
    /// `None` once the game is over.
    pub fn of(game: &Game) -> Option<Position> {
        Some(Position {
            board: game.board().clone(),
            to_move: game.color_of(game.to_move()?),
            swap: game.rules().opening.allows_swap() && game.moves().len() < 2,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub level: Level,
    /// What `master` takes. The other levels do a fixed amount of work, and stop here at the latest.
    pub move_time: Duration,
    pub threads: usize,
    pub seed: u64,
}

/// Whether a level answers in a fraction of a second.
pub fn is_quick(level: Level) -> bool {
    level <= Level::Club
}

/// The bot's move; `None` on a full board.
pub fn choose(position: &Position, limits: Limits) -> Option<Move> {
    let deadline = Instant::now() + limits.move_time;
    let Position { board, to_move, swap } = position;
    let mut rng = SmallRng::seed_from_u64(limits.seed);
    if *swap && let Some(mv) = opening::under_swap(board, *to_move, &mut rng) {
        return Some(mv);
    }
    if let Some(cell) = winning_cell(board, *to_move).or_else(|| winning_cell(board, to_move.other())) {
        return Some(Move::Place(cell));
    }
    let mut search = |simulations| {
        let budget = mcts::Budget { simulations, deadline, threads: limits.threads };
        mcts::best_move(board, *to_move, budget, &mut rng)
    };
    let cell = match limits.level {
        Level::Beginner => shallow::one_ply(board, *to_move, &mut rng),
        Level::Casual => shallow::two_ply(board, *to_move, deadline, &mut rng),
        Level::Club => search(4_000),
        Level::Expert => search(40_000),
        Level::Master => search(u32::MAX),
    };
    cell.map(Move::Place)
}

/// A cell that completes the chain of `color`.
fn winning_cell(board: &Board, color: Color) -> Option<Cell> {
    if board.stones_of(color).count() + 1 < board.size().side() {
        return None;
    }
    let mut trial = board.clone();
    board.free_cells().find(|&cell| {
        trial.set(cell, Some(color));
        let wins = trial.winning_chain(color).is_some();
        trial.set(cell, None);
        wins
    })
}
