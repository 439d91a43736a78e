//! The move to play once the result is proved.

use std::cmp::Reverse;
use std::sync::Arc;

use super::budget::Budget;
use super::solver::Solver;
use crate::engine::board::Stones;
use crate::engine::eval::Judge;
use crate::engine::params::endgame::{MAX_MOVES_TESTED, MAX_WORK_PER_MOVE};
use crate::engine::proof::Proof;

pub struct Endgame<'a, const W: usize> {
    pub judge: &'a mut Judge<W>,
    pub solver: &'a mut Solver<W>,
    /// The position as it is on the board, with no inferior cells filled in.
    pub stones: Stones<W>,
    pub budget: Budget,
}

impl<const W: usize> Endgame<'_, W> {
    pub fn best_move(&mut self, proof: &Proof<W>) -> Option<usize> {
        if proof.mover_wins {
            self.finish(proof)
        } else {
            self.resist(proof)
        }
    }

    /// Picks a winning move that brings the chain closer to complete, so that the bot does not drag
    /// out a won game. If it finds none, it plays the proof's own move.
    fn finish(&mut self, proof: &Proof<W>) -> Option<usize> {
        let shape = Arc::clone(&self.judge.shape);
        let stones = self.stones;
        let needed = shape.stones_needed(&stones, stones.to_move);
        let nearer =
            |&cell: &usize| shape.stones_needed(&stones.after(cell), stones.to_move) < needed;
        let mut cells: Vec<usize> = shape.free(&stones).iter().filter(nearer).collect();
        cells.sort_by_key(|&cell| (Some(cell) != proof.key, !proof.carrier.has(cell)));
        // Without a key, every move wins.
        let Some(key) = proof.key else {
            return cells.first().copied().or(shape.free(&stones).first());
        };
        let wins =
            |&cell: &usize| cell == key || self.test(cell).0.is_some_and(|proof| !proof.mover_wins);
        Some(
            cells
                .into_iter()
                .take(MAX_MOVES_TESTED)
                .find(wins)
                .unwrap_or(key),
        )
    }

    /// The move that takes the most work to refute, and then the one that leaves the opponent
    /// furthest from a chain.
    fn resist(&mut self, proof: &Proof<W>) -> Option<usize> {
        let shape = Arc::clone(&self.judge.shape);
        let stones = self.stones;
        let opponent = stones.to_move.other();
        let criticality = self.judge.criticality(&stones);
        let delay = |cell: usize| shape.stones_needed(&stones.after(cell), opponent);
        let mut cells: Vec<usize> = proof.carrier.iter().collect();
        cells.sort_by(|&a, &b| criticality[b].total_cmp(&criticality[a]));
        cells.sort_by_cached_key(|&cell| Reverse(delay(cell)));
        let resistance = |&cell: &usize| {
            let (proof, work) = self.test(cell);
            Reverse((
                work.max(1).ilog2(),
                delay(cell),
                proof.map_or(usize::MAX, |proof| proof.carrier.len()),
            ))
        };
        cells
            .into_iter()
            .take(MAX_MOVES_TESTED)
            .min_by_key(resistance)
            .or(shape.free(&stones).first())
    }

    /// Tries briefly to solve the position after a move. Returns the proof if it finds one, and the
    /// total work spent on that position so far.
    fn test(&mut self, cell: usize) -> (Option<Proof<W>>, u64) {
        if self.budget.is_spent(self.judge) {
            return (None, 0);
        }
        let after = self.stones.after(cell);
        let work = MAX_WORK_PER_MOVE.min(self.budget.simulations / 16 + 1);
        let budget = self.budget.capped(self.judge, work);
        let proof = self.solver.solve(self.judge, &after, &budget);
        (proof, self.solver.work_on(&after))
    }
}
