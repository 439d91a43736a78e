//! From a position and a level to a move.

use std::any::Any;
use std::time::{Duration, Instant};

use rand::prelude::*;

use super::dial::{self, Method};
use super::glance::glance;
use super::{opening, policy_move, shallow};
use crate::engine::board::{Position, Stones, for_size, forced_move, winning_cell};
use crate::engine::eval::Evaluator;
use crate::engine::search::{Budget, SearchResult, Searcher};
use crate::hex::{Cell, DialStep, Move, Size};

#[derive(Clone, Copy)]
pub struct Limits {
    pub step: DialStep,
    /// What `master` takes. The other steps do a fixed amount of work, and stop here at the
    /// latest.
    pub move_time: Duration,
    pub threads: usize,
    pub seed: u64,
    pub evaluator: Evaluator,
}

/// Whether a step answers in a fraction of a second.
pub fn is_quick(step: DialStep) -> bool {
    step <= DialStep::CLUB
}

/// The first move or the swap, where the rules have a swap and the table decides.
pub fn opening_move(position: &Position, seed: u64) -> Option<Move> {
    if !position.swap {
        return None;
    }
    let mut rng = SmallRng::seed_from_u64(seed);
    opening::under_swap(&position.board, position.to_move, &mut rng)
}

/// The bot's move; `None` on a full board.
pub fn choose(position: &Position, limits: Limits) -> Option<Move> {
    choose_with(&mut Memory::default(), position, limits)
}

/// What `master` keeps from move to move of one game, with one evaluator: its tree and its proofs.
#[derive(Default)]
pub struct Memory {
    /// A `Searcher`, whose type depends on the size of the board.
    searcher: Option<Box<dyn Any>>,
}

impl Memory {
    fn take<const W: usize>(&mut self, size: Size) -> Option<Box<Searcher<W>>> {
        let searcher = self.searcher.take()?.downcast::<Searcher<W>>().ok()?;
        (searcher.judge.shape.size == size).then_some(searcher)
    }
}

/// Like [`choose`], but `master` goes on from its earlier searches.
pub fn choose_with(memory: &mut Memory, position: &Position, limits: Limits) -> Option<Move> {
    let deadline = Instant::now() + limits.move_time;
    let Position { board, to_move, .. } = position;
    let mut rng = SmallRng::seed_from_u64(limits.seed);
    if let Some(mv) = opening_move(position, limits.seed) {
        return Some(mv);
    }
    let method = dial::method(limits.step, limits.move_time, &mut rng);
    let cell = match method {
        Method::Glance => winning_cell(board, *to_move).or_else(|| glance(position, &mut rng)),
        _ if let Some(cell) = forced_move(board, *to_move) => Some(cell),
        Method::OnePly => shallow::one_ply(board, *to_move, &mut rng),
        Method::TwoPly => shallow::two_ply(board, *to_move, deadline, &mut rng),
        _ => for_size!(
            board.size(),
            searched_move(memory, position, method, limits, deadline, &mut rng)
        ),
    };
    cell.map(Move::Place)
}

fn searched_move<const W: usize>(
    memory: &mut Memory,
    position: &Position,
    method: Method,
    limits: Limits,
    deadline: Instant,
    rng: &mut SmallRng,
) -> Option<Cell> {
    let size = position.board.size();
    let stones = Stones::new(&position.board, position.to_move);
    let budget = budget(method, limits.threads).until(deadline);
    let new = || Box::new(Searcher::<W>::new(size, limits.evaluator, rng.random()));
    let mut searcher = memory.take(size).unwrap_or_else(new);
    let cell = match searcher.search_on(stones, budget) {
        SearchResult::Proved(proof) => searcher.proved_move(stones, &proof, budget),
        SearchResult::Likely { branches, .. } if method == Method::Policy => {
            policy_move::draw(&branches, rng).map(|cell| size.cell_at(cell))
        }
        SearchResult::Likely { best, .. } => Some(size.cell_at(best)),
    };
    // The other steps owe their strength to a fixed amount of work.
    if method == Method::Master {
        memory.searcher = Some(searcher);
    }
    cell
}

fn budget(method: Method, threads: usize) -> Budget {
    match method {
        Method::Policy => Budget::of(1),
        Method::Search { simulations } => Budget::of(simulations),
        _ => Budget {
            threads,
            use_solver: true,
            ..Budget::UNLIMITED
        },
    }
}
