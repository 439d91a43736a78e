//! What the searches find in a position, for the coach and for GTP.
//!
//! The coach's work is counted in positions judged, so its answers do not depend on how busy the
//! machine is.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::board::{Position, Stones, for_size, forced_move};
use super::eval::{Evaluator, Judge, Verdict};
use super::params::levels::{
    COACH_SOLVER_BYTES, COACH_TREE_BYTES, MIN_ANALYSIS_VISITS, SHOWN_ODDS_POWER,
};
use super::proof::Proof;
use super::search::{Branch, Budget, SearchResult, Searcher};
use crate::hex::{Board, Cell, Color, Size};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Analysis {
    /// The chance that the side to move wins.
    pub chance: f32,
    /// Whether the chance is 0 or 1 by proof.
    pub proved: bool,
    /// The best move, and then the others that the search considered, each with its winning chance.
    pub moves: Vec<(Cell, f32)>,
    /// How many positions were judged for an estimate.
    pub work: u64,
}

impl Analysis {
    pub fn best(&self) -> Option<Cell> {
        self.moves.first().map(|&(cell, _)| cell)
    }

    /// The winning chance with this move, if the search considered it.
    pub fn chance_with(&self, cell: Cell) -> Option<f32> {
        self.moves.iter().find(|it| it.0 == cell).map(|it| it.1)
    }
}

/// Analyses positions of one size in turn, judging up to `work` positions for each. Proofs carry
/// over from one to the next. After the deadline, the rest are evaluated without a search.
pub fn analyse(positions: &[(&Board, Color)], work: u64, deadline: Instant) -> Vec<Analysis> {
    fn sized<const W: usize>(
        size: Size,
        positions: &[(&Board, Color)],
        work: u64,
        deadline: Instant,
    ) -> Vec<Analysis> {
        let mut searcher = Searcher::<W>::new(size, Evaluator::default(), 0)
            .with_memory(COACH_TREE_BYTES, COACH_SOLVER_BYTES);
        searcher.judge.sees_both_images = true;
        let budget = Budget {
            use_solver: true,
            ..Budget::of(work).until(deadline)
        };
        let analysis = |&(board, to_move): &(&Board, Color)| {
            let budget = budget.capped(&searcher.judge, work);
            let before = searcher.judge.judged;
            match searcher.search(Stones::new(board, to_move), budget) {
                SearchResult::Proved(proof) => {
                    let budget = Budget::of(work).until(deadline);
                    let budget = budget.capped(&searcher.judge, work);
                    proved(&mut searcher, board, to_move, &proof, budget)
                }
                SearchResult::Likely {
                    best,
                    value,
                    branches,
                } => estimated(size, best, value, branches, searcher.judge.judged - before),
            }
        };
        positions.iter().map(analysis).collect()
    }
    let Some((first, _)) = positions.first() else {
        return Vec::new();
    };
    for_size!(first.size(), sized(first.size(), positions, work, deadline))
}

/// Analyses one position for a length of time.
pub fn analyse_for(position: &Position, time: Duration, evaluator: Evaluator) -> Analysis {
    fn sized<const W: usize>(
        position: &Position,
        budget: Budget,
        evaluator: Evaluator,
    ) -> Analysis {
        let Position { board, to_move, .. } = position;
        let mut searcher = Searcher::<W>::new(board.size(), evaluator, 0);
        match searcher.search(Stones::new(board, *to_move), budget) {
            SearchResult::Proved(proof) => proved(&mut searcher, board, *to_move, &proof, budget),
            SearchResult::Likely {
                best,
                value,
                branches,
            } => estimated(board.size(), best, value, branches, searcher.judge.judged),
        }
    }
    let budget = Budget {
        use_solver: true,
        ..Budget::UNLIMITED.until(Instant::now() + time)
    };
    for_size!(position.board.size(), sized(position, budget, evaluator))
}

/// The must-play moves with their priors, best first; none if connections decide the position.
pub fn priors(position: &Position, evaluator: Evaluator) -> Vec<(Cell, f32)> {
    fn sized<const W: usize>(position: &Position, evaluator: Evaluator) -> Vec<(Cell, f32)> {
        let size = position.board.size();
        let stones = Stones::new(&position.board, position.to_move);
        let mut judge = Judge::<W>::new(size, evaluator, 0);
        let Verdict::Open(estimate) = judge.judge(&stones) else {
            return Vec::new();
        };
        let moves = estimate.moves.into_iter();
        moves
            .map(|(cell, prior)| (size.cell_at(cell), prior))
            .collect()
    }
    for_size!(position.board.size(), sized(position, evaluator))
}

/// Analyses one position with the solver alone. Returns `None` unless it finds a proof.
pub fn prove(
    board: &Board,
    to_move: Color,
    work: u64,
    deadline: Option<Instant>,
) -> Option<Analysis> {
    fn sized<const W: usize>(
        board: &Board,
        to_move: Color,
        work: u64,
        deadline: Option<Instant>,
    ) -> Option<Analysis> {
        let mut searcher = Searcher::<W>::new(board.size(), Evaluator::default(), 0);
        let in_time = |budget| Budget { deadline, ..budget };
        let budget = Budget::UNLIMITED.capped(&searcher.judge, work);
        let proof = searcher.solve(Stones::new(board, to_move), in_time(budget))?;
        let budget = in_time(Budget::of(work).capped(&searcher.judge, work));
        Some(proved(&mut searcher, board, to_move, &proof, budget))
    }
    for_size!(board.size(), sized(board, to_move, work, deadline))
}

/// Every move that wins; `None` if `work` is not enough.
pub fn winning_moves(board: &Board, to_move: Color, work: u64) -> Option<Vec<Cell>> {
    fn sized<const W: usize>(board: &Board, to_move: Color, work: u64) -> Option<Vec<Cell>> {
        let mut searcher = Searcher::<W>::new(board.size(), Evaluator::default(), 0);
        let budget = Budget::UNLIMITED.capped(&searcher.judge, work);
        let stones = Stones::new(board, to_move);
        let mut winners = Vec::new();
        for cell in board.free_cells() {
            let index = board.size().index_of(cell);
            if !searcher.solve(stones.after(index), budget)?.mover_wins {
                winners.push(cell);
            }
        }
        Some(winners)
    }
    for_size!(board.size(), sized(board, to_move, work))
}

/// What is proved for the side to move, in a game without a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Holds a winning move, unless the board is full.
    Win(Option<Cell>),
    Loss,
    Unknown,
}

/// What the solver proves within `time`.
pub fn solve(position: &Position, time: Duration, evaluator: Evaluator) -> Solution {
    fn sized<const W: usize>(
        position: &Position,
        budget: Budget,
        evaluator: Evaluator,
    ) -> Solution {
        let mut searcher = Searcher::<W>::new(position.board.size(), evaluator, 0);
        let stones = Stones::new(&position.board, position.to_move);
        match searcher.solve(stones, budget) {
            Some(proof) if proof.mover_wins => {
                Solution::Win(searcher.proved_move(stones, &proof, budget))
            }
            Some(_) => Solution::Loss,
            None => Solution::Unknown,
        }
    }
    // The number of simulations only limits the choice among winning moves, and not the solver.
    let budget = Budget::of(1).until(Instant::now() + time);
    for_size!(position.board.size(), sized(position, budget, evaluator))
}

/// The analysis of a proved position. Its only move is a winning one, or the one that resists
/// longest.
fn proved<const W: usize>(
    searcher: &mut Searcher<W>,
    board: &Board,
    to_move: Color,
    proof: &Proof<W>,
    budget: Budget,
) -> Analysis {
    let chance = f32::from(proof.mover_wins);
    let best = forced_move(board, to_move)
        .or_else(|| searcher.proved_move(Stones::new(board, to_move), proof, budget))
        .filter(|_| board.winner().is_none());
    Analysis {
        chance,
        proved: true,
        moves: Vec::from_iter(best.map(|cell| (cell, chance))),
        work: 0,
    }
}

fn estimated(
    size: Size,
    best: usize,
    value: f32,
    mut branches: Vec<Branch>,
    work: u64,
) -> Analysis {
    let is_best = |branch: &Branch| usize::from(branch.cell) == best;
    branches.retain(|branch| is_best(branch) || branch.visits >= MIN_ANALYSIS_VISITS);
    branches.sort_by_key(|branch| Reverse((is_best(branch), branch.visits)));
    let chance = chance_to_show(best, value, &branches);
    // Another move may look better only because it has too few visits, so its chance is capped at
    // the best move's.
    let rated = |branch: &Branch| {
        let worth = if is_best(branch) {
            chance
        } else {
            calibrated(branch.value).min(chance)
        };
        (size.cell_at(branch.cell.into()), worth)
    };
    let mut moves: Vec<(Cell, f32)> = branches.iter().map(rated).collect();
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    Analysis {
        chance,
        proved: false,
        moves,
        work,
    }
}

/// The winning chance to show to people. It comes from the value of the `best` move, or from the
/// position's own `value` if that move was not tried.
pub(super) fn chance_to_show(best: usize, value: f32, branches: &[Branch]) -> f32 {
    let is_tried_best = |branch: &&Branch| usize::from(branch.cell) == best && branch.visits > 0;
    let tried = branches.iter().find(is_tried_best);
    calibrated(tried.map_or(value, |best| best.value))
}

/// Converts a search's value to a winning chance. The value understates a lead, because the network
/// learns from quick games in which leads are often thrown away. For example, 0.7 becomes 0.83.
pub(super) fn calibrated(value: f32) -> f32 {
    let value = value.clamp(0.0, 1.0);
    let [win, loss] = [value, 1.0 - value].map(|it| it.powf(SHOWN_ODDS_POWER));
    win / (win + loss)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calibration_widens_a_lead_and_treats_both_sides_alike() {
        assert_eq!([0.0, 0.5, 1.0].map(calibrated), [0.0, 0.5, 1.0]);
        assert!((0.75..0.85).contains(&calibrated(0.7)));
        assert!((calibrated(0.3) + calibrated(0.7) - 1.0).abs() < 1e-6);
    }
}
