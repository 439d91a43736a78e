//! The search tree: which position to look at next, and what has been learned. Equal positions share a node.

use super::inferior::Filled;
use super::judge::{Estimate, Verdict};
use super::proof::{MustPlay, Proof};
use super::shape::{Shape, Stones};
use super::table::{Stored, Table};
use super::weights::chance;

/// A node starts with no more moves than this. The others come in if these are all refuted.
const WIDTH: usize = 48;
/// Priors are flattened by this power, because the search must be able to overrule them.
const PRIOR_POWER: f32 = 0.8;
/// How much worse than its position an untried move is taken to be, once the likely ones have been tried.
const UNTRIED_PENALTY: f32 = 0.3;
/// Exploration grows by this much with the logarithm of the visits, counted in so many.
const WIDENING: (f32, f32) = (0.3, 500.0);
/// A move that is this much worse than the best counts half in its position's value.
const HALVING_GAP: f32 = 0.1;
/// How many standard errors are taken off a move's value before it is trusted.
const CAUTION: f32 = 1.5;

/// A move. Its value is the winning chance of the side that makes it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cell: u16,
    /// Threads that are below it now. Each counts as a lost visit, which spreads them out.
    busy: u16,
    pub visits: u32,
    pub prior: f32,
    pub value: f32,
}

impl Branch {
    pub fn new(cell: usize, prior: f32) -> Branch {
        Branch {
            cell: cell as u16,
            busy: 0,
            visits: 0,
            prior,
            value: 0.0,
        }
    }
}

pub struct Open<const W: usize> {
    pub must_play: MustPlay<W>,
    /// Best prior first.
    pub branches: Vec<Branch>,
    first_guess: f32,
    /// The winning chance of the side to move.
    pub value: f32,
    visits: u32,
}

impl<const W: usize> Open<W> {
    fn new(
        Estimate {
            odds,
            must_play,
            moves,
        }: Estimate<W>,
    ) -> Self {
        let flattened = moves
            .iter()
            .take(WIDTH)
            .map(|&(cell, prior)| Branch::new(cell, prior.powf(PRIOR_POWER)));
        let (branches, value) = (flattened.collect(), chance(odds));
        Open {
            must_play,
            branches,
            first_guess: value,
            value,
            visits: 1,
        }
    }

    /// PUCT: the value so far, plus a bonus that follows the prior and shrinks with visits.
    fn choose(&mut self, exploration: f32) -> Option<&mut Branch> {
        let (mut priors, mut tried) = (0.0, 0.0);
        for branch in &self.branches {
            priors += branch.prior;
            tried += if branch.visits > 0 { branch.prior } else { 0.0 };
        }
        // In a lopsided position values lie close together, and the bonus must not drown them.
        let spread = (4.0 * self.value * (1.0 - self.value)).max(0.01).sqrt();
        let untried = self.value - UNTRIED_PENALTY * spread * (tried / priors).sqrt();
        let exploration = exploration + WIDENING.0 * (self.visits as f32 / WIDENING.1).ln_1p();
        let bonus = exploration * spread * (self.visits as f32).sqrt() / priors;
        let score = |branch: &Branch| {
            let (visits, busy) = (branch.visits as f32, f32::from(branch.busy));
            let value = if branch.visits == 0 {
                untried
            } else {
                branch.value
            };
            value * (visits + 1.0) / (visits + 1.0 + busy)
                + bonus * branch.prior / (1.0 + visits + busy)
        };
        self.branches
            .iter_mut()
            .map(|it| (score(it), it))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|it| it.1)
    }

    /// Averages over the moves that are left, so that a refuted move leaves no trace.
    fn revalue(&mut self) {
        let (mut total, mut weights, mut visits) = (self.first_guess, 1.0, 1);
        let best = self.best().map_or(0.0, |branch| branch.value);
        for branch in &self.branches {
            let weight =
                branch.visits as f32 / (1.0 + (best - branch.value).max(0.0) / HALVING_GAP);
            total += weight * branch.value;
            weights += weight;
            visits += branch.visits;
        }
        (self.value, self.visits) = (total / weights, visits);
    }

    /// The move whose value is best after a discount for having few visits.
    pub fn best(&self) -> Option<&Branch> {
        let spread = (self.value * (1.0 - self.value)).sqrt();
        let sure = |branch: &Branch| match branch.visits {
            0 => branch.prior - 10.0,
            visits => branch.value - CAUTION * spread / (visits as f32).sqrt(),
        };
        self.branches
            .iter()
            .max_by(|a, b| sure(a).total_cmp(&sure(b)))
    }
}

pub enum Node<const W: usize> {
    Proved(Proof<W>),
    Open(Open<W>),
}

impl<const W: usize> Stored for Node<W> {
    fn heap_bytes(&self) -> usize {
        match self {
            Node::Proved(_) => 0,
            Node::Open(open) => {
                open.branches.capacity() * size_of::<Branch>() + MustPlay::<W>::HEAP_BYTES
            }
        }
    }

    fn work(&self) -> u64 {
        match self {
            Node::Proved(_) => 1,
            Node::Open(open) => open.visits.into(),
        }
    }
}

/// A move on the way down, and the position that it leads to.
pub struct Step<const W: usize> {
    pub cell: usize,
    pub to: Filled<W>,
}

pub struct Tree<const W: usize> {
    root: Stones<W>,
    nodes: Table<W, Node<W>>,
    exploration: f32,
}

impl<const W: usize> Tree<W> {
    pub fn new(root: Stones<W>, verdict: Verdict<W>, exploration: f32, most_bytes: usize) -> Self {
        let mut tree = Tree {
            root,
            nodes: Table::new(most_bytes),
            exploration,
        };
        tree.add(root, verdict);
        tree
    }

    pub fn root(&self) -> &Node<W> {
        self.nodes
            .get(&self.root)
            .expect("the root is never dropped")
    }

    /// Goes on from another position, with all that is known.
    pub fn move_root(&mut self, root: Stones<W>, verdict: Verdict<W>) {
        self.root = root;
        self.add(root, verdict);
    }

    /// Fills `path` with the way to the next position to look at, and says whether it needs judging.
    /// `first` settles the first move.
    pub fn descend(
        &mut self,
        shape: &Shape<W>,
        mut first: Option<u16>,
        path: &mut Vec<Step<W>>,
    ) -> bool {
        path.clear();
        let (mut stones, mut visits_by_this_way) = (self.root, u32::MAX);
        loop {
            let open = match self.nodes.get_mut(&stones) {
                None => return true,
                Some(Node::Open(open)) if open.visits <= visits_by_this_way => open,
                // It is proved, or has been searched more deeply by way of another order of moves.
                Some(_) => return false,
            };
            let branch = match first.take() {
                Some(cell) => open.branches.iter_mut().find(|branch| branch.cell == cell),
                None => open.choose(self.exploration),
            };
            let Some(branch) = branch else { return false };
            visits_by_this_way = branch.visits.saturating_add(branch.busy.into());
            branch.busy += 1;
            let cell = usize::from(branch.cell);
            let to = open.must_play.after(shape, cell);
            stones = to.stones;
            path.push(Step { cell, to });
        }
    }

    /// A proof replaces what was known of a position. An estimate does not.
    pub fn add(&mut self, stones: Stones<W>, verdict: Verdict<W>) {
        let node = match verdict {
            Verdict::Proved(proof) => Node::Proved(proof),
            Verdict::Open(_) if self.nodes.get(&stones).is_some() => return,
            Verdict::Open(estimate) => Node::Open(Open::new(estimate)),
        };
        self.nodes.insert(stones, node, Some(&self.root));
    }

    /// Carries values and proofs from the end of `path` up to the root.
    pub fn back_up(&mut self, shape: &Shape<W>, path: &[Step<W>]) {
        for (depth, step) in path.iter().enumerate().rev() {
            let stones = depth
                .checked_sub(1)
                .map_or(self.root, |above| path[above].to.stones);
            let below = self.nodes.get(&step.to.stones).map(|node| match node {
                Node::Proved(proof) => Err(*proof),
                Node::Open(open) => Ok(open.value),
            });
            let Some(Node::Open(open)) = self.nodes.get_mut(&stones) else {
                continue;
            };
            if let Some(branch) = open
                .branches
                .iter_mut()
                .find(|branch| usize::from(branch.cell) == step.cell)
            {
                branch.busy = branch.busy.saturating_sub(1);
                if let Some(Ok(value)) = below {
                    (branch.visits, branch.value) = (branch.visits.saturating_add(1), 1.0 - value);
                }
            }
            if let Some(Err(proof)) = below {
                if let Some(proof) = open.must_play.learn(shape, step.cell, &step.to, &proof) {
                    self.add(stones, Verdict::Proved(proof));
                    continue;
                }
                let left = open.must_play.moves();
                open.branches.retain(|branch| left.has(branch.cell.into()));
                if open.branches.is_empty() {
                    let room = open.branches.capacity();
                    open.branches
                        .extend(left.iter().take(room).map(|cell| Branch::new(cell, 1.0)));
                }
            }
            open.revalue();
        }
    }
}
