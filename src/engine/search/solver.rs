//! Depth-first proof-number search over the must-play region.

use super::budget::Budget;
use super::transposition::{TableEntry, TranspositionTable};
use crate::engine::board::{Shape, Stones};
use crate::engine::eval::{Estimate, Judge};
use crate::engine::params::solver::{
    GROWTH_PER_FREE_CELL, LOSS_PRIOR_POWER, ODDS_POWER, THRESHOLD_FACTOR, WIN_PRIOR_POWER,
};
use crate::engine::proof::{MustPlay, Proof};

/// Proof and disproof numbers: estimates of the work that it takes to prove a win for the side to
/// move, and a loss.
#[derive(Clone, Copy)]
struct ProofNumbers {
    win: f32,
    loss: f32,
}

impl ProofNumbers {
    const UNLIMITED: ProofNumbers = ProofNumbers {
        win: f32::INFINITY,
        loss: f32::INFINITY,
    };

    /// Below every limit, so that the search goes straight on.
    const LEAST: ProofNumbers = ProofNumbers {
        win: f32::MIN_POSITIVE,
        loss: f32::MIN_POSITIVE,
    };

    fn for_opponent(self) -> ProofNumbers {
        ProofNumbers {
            win: self.loss,
            loss: self.win,
        }
    }
}

struct Child {
    cell: u16,
    /// The proof numbers from the view of the side that makes the move.
    costs: ProofNumbers,
}

struct Unsolved<const W: usize> {
    must_play: MustPlay<W>,
    children: Vec<Child>,
}

impl<const W: usize> Unsolved<W> {
    fn estimated(shape: &Shape<W>, estimate: Estimate<W>) -> Self {
        let Estimate {
            odds,
            must_play,
            moves,
        } = estimate;
        let lead = (ODDS_POWER * odds.clamp(-8.0, 8.0)).exp();
        let scale = GROWTH_PER_FREE_CELL.powi(shape.free(must_play.stones()).len() as i32);
        let best = moves[0].1;
        let child = |&(cell, prior): &(usize, f32)| Child {
            cell: cell as u16,
            costs: ProofNumbers {
                win: scale * (best / prior).powf(WIN_PRIOR_POWER) / lead,
                loss: scale * lead * prior.powf(LOSS_PRIOR_POWER),
            },
        };
        Unsolved {
            must_play,
            children: moves.iter().map(child).collect(),
        }
    }

    /// With one move left there is nothing to order, and the position after it gives the estimate.
    fn forced(must_play: MustPlay<W>) -> Self {
        let child = |cell: usize| Child {
            cell: cell as u16,
            costs: ProofNumbers::LEAST,
        };
        Unsolved {
            children: must_play.moves().iter().map(child).collect(),
            must_play,
        }
    }

    fn drop_refuted(&mut self) {
        let left = self.must_play.moves();
        self.children.retain(|child| left.has(child.cell.into()));
    }

    /// A win needs one good move, and a loss needs every move refuted.
    fn costs(&self) -> ProofNumbers {
        let mut all = ProofNumbers {
            win: f32::INFINITY,
            loss: 0.0,
        };
        for child in &self.children {
            all.win = all.win.min(child.costs.win);
            all.loss += child.costs.loss;
        }
        all
    }

    /// The index of the move with the lowest proof number, and the second lowest proof number.
    fn most_proving(&self) -> (usize, f32) {
        let mut best = 0;
        let mut runner_up = f32::INFINITY;
        for (at, child) in self.children.iter().enumerate().skip(1) {
            let cheapest = self.children[best].costs.win;
            runner_up = runner_up.min(child.costs.win.max(cheapest));
            if child.costs.win < cheapest {
                best = at;
            }
        }
        (best, runner_up)
    }
}

enum State<const W: usize> {
    Proved(Proof<W>),
    Unsolved(Unsolved<W>),
}

struct Entry<const W: usize> {
    state: State<W>,
    /// How many positions were judged for it.
    work: u64,
}

impl<const W: usize> TableEntry for Entry<W> {
    fn heap_bytes(&self) -> usize {
        match &self.state {
            State::Proved(_) => 0,
            State::Unsolved(open) => {
                open.children.capacity() * size_of::<Child>() + MustPlay::<W>::HEAP_BYTES
            }
        }
    }

    fn work(&self) -> u64 {
        self.work
    }
}

pub struct Solver<const W: usize> {
    table: TranspositionTable<W, Entry<W>>,
}

impl<const W: usize> Solver<W> {
    pub fn new(bytes: usize) -> Self {
        Solver {
            table: TranspositionTable::new(bytes),
        }
    }

    /// How many positions have been judged for this one.
    pub fn work_on(&self, stones: &Stones<W>) -> u64 {
        self.table.get(stones).map_or(0, |entry| entry.work)
    }

    /// Works on a position until it is proved or the budget is spent. Another call goes on from
    /// there.
    pub fn solve(
        &mut self,
        judge: &mut Judge<W>,
        stones: &Stones<W>,
        budget: &Budget,
    ) -> Option<Proof<W>> {
        self.search(judge, stones, ProofNumbers::UNLIMITED, budget)
            .err()
    }

    /// Searches until one of the position's proof numbers reaches its limit, and returns them. A
    /// proof is returned as the error.
    fn search(
        &mut self,
        judge: &mut Judge<W>,
        stones: &Stones<W>,
        limits: ProofNumbers,
        budget: &Budget,
    ) -> Result<ProofNumbers, Proof<W>> {
        let judged_before = judge.judged;
        // A position cannot come up again below itself, so its entry can leave the table meanwhile.
        let mut entry = self.table.remove(stones).unwrap_or_else(|| Entry {
            state: self
                .expand(judge, stones)
                .map_or_else(State::Proved, State::Unsolved),
            work: 0,
        });
        let result = match &mut entry.state {
            State::Proved(proof) => Err(*proof),
            State::Unsolved(open) => self.deepen(judge, open, limits, budget),
        };
        entry.work += judge.judged - judged_before;
        if let Err(proof) = result {
            entry.state = State::Proved(proof);
        }
        self.table.insert(*stones, entry, None);
        result
    }

    /// Judges a new position. Asking the network is most of the cost, so the table's proofs of the
    /// next positions are tried first.
    fn expand(&self, judge: &mut Judge<W>, stones: &Stones<W>) -> Result<Unsolved<W>, Proof<W>> {
        let mut must_play = judge.must_play(stones)?;
        if let Some(proof) = self.take_known_proofs(&judge.shape, &mut must_play) {
            return Err(proof);
        }
        if must_play.moves().len() == 1 {
            return Ok(Unsolved::forced(must_play));
        }
        let estimate = judge.estimate(must_play, false);
        Ok(Unsolved::estimated(&judge.shape, estimate))
    }

    /// Some moves lead to positions that were proved by another order of moves. Returns this
    /// position's proof, if theirs make one.
    fn take_known_proofs(&self, shape: &Shape<W>, must_play: &mut MustPlay<W>) -> Option<Proof<W>> {
        must_play.moves().iter().find_map(|cell| {
            if !must_play.moves().has(cell) {
                return None;
            }
            let after = must_play.after(shape, cell);
            match &self.table.get(&after.stones)?.state {
                State::Proved(proof) => must_play.take_child_proof(shape, cell, &after, proof),
                State::Unsolved(_) => None,
            }
        })
    }

    fn deepen(
        &mut self,
        judge: &mut Judge<W>,
        open: &mut Unsolved<W>,
        limits: ProofNumbers,
        budget: &Budget,
    ) -> Result<ProofNumbers, Proof<W>> {
        loop {
            let costs = open.costs();
            if costs.win >= limits.win || costs.loss >= limits.loss || budget.is_spent(judge) {
                return Ok(costs);
            }
            let (best, runner_up) = open.most_proving();
            let child = &mut open.children[best];
            let child_limits = ProofNumbers {
                win: limits.win.min(runner_up * THRESHOLD_FACTOR),
                // The margin keeps rounding from sending the search straight back.
                loss: (limits.loss - costs.loss + child.costs.loss) * 1.001,
            };
            let cell = usize::from(child.cell);
            let after = open.must_play.after(&judge.shape, cell);
            match self.search(judge, &after.stones, child_limits.for_opponent(), budget) {
                Ok(costs) => child.costs = costs.for_opponent(),
                Err(proof) => {
                    if let Some(proof) =
                        open.must_play
                            .take_child_proof(&judge.shape, cell, &after, &proof)
                    {
                        return Err(proof);
                    }
                    open.drop_refuted();
                }
            }
        }
    }
}
