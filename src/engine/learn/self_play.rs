//! A game of the engine against itself, as lessons for the network.
//!
//! The root of each search follows Danihelka and others' Gumbel method, which improves a policy with few simulations.

use rand::prelude::*;

use super::record::{Lesson, Record, spell};
use crate::engine::judge::{Judge, Verdict};
use crate::engine::proof::Proof;
use crate::engine::search::{Effort, PLAYOUT_ROUNDS};
use crate::engine::shape::Stones;
use crate::engine::tree::{Branch, Node, Open, Tree};
use crate::hex::{Board, Color};

const TREE_BYTES: usize = 32 << 20;
/// How many moves a search compares, and how many once one side's chance is below `DECIDED`.
const CANDIDATES: usize = 8;
const CANDIDATES_WHEN_DECIDED: usize = 4;
const DECIDED: f32 = 0.04;
/// How much of a later surprise goes into a position's value, for each move back.
const HINDSIGHT: f32 = 0.85;
/// How often a game starts with more random stones than one, and how often a later move is a plausible mistake.
const ODD_STARTS: f64 = 0.3;
const SLIPS: f64 = 0.04;

/// What a search made of a position.
struct Turn {
    value: f32,
    shares: Vec<(u16, u16)>,
    played: usize,
    /// The value of the move that was played, if the search tried it.
    expected: Option<f32>,
}

struct Player<'a, 'b, const W: usize> {
    judge: &'a mut Judge<'b, W>,
    tree: Tree<W>,
    simulations: u32,
    /// What a whole win adds to the logarithm of a move's prior, in an even position.
    greed: f32,
    rng: SmallRng,
}

/// It starts with a random stone or a few, and ends when connections decide it.
pub fn game<const W: usize>(
    judge: &mut Judge<W>,
    simulations: u32,
    greed: f32,
    mut rng: SmallRng,
) -> Record {
    let shape = judge.shape;
    let (mut stones, mut last) = (Stones::new(&Board::new(shape.size), Color::Black), None);
    for _ in 0..if rng.random_bool(ODD_STARTS) {
        rng.random_range(0..=5)
    } else {
        1
    } {
        last = shape.free(&stones).iter().choose(&mut rng);
        stones = last.map_or(stones, |cell| stones.after(cell));
    }
    let mut verdict = judge.judge(&stones, last, PLAYOUT_ROUNDS);
    let tree = Tree::new(
        stones,
        verdict.clone(),
        Effort::of(0).exploration,
        TREE_BYTES,
    );
    let mut player = Player {
        judge,
        tree,
        simulations,
        greed,
        rng,
    };
    let (mut lessons, mut expectations) = (Vec::new(), Vec::new());
    let proof = loop {
        let estimate = match verdict {
            Verdict::Proved(proof) => break proof,
            Verdict::Open(estimate) => estimate,
        };
        let Turn {
            value,
            shares,
            played,
            expected,
        } = player.turn(&estimate.moves);
        let (cells, black_moves) = (
            spell(shape.size, estimate.must_play.stones()),
            stones.to_move == Color::Black,
        );
        lessons.push(Lesson {
            cells,
            black_moves,
            value,
            shares,
        });
        expectations.push(expected);
        stones = estimate.must_play.after(shape, played).stones;
        verdict = player.judge.judge(&stones, Some(played), PLAYOUT_ROUNDS);
        player.tree.move_root(stones, verdict.clone());
    };
    look_back(&mut lessons, &expectations, f32::from(proof.mover_wins));
    stones.add(
        proof.carrier,
        if proof.mover_wins {
            stones.to_move
        } else {
            stones.to_move.other()
        },
    );
    Record {
        size: shape.size.side(),
        lessons,
        ending: spell(shape.size, &stones),
    }
}

/// Corrects each value that is not proved by how much better than expected its move turned out. A move that was
/// known to be second best so costs the position nothing.
fn look_back(lessons: &mut [Lesson], expectations: &[Option<f32>], mut later: f32) {
    for (lesson, expected) in lessons.iter_mut().zip(expectations).rev() {
        if let Some(expected) = expected {
            lesson.value = (lesson.value + HINDSIGHT * (1.0 - later - expected)).clamp(0.0, 1.0);
        }
        later = lesson.value;
    }
}

impl<const W: usize> Player<'_, '_, W> {
    fn turn(&mut self, priors: &[(usize, f32)]) -> Turn {
        let slip = priors
            .choose_weighted(&mut self.rng, |it| it.1.sqrt())
            .unwrap_or(&priors[0])
            .0;
        let chosen = self.compare_moves();
        match self.tree.root() {
            &Node::Proved(Proof {
                mover_wins, key, ..
            }) => Turn {
                value: f32::from(mover_wins),
                shares: key.map(|key| (key as u16, 1_000)).into_iter().collect(),
                played: key.unwrap_or(slip),
                expected: None,
            },
            Node::Open(open) => {
                let played = chosen
                    .filter(|_| !self.rng.random_bool(SLIPS))
                    .unwrap_or(slip);
                let tried = open
                    .branches
                    .iter()
                    .find(|it| usize::from(it.cell) == played && it.visits > 0);
                let (value, shares) = improved_policy(open, self.greed);
                Turn {
                    value,
                    shares,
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
        let (mut visits, mut round) = (
            0,
            (self.simulations / (CANDIDATES as u32 * CANDIDATES.ilog2())).max(1),
        );
        while width > 1 {
            candidates.truncate(width);
            visits += round;
            candidates
                .iter()
                .for_each(|branch| self.search(branch.cell, visits));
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
                (width, round) = (width / 2, round * 2);
            }
        }
        candidates.first().map(|branch| branch.cell.into())
    }

    /// Simulates by way of a move until it has so many visits, counting those from the searches before.
    fn search(&mut self, cell: u16, visits: u32) {
        let (shape, mut path) = (self.judge.shape, Vec::new());
        while let Node::Open(open) = self.tree.root()
            && open
                .branches
                .iter()
                .any(|branch| branch.cell == cell && branch.visits < visits)
        {
            if self.tree.descend(shape, Some(cell), &mut path)
                && let Some(leaf) = path.last()
            {
                let verdict = self
                    .judge
                    .judge(&leaf.to.stones, Some(leaf.cell), PLAYOUT_ROUNDS);
                self.tree.add(leaf.to.stones, verdict);
            }
            self.tree.back_up(shape, &path);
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
    let (typical, best) = (
        mean(&|branch| branch.prior),
        tried().map(|it| it.value).fold(0.0, f32::max),
    );
    let weight = |branch: &Branch| {
        let value = if branch.visits > 0 {
            branch.value
        } else {
            typical
        };
        branch.prior * (value_weight(open, greed) * (value - best)).exp()
    };
    let total: f32 = open.branches.iter().map(weight).sum();
    let shares = open
        .branches
        .iter()
        .map(|it| (it.cell, (1e3 * weight(it) / total).round() as u16));
    (
        mean(&weight),
        shares.filter(|&(_, share)| share > 0).collect(),
    )
}
