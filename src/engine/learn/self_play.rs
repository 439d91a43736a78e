//! A game of the engine against itself, as positions for the network.
//!
//! The root of each search follows Danihelka and others' Gumbel method, which improves a policy
//! with few simulations.

use rand::prelude::*;

use super::record::{SelfPlayGame, TrainingPosition, spell};
use super::workload::{Workload, in_parallel};
use crate::engine::board::{Shape, Stones, for_size};
use crate::engine::eval::{Evaluator, Judge, Verdict};
use crate::engine::params::playouts::TREE_ROUNDS;
use crate::engine::params::self_play::{
    CANDIDATES, CANDIDATES_WHEN_DECIDED, DECIDED, LAMBDA, MISTAKE_RATE, ODD_START_RATE, TREE_BYTES,
};
use crate::engine::params::tree::EXPLORATION;
use crate::engine::proof::Proof;
use crate::engine::search::{Branch, Node, Open, Tree};
use crate::hex::{Color, Size};

/// What a search made of a position.
struct Turn {
    value: f32,
    policy: Vec<(u16, u16)>,
    played: usize,
    /// The value of the move that was played, if the search tried it.
    expected: Option<f32>,
}

struct Player<const W: usize> {
    judge: Judge<W>,
    tree: Tree<W>,
    simulations: u32,
    /// What a whole win adds to the logarithm of a move's prior, in an even position.
    greed: f32,
    rng: SmallRng,
}

/// Self-play on `sizes` in turn, as a line of JSON for each game. `played` is called after each.
pub fn games(
    workload: &Workload,
    sizes: &[Size],
    greed: f32,
    evaluator: Evaluator,
    played: &(dyn Fn() + Sync),
) -> String {
    let lines = in_parallel(workload.games, workload.threads, |number| {
        let size = sizes[number % sizes.len()];
        let rng = workload.rng(number);
        let record = for_size!(
            size,
            game(size, evaluator, workload.simulations, greed, rng)
        );
        played();
        format!("{}\n", serde_json::json!(record))
    });
    lines.concat()
}

/// A random stone or a few, and the last of them.
fn random_start<const W: usize>(
    shape: &Shape<W>,
    rng: &mut SmallRng,
) -> (Stones<W>, Option<usize>) {
    let count = if rng.random_bool(ODD_START_RATE) {
        rng.random_range(0..=5)
    } else {
        1
    };
    let mut stones = Stones::empty();
    let mut last = None;
    for _ in 0..count {
        last = shape.free(&stones).iter().choose(rng);
        stones = last.map_or(stones, |cell| stones.after(cell));
    }
    (stones, last)
}

/// It ends when connections decide it.
fn game<const W: usize>(
    size: Size,
    evaluator: Evaluator,
    simulations: u32,
    greed: f32,
    mut rng: SmallRng,
) -> SelfPlayGame {
    let mut judge = Judge::<W>::new(size, evaluator, rng.random());
    let (mut stones, last) = random_start(&judge.shape, &mut rng);
    let mut verdict = judge.judge(&stones, last, TREE_ROUNDS);
    let tree = Tree::new(stones, verdict.clone(), EXPLORATION, TREE_BYTES);
    let mut player = Player {
        judge,
        tree,
        simulations,
        greed,
        rng,
    };
    let mut positions = Vec::new();
    let mut expectations = Vec::new();
    let proof = loop {
        let estimate = match verdict {
            Verdict::Proved(proof) => break proof,
            Verdict::Open(estimate) => estimate,
        };
        let Turn {
            value,
            policy,
            played,
            expected,
        } = player.turn(&estimate.moves);
        let cells = spell(size, estimate.must_play.stones());
        let black_moves = stones.to_move == Color::Black;
        positions.push(TrainingPosition {
            cells,
            black_moves,
            value,
            policy,
        });
        expectations.push(expected);
        stones = estimate.must_play.after(&player.judge.shape, played).stones;
        verdict = player.judge.judge(&stones, Some(played), TREE_ROUNDS);
        player.tree.move_root(stones, verdict.clone());
    };
    correct_values(&mut positions, &expectations, f32::from(proof.mover_wins));
    stones.add(
        proof.carrier,
        if proof.mover_wins {
            stones.to_move
        } else {
            stones.to_move.other()
        },
    );
    SelfPlayGame {
        size: size.side(),
        positions,
        ending: spell(size, &stones),
    }
}

/// Corrects each value that is not proved by how much better than expected its move turned out. A
/// move that was known to be second best so costs the position nothing.
fn correct_values(
    positions: &mut [TrainingPosition],
    expectations: &[Option<f32>],
    mut later: f32,
) {
    for (position, expected) in positions.iter_mut().zip(expectations).rev() {
        if let Some(expected) = expected {
            position.value = (position.value + LAMBDA * (1.0 - later - expected)).clamp(0.0, 1.0);
        }
        later = position.value;
    }
}

impl<const W: usize> Player<W> {
    fn turn(&mut self, priors: &[(usize, f32)]) -> Turn {
        let mistake = priors
            .choose_weighted(&mut self.rng, |it| it.1.sqrt())
            .unwrap_or(&priors[0])
            .0;
        let chosen = self.compare_moves();
        match self.tree.root() {
            &Node::Proved(Proof {
                mover_wins, key, ..
            }) => Turn {
                value: f32::from(mover_wins),
                policy: key.map(|key| (key as u16, 1_000)).into_iter().collect(),
                played: key.unwrap_or(mistake),
                expected: None,
            },
            Node::Open(open) => {
                let played = chosen
                    .filter(|_| !self.rng.random_bool(MISTAKE_RATE))
                    .unwrap_or(mistake);
                let tried = open
                    .branches
                    .iter()
                    .find(|it| usize::from(it.cell) == played && it.visits > 0);
                let (value, policy) = improved_policy(open, self.greed);
                Turn {
                    value,
                    policy,
                    played,
                    expected: tried.map(|branch| branch.value),
                }
            }
        }
    }

    /// Draws candidates from the priors, and drops the worse half after each round of simulations.
    fn compare_moves(&mut self) -> Option<usize> {
        let Node::Open(open) = self.tree.root() else {
            return None;
        };
        let decided = open.value.min(1.0 - open.value) < DECIDED;
        let mut width = if decided {
            CANDIDATES_WHEN_DECIDED
        } else {
            CANDIDATES
        };
        let gumbel = |_| -(-self.rng.random::<f32>().max(1e-9).ln()).ln();
        let noise: Vec<f32> = (0..self.judge.shape.size.area()).map(gumbel).collect();
        let luck = |branch: &Branch| noise[usize::from(branch.cell)] + branch.prior.ln();
        let mut candidates = open.branches.clone();
        candidates.sort_by(|a, b| luck(b).total_cmp(&luck(a)));
        let mut visits = 0;
        let mut round = (self.simulations / (CANDIDATES as u32 * CANDIDATES.ilog2())).max(1);
        while width > 1 {
            candidates.truncate(width);
            visits += round;
            for branch in candidates.iter() {
                self.search(branch.cell, visits);
            }
            let Node::Open(open) = self.tree.root() else {
                return None;
            };
            let tried = open.branches.iter().filter(|branch| branch.visits > 0);
            // A refuted candidate makes room for one that was dropped, or never drawn.
            candidates = tried.copied().collect();
            let score =
                |branch: &Branch| luck(branch) + value_weight(open, self.greed) * branch.value;
            candidates.sort_by(|a, b| score(b).total_cmp(&score(a)));
            if candidates.is_empty() {
                candidates.clone_from(&open.branches);
            } else {
                width /= 2;
                round *= 2;
            }
        }
        candidates.first().map(|branch| branch.cell.into())
    }

    /// Simulates by way of a move until it has so many visits, counting those from the searches
    /// before.
    fn search(&mut self, cell: u16, visits: u32) {
        let mut path = Vec::new();
        while let Node::Open(open) = self.tree.root()
            && open
                .branches
                .iter()
                .any(|branch| branch.cell == cell && branch.visits < visits)
        {
            if self.tree.descend(&self.judge.shape, Some(cell), &mut path)
                && let Some(leaf) = path.last()
            {
                let verdict = self
                    .judge
                    .judge(&leaf.to.stones, Some(leaf.cell), TREE_ROUNDS);
                self.tree.add(leaf.to.stones, verdict);
            }
            self.tree.back_up(&self.judge.shape, &path);
        }
    }
}

/// In a lopsided position values lie close together, and a small difference says more.
fn value_weight<const W: usize>(open: &Open<W>, greed: f32) -> f32 {
    greed / (4.0 * open.value * (1.0 - open.value)).max(0.1).sqrt()
}

/// The priors as the moves' values correct them, and the position's value under them.
fn improved_policy<const W: usize>(open: &Open<W>, greed: f32) -> (f32, Vec<(u16, u16)>) {
    let tried = || open.branches.iter().filter(|branch| branch.visits > 0);
    let mean = |weight: &dyn Fn(&Branch) -> f32| {
        tried().map(|it| weight(it) * it.value).sum::<f32>()
            / tried().map(weight).sum::<f32>().max(1e-30)
    };
    let typical = mean(&|branch| branch.prior);
    let best = tried().map(|it| it.value).fold(0.0, f32::max);
    let weight = |branch: &Branch| {
        let value = if branch.visits > 0 {
            branch.value
        } else {
            typical
        };
        branch.prior * (value_weight(open, greed) * (value - best)).exp()
    };
    let total: f32 = open.branches.iter().map(weight).sum();
    let policy = open
        .branches
        .iter()
        .map(|it| (it.cell, (1e3 * weight(it) / total).round() as u16));
    (
        mean(&weight),
        policy.filter(|&(_, share)| share > 0).collect(),
    )
}
