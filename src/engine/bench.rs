//! Fixed, seeded work, to measure speed and to notice any change in what the engine does.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::board::{Stones, for_size};
use super::eval::Evaluator;
use super::kernel::Kernel;
use super::network::{Activations, Network, PLANES};
use super::search::{Budget, SearchResult, Searcher};
use crate::hex::{Cell, Size};

/// The positions to search. Each has a board size, the moves that lead to it, and its share of the
/// simulations in thousandths.
const SEARCHES: [(usize, &str, u64); 6] = [
    (9, "a3 e5 d4 c6", 200),
    (11, "c2", 200),
    (11, "a4 f6 d7 d8 f7 e7 h5 g4 d5 c4", 250),
    (11, "k2 e6 h5 h6 f6 f5 c7 d7 c8 d4 g4 g3", 200),
    (13, "c2 d10 j4 g7 e9 d9 i8 j9", 100),
    (19, "a5 e15 o5 j10 d16 p14", 50),
];

/// The result of one search or solve, and the time that it took.
pub struct Timing {
    pub size: Size,
    pub moves: String,
    /// The best move, or the winner.
    pub answer: String,
    pub positions: u64,
    pub time: Duration,
    /// The winning chance that a search found, bit for bit.
    pub value_bits: u32,
}

/// Searches a few positions, with about `simulations` in all.
pub fn searches(
    simulations: u64,
    threads: usize,
    evaluator: Evaluator,
) -> impl Iterator<Item = Timing> {
    SEARCHES
        .into_iter()
        .filter_map(move |(side, moves, share)| {
            let size = Size::new(side).ok()?;
            let cells = moves
                .split(' ')
                .map(str::parse)
                .collect::<Result<Vec<Cell>, _>>()
                .ok()?;
            let budget = Budget {
                threads,
                ..Budget::of(simulations * share / 1_000)
            };
            Some(for_size!(
                size,
                timing(size, &cells, Some(budget), evaluator)
            ))
        })
}

/// Solves each first move, from an empty table.
pub fn openings(size: Size, evaluator: Evaluator) -> impl Iterator<Item = Timing> {
    size.cells()
        .map(move |cell| for_size!(size, timing(size, &[cell], None, evaluator)))
}

/// Times one evaluation with each kernel that the processor can run, taking the best of ten runs.
pub fn evaluation(network: &Network, size: Size) -> Vec<(Kernel, Duration)> {
    const REPEATS: u32 = 20;
    let board = vec![[100; PLANES]; size.area()];
    let moves = Vec::from_iter(0..size.area());
    let mut memory = Activations::default();
    let timed = |kernel| {
        let lap = |_| {
            let began = Instant::now();
            for _ in 0..REPEATS {
                black_box(network.evaluate(kernel, &board, &moves, &mut memory));
            }
            began.elapsed() / REPEATS
        };
        (kernel, (0..10).map(lap).min().unwrap_or_default())
    };
    Kernel::supported().map(timed).collect()
}

/// Times the tree search on the position after `cells`, or the solver if there is no `budget`.
fn timing<const W: usize>(
    size: Size,
    cells: &[Cell],
    budget: Option<Budget>,
    evaluator: Evaluator,
) -> Timing {
    let began = Instant::now();
    let mut searcher = Searcher::<W>::new(size, evaluator, 0);
    let stones = cells.iter().fold(Stones::empty(), |stones, &cell| {
        stones.after(size.index_of(cell))
    });

    let (result, positions) = match budget {
        Some(budget) => {
            let result = searcher.search(stones, budget);
            (Some(result), searcher.simulations)
        }
        None => {
            let proof = searcher.solve(stones, Budget::UNLIMITED);
            (proof.map(SearchResult::Proved), searcher.judge.judged)
        }
    };
    let (answer, value) = match result {
        Some(SearchResult::Likely { best, value, .. }) => (size.cell_at(best).to_string(), value),
        Some(SearchResult::Proved(proof)) if proof.mover_wins => {
            (format!("{} wins", stones.to_move), 1.0)
        }
        Some(SearchResult::Proved(_)) => (format!("{} wins", stones.to_move.other()), 0.0),
        None => ("unknown".to_owned(), 0.5),
    };
    let moves = cells
        .iter()
        .map(Cell::to_string)
        .collect::<Vec<_>>()
        .join(" ");
    Timing {
        size,
        moves,
        answer,
        positions,
        time: began.elapsed(),
        value_bits: value.to_bits(),
    }
}
