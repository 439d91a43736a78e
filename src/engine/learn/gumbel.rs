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
    /// How strongly values override priors: in an even position, a difference of 1 in a move's
    /// value adds this much to the logarithm of its prior.
    pub greed: f32,
    /// The verdicts on the positions searched so far, so that the next root need not be judged
    /// again.
    verdicts: HashMap<Stones<W>, Verdict<W>>,
}

/// How many visits each candidate gets in the first round, so that a full search makes about
/// `simulations` in all.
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

    /// Makes `root` the position to search, and returns the judge's verdict on it.
    pub fn move_root(&mut self, root: Stones<W>) -> Verdict<W> {
        let known = self.verdicts.remove(&root);
        let verdict = known.unwrap_or_else(|| self.judge.judge(&root));
        self.tree.move_root(root, verdict.clone());
        verdict
    }

    /// Chooses a move by sequential halving. It draws `width` candidates from the priors and gives
    /// each `round` visits. Then it drops the worse half and doubles the round, until one is left.
    /// Returns `None` if the position is proved.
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

    /// Runs simulations that begin with `cell` until that move has `visits` visits, counting those
    /// from earlier searches.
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

/// The weight of a move's value against its prior. It is larger in a lopsided position, where all
/// values lie close together and a small difference says more.
fn value_weight<const W: usize>(open: &OpenNode<W>, greed: f32) -> f32 {
    greed / (4.0 * open.value * (1.0 - open.value)).max(0.1).sqrt()
}

/// The training targets of a position: its value, and its priors corrected by the values that the
/// search found, in thousandths.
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
