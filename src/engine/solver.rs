//! Depth-first proof-number search over the must-play region.

use super::judge::{Estimate, Judge, Verdict};
use super::proof::{MustPlay, Proof};
use super::shape::Stones;
use super::table::{Stored, Table};

/// The table is thinned out when it takes about this much.
const TABLE_BYTES: usize = 48 << 20;
/// An untried move starts with costs from the position's odds and its own prior, each to one of these powers.
/// The search so keeps to a few good moves at a time.
const LEAD_WEIGHT: f32 = 0.7;
const WIN_BY_PRIOR: f32 = 0.6;
const LOSS_BY_PRIOR: f32 = 0.2;
/// A move is followed until it costs this many times the next best, which saves going to and fro.
const PATIENCE: f32 = 1.5;
const PLAYOUT_ROUNDS: usize = 1;

/// Estimates of the work that it takes to prove a win for the side to move, and a loss.
#[derive(Clone, Copy)]
struct Costs {
    win: f32,
    loss: f32,
}

impl Costs {
    const UNLIMITED: Costs = Costs {
        win: f32::INFINITY,
        loss: f32::INFINITY,
    };

    fn for_opponent(self) -> Costs {
        Costs {
            win: self.loss,
            loss: self.win,
        }
    }
}

struct Branch {
    cell: u16,
    /// As the side that makes the move sees them.
    costs: Costs,
}

struct Open<const W: usize> {
    must_play: MustPlay<W>,
    branches: Vec<Branch>,
}

impl<const W: usize> Open<W> {
    fn new(
        Estimate {
            odds,
            must_play,
            moves,
        }: Estimate<W>,
    ) -> Self {
        let (lead, best) = ((LEAD_WEIGHT * odds.clamp(-8.0, 8.0)).exp(), moves[0].1);
        let branch = |&(cell, prior): &(usize, f32)| Branch {
            cell: cell as u16,
            costs: Costs {
                win: (best / prior).powf(WIN_BY_PRIOR) / lead,
                loss: lead * prior.powf(LOSS_BY_PRIOR),
            },
        };
        Open {
            must_play,
            branches: moves.iter().map(branch).collect(),
        }
    }

    fn drop_refuted(&mut self) {
        let left = self.must_play.moves();
        self.branches.retain(|branch| left.has(branch.cell.into()));
    }

    /// A win needs one good move, and a loss needs every move refuted.
    fn costs(&self) -> Costs {
        self.branches.iter().fold(
            Costs {
                win: f32::INFINITY,
                loss: 0.0,
            },
            |all, branch| Costs {
                win: all.win.min(branch.costs.win),
                loss: all.loss + branch.costs.loss,
            },
        )
    }
}

enum State<const W: usize> {
    Proved(Proof<W>),
    Open(Open<W>),
}

struct Entry<const W: usize> {
    state: State<W>,
    /// How many positions were judged for it.
    work: u64,
}

impl<const W: usize> Stored for Entry<W> {
    fn heap_bytes(&self) -> usize {
        match &self.state {
            State::Proved(_) => 0,
            State::Open(open) => {
                open.branches.capacity() * size_of::<Branch>() + MustPlay::<W>::HEAP_BYTES
            }
        }
    }

    fn work(&self) -> u64 {
        self.work
    }
}

pub struct Solver<const W: usize> {
    table: Table<W, Entry<W>>,
}

impl<const W: usize> Solver<W> {
    pub fn new() -> Self {
        Solver::with_table_of(TABLE_BYTES)
    }

    pub fn with_table_of(bytes: usize) -> Self {
        Solver {
            table: Table::new(bytes),
        }
    }

    /// How many positions have been judged for this one.
    pub fn work_on(&self, stones: &Stones<W>) -> u64 {
        self.table.get(stones).map_or(0, |entry| entry.work)
    }

    /// Works on a position until it is proved or `stop` says so.
    /// Another call goes on from there.
    pub fn solve(
        &mut self,
        judge: &mut Judge<W>,
        stones: &Stones<W>,
        last: Option<usize>,
        stop: &impl Fn(&Judge<W>) -> bool,
    ) -> Option<Proof<W>> {
        self.search(judge, stones, last, Costs::UNLIMITED, stop)
            .err()
    }

    /// Goes on until one of the costs reaches its limit.
    fn search(
        &mut self,
        judge: &mut Judge<W>,
        stones: &Stones<W>,
        last: Option<usize>,
        limits: Costs,
        stop: &impl Fn(&Judge<W>) -> bool,
    ) -> Result<Costs, Proof<W>> {
        let judged_before = judge.judged;
        // A position cannot come up again below itself, so its entry can leave the table meanwhile.
        let mut entry = self.table.remove(stones).unwrap_or_else(|| Entry {
            state: match judge.judge(stones, last, PLAYOUT_ROUNDS) {
                Verdict::Proved(proof) => State::Proved(proof),
                Verdict::Open(estimate) => State::Open(Open::new(estimate)),
            },
            work: 0,
        });
        let result = match &mut entry.state {
            State::Proved(proof) => Err(*proof),
            State::Open(open) => self.deepen(judge, open, limits, stop),
        };
        entry.work += judge.judged - judged_before;
        if let Err(proof) = result {
            entry.state = State::Proved(proof);
        }
        self.table.insert(*stones, entry, None);
        result
    }

    fn deepen(
        &mut self,
        judge: &mut Judge<W>,
        open: &mut Open<W>,
        limits: Costs,
        stop: &impl Fn(&Judge<W>) -> bool,
    ) -> Result<Costs, Proof<W>> {
        loop {
            let costs = open.costs();
            if costs.win >= limits.win || costs.loss >= limits.loss || stop(judge) {
                return Ok(costs);
            }
            let best = open
                .branches
                .iter()
                .position(|branch| branch.costs.win == costs.win)
                .unwrap_or_default();
            let others = open
                .branches
                .iter()
                .enumerate()
                .filter(|&(at, _)| at != best);
            let runner_up = others
                .map(|(_, branch)| branch.costs.win)
                .fold(f32::INFINITY, f32::min);
            let branch = &mut open.branches[best];
            let branch_limits = Costs {
                win: limits.win.min(runner_up * PATIENCE),
                // The margin keeps rounding from sending the search straight back.
                loss: (limits.loss - costs.loss + branch.costs.loss) * 1.001,
            };
            let cell = usize::from(branch.cell);
            let child = open.must_play.after(judge.shape, cell);
            match self.search(
                judge,
                &child.stones,
                Some(cell),
                branch_limits.for_opponent(),
                stop,
            ) {
                Ok(costs) => branch.costs = costs.for_opponent(),
                Err(proof) => {
                    if let Some(proof) = open.must_play.learn(judge.shape, cell, &child, &proof) {
                        return Err(proof);
                    }
                    open.drop_refuted();
                }
            }
        }
    }
}
