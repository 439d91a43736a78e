//! The bot: a position and limits in, a move out.

mod analysis;
pub mod bench;
mod bits;
mod boll;
mod carriers;
mod circuit;
mod connections;
mod endgame;
mod features;
mod grid;
mod guide;
mod inferior;
mod instinct;
mod judge;
pub mod learn;
mod network;
mod opening;
mod pattern;
mod playout;
mod proof;
mod race;
mod regions;
mod search;
mod shallow;
mod shape;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod weights;

use std::time::{Duration, Instant};

use rand::prelude::*;

use crate::hex::{Board, Cell, Color, Game, Level, Move};

pub use analysis::{Analysis, analyse, prove, winning_moves};
pub use boll::distance_map;
use endgame::Endgame;
pub use grid::{Grid, TEMPLATES, carrier_steps};
pub use guide::Guide;
use judge::Judge;
pub use opening::{Prospect, offers};
use search::{Effort, Finding, Search};
use shape::{Shape, Stones};
use solver::Solver;

/// Calls a function that is generic over the words of a bitboard, with as few as a size allows.
macro_rules! for_size {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size.side() {
            ..=8 => $function::<1>($($argument),*),
            9..=11 => $function::<2>($($argument),*),
            12..=13 => $function::<3>($($argument),*),
            14..=19 => $function::<6>($($argument),*),
            _ => $function::<11>($($argument),*),
        }
    };
}
use for_size;

const EXPERT_SIMULATIONS: u64 = 16;

/// What the bot is asked to move in.
#[derive(Clone, Debug)]
pub struct Position {
    pub board: Board,
    pub to_move: Color,
    /// The newest stone. The network has no use for it, but the plain model and other engines do.
    pub last: Option<Cell>,
    /// Whether the game has a swap that has not been used or passed up.
    pub swap: bool,
}

impl Position {
    /// `None` once the game is over.
    pub fn of(game: &Game) -> Option<Position> {
        Some(Position {
            board: game.board().clone(),
            to_move: game.color_of(game.to_move()?),
            last: game.last_stone(),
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
    pub guide: Guide,
}

/// Whether a level answers in a fraction of a second.
pub fn is_quick(level: Level) -> bool {
    level <= Level::Club
}

/// The first move or the swap, where the rules have a swap and the table decides.
pub fn opening_move(position: &Position, seed: u64) -> Option<Move> {
    let mut rng = SmallRng::seed_from_u64(seed);
    position
        .swap
        .then(|| opening::under_swap(&position.board, position.to_move, &mut rng))
        .flatten()
}

/// The bot's move, at an extra level the same as `master`'s; `None` on a full board.
pub fn choose(position: &Position, limits: Limits) -> Option<Move> {
    let deadline = Instant::now() + limits.move_time;
    let Position { board, to_move, .. } = position;
    let mut rng = SmallRng::seed_from_u64(limits.seed);
    if let Some(mv) = opening_move(position, limits.seed) {
        return Some(mv);
    }
    if let Some(cell) =
        winning_cell(board, *to_move).or_else(|| winning_cell(board, to_move.other()))
    {
        return Some(Move::Place(cell));
    }
    let cell = match limits.level {
        Level::Beginner => shallow::one_ply(board, *to_move, &mut rng),
        Level::Casual => shallow::two_ply(board, *to_move, deadline, &mut rng),
        _ => for_size!(
            board.size(),
            judged_move(position, limits, deadline, &mut rng)
        ),
    };
    cell.map(Move::Place)
}

fn judged_move<const W: usize>(
    position: &Position,
    limits: Limits,
    deadline: Instant,
    rng: &mut SmallRng,
) -> Option<Cell> {
    let size = position.board.size();
    let (shape, stones) = (
        Shape::<W>::new(size),
        Stones::new(&position.board, position.to_move),
    );
    let (judge, solver) = (
        &mut Judge::new(&shape, limits.guide, rng.random()),
        &mut Solver::new(),
    );
    let last = position.last.map(|cell| size.index_of(cell));
    let effort = match limits.level {
        Level::Club => Effort::of(1),
        Level::Expert => Effort::of(EXPERT_SIMULATIONS),
        _ => Effort {
            threads: limits.threads,
            use_solver: true,
            ..Effort::of(u64::MAX)
        },
    };
    let effort = Effort {
        deadline: Some(deadline),
        ..effort
    };
    let best = match Search::new(judge, stones, last, effort).run(judge, solver) {
        Finding::Proved(proof) => Endgame {
            judge,
            solver,
            stones,
            effort,
        }
        .best_move(&proof),
        Finding::Likely { branches, .. } if limits.level == Level::Club => {
            instinct::plausible_move(&branches, rng)
        }
        Finding::Likely { best, .. } => Some(best),
    };
    best.map(|cell| size.cell_at(cell))
}

/// What is proved for the side to move, in a game without a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// With a winning move, unless the board is full.
    Win(Option<Cell>),
    Loss,
    Unknown,
}

pub fn solve(position: &Position, time: Duration, guide: Guide) -> Solution {
    for_size!(
        position.board.size(),
        solution(position, Instant::now() + time, guide)
    )
}

fn solution<const W: usize>(position: &Position, deadline: Instant, guide: Guide) -> Solution {
    let size = position.board.size();
    let (shape, stones) = (
        Shape::<W>::new(size),
        Stones::new(&position.board, position.to_move),
    );
    let (judge, solver) = (&mut Judge::new(&shape, guide, 0), &mut Solver::new());
    let effort = Effort {
        deadline: Some(deadline),
        ..Effort::of(1)
    };
    let last = position.last.map(|cell| size.index_of(cell));
    match solver.solve(judge, &stones, last, &|judge| effort.is_overdue(judge)) {
        Some(proof) if proof.mover_wins => Solution::Win(
            Endgame {
                judge,
                solver,
                stones,
                effort,
            }
            .best_move(&proof)
            .map(|cell| size.cell_at(cell)),
        ),
        Some(_) => Solution::Loss,
        None => Solution::Unknown,
    }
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
