//! How the bot chooses its move at each level.

mod boll;
mod dial;
pub mod opening;
mod shallow;

use std::any::Any;
use std::time::{Duration, Instant};

use rand::prelude::*;

use super::board::{Position, Stones, for_size, forced_move, winning_cell};
use super::eval::Evaluator;
use super::params::levels::{CLUB_PRIOR_POWER, CLUB_PRIOR_RATIO};
use super::search::{Branch, Budget, SearchResult, Searcher};
use crate::hex::{Cell, DialStep, Move, Size};
use dial::Method;

pub use boll::{distance_map, stones_needed};
pub use dial::dial_share;
pub use opening::{OpeningValue, fair_openings};

/// The level to play at, and the resources for one move.
#[derive(Clone, Copy)]
pub struct MoveOptions {
    pub step: DialStep,
    /// The time that `master` takes. The other steps do a fixed amount of work, but never take
    /// longer than this.
    pub move_time: Duration,
    pub threads: usize,
    pub seed: u64,
    pub evaluator: Evaluator,
}

/// Whether a step answers in a fraction of a second.
pub fn is_quick(step: DialStep) -> bool {
    step <= DialStep::CLUB
}

/// The first move or the swap, if the game has the swap rule and the table of first moves decides
/// the move.
pub fn opening_move(position: &Position, seed: u64) -> Option<Move> {
    if !position.swap {
        return None;
    }
    let mut rng = SmallRng::seed_from_u64(seed);
    opening::open_or_swap(&position.board, position.to_move, &mut rng)
}

/// The bot's move; `None` on a full board.
pub fn choose(position: &Position, options: MoveOptions) -> Option<Move> {
    choose_with(&mut SearchMemory::default(), position, options)
}

/// The tree and the proofs that `master` keeps from move to move. Use one for each game, and always
/// with the same evaluator.
#[derive(Default)]
pub struct SearchMemory {
    /// A `Searcher`, whose type depends on the size of the board.
    searcher: Option<Box<dyn Any>>,
}

impl SearchMemory {
    fn take<const W: usize>(&mut self, size: Size) -> Option<Box<Searcher<W>>> {
        let searcher = self.searcher.take()?.downcast::<Searcher<W>>().ok()?;
        (searcher.judge.shape.size == size).then_some(searcher)
    }
}

/// Like [`choose`], but `master` goes on from its earlier searches.
pub fn choose_with(
    memory: &mut SearchMemory,
    position: &Position,
    options: MoveOptions,
) -> Option<Move> {
    let deadline = Instant::now() + options.move_time;
    let Position { board, to_move, .. } = position;
    let mut rng = SmallRng::seed_from_u64(options.seed);
    if let Some(mv) = opening_move(position, options.seed) {
        return Some(mv);
    }
    let method = dial::method(options.step, options.move_time, &mut rng);
    let cell = match method {
        Method::LocalReply => {
            winning_cell(board, *to_move).or_else(|| shallow::local_reply(position, &mut rng))
        }
        _ if let Some(cell) = forced_move(board, *to_move) => Some(cell),
        Method::OnePly => shallow::one_ply(board, *to_move, &mut rng),
        Method::TwoPly => shallow::two_ply(board, *to_move, deadline, &mut rng),
        _ => for_size!(
            board.size(),
            searched_move(memory, position, method, options, deadline, &mut rng)
        ),
    };
    cell.map(Move::Place)
}

fn searched_move<const W: usize>(
    memory: &mut SearchMemory,
    position: &Position,
    method: Method,
    options: MoveOptions,
    deadline: Instant,
    rng: &mut SmallRng,
) -> Option<Cell> {
    let size = position.board.size();
    let stones = Stones::new(&position.board, position.to_move);
    let budget = budget(method, options.threads).until(deadline);
    let new = || Box::new(Searcher::<W>::new(size, options.evaluator, rng.random()));
    let mut searcher = memory.take(size).unwrap_or_else(new);
    let cell = match searcher.continue_search(stones, budget) {
        SearchResult::Proved(proof) => searcher.proved_move(stones, &proof, budget),
        SearchResult::Likely { branches, .. } if method == Method::Policy => {
            draw_from_priors(&branches, rng).map(|cell| size.cell_at(cell))
        }
        SearchResult::Likely { best, .. } => Some(size.cell_at(best)),
    };
    // The other steps keep nothing, because a reused tree would make them stronger than their
    // level.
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

/// Draws a move at random by the network's priors, without a search, so that its mistakes are ones
/// that a person might make. `moves` must have the best prior first.
fn draw_from_priors(moves: &[Branch], rng: &mut impl Rng) -> Option<usize> {
    let best = moves.first()?.prior;
    let plausible = &moves[..moves.partition_point(|it| it.prior * CLUB_PRIOR_RATIO >= best)];
    plausible
        .choose_weighted(rng, |it| it.prior.powf(CLUB_PRIOR_POWER))
        .ok()
        .map(|it| it.cell.into())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn it_varies_among_good_looking_moves_and_never_plays_a_silly_one() {
        let moves = [(7, 0.7), (8, 0.2), (9, 0.099), (1, 0.001)]
            .map(|(cell, prior)| Branch::new(cell, prior));
        let mut rng = SmallRng::seed_from_u64(1);
        let played: BTreeSet<_> = (0..1_000)
            .filter_map(|_| draw_from_priors(&moves, &mut rng))
            .collect();
        assert_eq!(Vec::from_iter(played), [7, 8, 9]);
    }
}
