//! The search of self-play. Its root follows Danihelka and others' Gumbel method, which improves a
//! policy with few simulations.

use std::collections::HashMap;

use rand::prelude::*;

use crate::engine::board::Stones;
use crate::engine::eval::{Judge, Verdict};
use crate::engine::params::self_play::{CANDIDATES, TREE_BYTES};
use crate::engine::search::{Branch, Node, OpenNode, Tree};

pub struct GumbelSearch<const W: usize> {
    pub judge: Judge<W>,
    pub tree: Tree<W>,
    /// What a whole win adds to the logarithm of a move's prior, in an even position.
    pub greed: f32,
    /// What the judge said of the positions that the game may go on to.
    verdicts: HashMap<Stones<W>, Verdict<W>>,
}

/// The visits for each move of a full search's first round, if it is to make so many simulations.
pub fn first_round(simulations: u32) -> u32 {
    (simulations / (CANDIDATES as u32 * CANDIDATES.ilog2())).max(1)
}

impl<const W: usize> GumbelSearch<W> {
    pub fn new(judge: Judge<W>, root: Stones<W>, verdict: Verdict<W>, greed: f32) -> Self {
        GumbelSearch {
            judge,
            tree: Tree::new(root, verdict, TREE_BYTES),
            greed,
            verdicts: HashMap::new(),
        }
    }

    /// Goes on from the position that the move `last` leads to, and returns the judge's verdict.
    pub fn move_root(&mut self, root: Stones<W>) -> Verdict<W> {
        let known = self.verdicts.remove(&root);
        let verdict = known.unwrap_or_else(|| self.judge.judge(&root));
        self.tree.move_root(root, verdict.clone());
        verdict
    }

    /// Draws `width` candidates from the priors, and gives each `round` visits. Then it drops the
    /// worse half and doubles the round, until one is left. `None` if the position is proved.
    pub fn choose(
        &mut self,
        mut width: usize,
        mut round: u32,
        rng: &mut SmallRng,
    ) -> Option<usize> {
        let Node::Open(open) = self.tree.root() else {
            return None;
        };

        let gumbel = |_| -(-rng.random::<f32>().max(1e-9).ln()).ln();
        let noise: Vec<f32> = (0..self.judge.shape.size.area()).map(gumbel).collect();
        let noisy_logit = |branch: &Branch| noise[usize::from(branch.cell)] + branch.prior.ln();
        let mut candidates = open.branches.clone();
        candidates.sort_by(|a, b| noisy_logit(b).total_cmp(&noisy_logit(a)));
        let mut visits = 0;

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
            let score = |branch: &Branch| {
                noisy_logit(branch) + value_weight(open, self.greed) * branch.value
            };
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
                let verdict = self.judge.judge(&leaf.to.stones);
                self.verdicts.insert(leaf.to.stones, verdict.clone());
                self.tree.add(leaf.to.stones, verdict);
            }
            self.tree.back_up(&self.judge.shape, &path);
        }
    }
}

/// In a lopsided position values lie close together, and a small difference says more.
fn value_weight<const W: usize>(open: &OpenNode<W>, greed: f32) -> f32 {
    greed / (4.0 * open.value * (1.0 - open.value)).max(0.1).sqrt()
}

/// The priors as the moves' values correct them, and the position's value under them.
pub fn improved_policy<const W: usize>(open: &OpenNode<W>, greed: f32) -> (f32, Vec<(u16, u16)>) {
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
