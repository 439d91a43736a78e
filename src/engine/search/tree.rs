//! The search tree: which position to look at next, and what has been learned. Equal positions
//! share a node.

use super::transposition::{TableEntry, TranspositionTable};
use crate::engine::board::{Shape, Stones};
use crate::engine::eval::{Estimate, Verdict};
use crate::engine::params::tree::{
    CONFIDENCE_ERRORS, EXPLORATION, EXPLORATION_BASE, EXPLORATION_GROWTH, FIRST_PLAY_REDUCTION,
    HALVING_GAP, MAX_BRANCHES, PRIOR_POWER,
};
use crate::engine::proof::{Filled, MustPlay, Proof};

/// A move. Its value is the winning chance of the side that makes it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cell: u16,
    /// How many threads are searching below this move. Each counts as a lost visit, which steers
    /// other threads to other moves.
    virtual_losses: u16,
    pub visits: u32,
    pub prior: f32,
    pub value: f32,
}

impl Branch {
    pub fn new(cell: usize, prior: f32) -> Branch {
        Branch {
            cell: cell as u16,
            virtual_losses: 0,
            visits: 0,
            prior,
            value: 0.0,
        }
    }
}

/// A position that is not proved.
pub struct OpenNode<const W: usize> {
    pub must_play: MustPlay<W>,
    /// Best prior first.
    pub branches: Vec<Branch>,
    /// The value before any search.
    static_value: f32,
    /// The winning chance of the side to move.
    pub value: f32,
    visits: u32,
}

impl<const W: usize> OpenNode<W> {
    fn new(estimate: Estimate<W>) -> Self {
        let Estimate {
            odds,
            must_play,
            moves,
        } = estimate;
        let flattened = moves
            .iter()
            .take(MAX_BRANCHES)
            .map(|&(cell, prior)| Branch::new(cell, prior.powf(PRIOR_POWER)));
        let branches = flattened.collect();
        let value = 1.0 / (1.0 + (-odds).exp());
        OpenNode {
            must_play,
            branches,
            static_value: value,
            value,
            visits: 1,
        }
    }

    /// PUCT: the value so far, plus a bonus that follows the prior and shrinks with visits.
    fn choose(&mut self) -> Option<&mut Branch> {
        let mut priors = 0.0;
        let mut tried = 0.0;
        for branch in &self.branches {
            priors += branch.prior;
            tried += if branch.visits > 0 { branch.prior } else { 0.0 };
        }
        // In a lopsided position values lie close together, and the bonus must not drown them.
        let spread = (4.0 * self.value * (1.0 - self.value)).max(0.01).sqrt();
        let untried = self.value - FIRST_PLAY_REDUCTION * spread * (tried / priors).sqrt();
        let exploration =
            EXPLORATION + EXPLORATION_GROWTH * (self.visits as f32 / EXPLORATION_BASE).ln_1p();
        let bonus = exploration * spread * (self.visits as f32).sqrt() / priors;
        let score = |branch: &Branch| {
            let visits = branch.visits as f32;
            let virtual_losses = f32::from(branch.virtual_losses);
            let value = if branch.visits == 0 {
                untried
            } else {
                branch.value
            };
            value * (visits + 1.0) / (visits + 1.0 + virtual_losses)
                + bonus * branch.prior / (1.0 + visits + virtual_losses)
        };
        self.branches
            .iter_mut()
            .map(|it| (score(it), it))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|it| it.1)
    }

    /// Recomputes the value as a weighted mean over the remaining moves, so that a refuted move has
    /// no more influence.
    fn revalue(&mut self) {
        let mut total = self.static_value;
        let mut weights = 1.0;
        let mut visits = 1;
        let best = self.best().map_or(0.0, |branch| branch.value);
        for branch in &self.branches {
            let weight =
                branch.visits as f32 / (1.0 + (best - branch.value).max(0.0) / HALVING_GAP);
            total += weight * branch.value;
            weights += weight;
            visits += branch.visits;
        }
        self.value = total / weights;
        self.visits = visits;
    }

    /// Drops the moves that are now refuted, and takes in others if none is left.
    fn drop_refuted(&mut self) {
        let left = self.must_play.moves();
        self.branches.retain(|branch| left.has(branch.cell.into()));
        if self.branches.is_empty() {
            // The table counts a node's memory once, so the list must not grow.
            let room = self.branches.capacity();
            self.branches
                .extend(left.iter().take(room).map(|cell| Branch::new(cell, 1.0)));
        }
    }

    fn branch_mut(&mut self, cell: usize) -> Option<&mut Branch> {
        self.branches
            .iter_mut()
            .find(|branch| usize::from(branch.cell) == cell)
    }

    /// The move with the best lower confidence bound, or the best prior if none has been tried.
    pub fn best(&self) -> Option<&Branch> {
        let spread = (self.value * (1.0 - self.value)).sqrt();
        let lower_bound = |branch: &Branch| match branch.visits {
            0 => branch.prior - 10.0,
            visits => branch.value - CONFIDENCE_ERRORS * spread / (visits as f32).sqrt(),
        };
        self.branches
            .iter()
            .max_by(|a, b| lower_bound(a).total_cmp(&lower_bound(b)))
    }
}

pub enum Node<const W: usize> {
    Proved(Proof<W>),
    Open(OpenNode<W>),
}

impl<const W: usize> TableEntry for Node<W> {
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
pub struct PathEntry<const W: usize> {
    pub cell: usize,
    pub to: Filled<W>,
}

pub struct Tree<const W: usize> {
    root: Stones<W>,
    nodes: TranspositionTable<W, Node<W>>,
}

impl<const W: usize> Tree<W> {
    pub fn new(root: Stones<W>, verdict: Verdict<W>, max_bytes: usize) -> Self {
        let mut tree = Tree {
            root,
            nodes: TranspositionTable::new(max_bytes),
        };
        tree.add(root, verdict);
        tree
    }

    pub fn root(&self) -> &Node<W> {
        self.nodes
            .get(&self.root)
            .expect("the root is never dropped")
    }

    /// Makes another position the root, and keeps all nodes.
    pub fn move_root(&mut self, root: Stones<W>, verdict: Verdict<W>) {
        self.root = root;
        self.add(root, verdict);
    }

    /// Like [`Self::move_root`], for a position as it is on the board. The tree knows it only with
    /// its inferior cells filled, so the new root takes its moves' visits from the nodes below.
    pub fn reuse(&mut self, shape: &Shape<W>, root: Stones<W>, verdict: Verdict<W>) {
        self.nodes.keep_only_after(&root);
        let Verdict::Open(estimate) = verdict else {
            return self.move_root(root, verdict);
        };
        self.root = root;
        if self.nodes.get(&root).is_some() {
            return;
        }
        let mut open = OpenNode::new(estimate);
        for branch in &mut open.branches {
            let after = open.must_play.after(shape, branch.cell.into());
            if let Some(Node::Open(below)) = self.nodes.get(&after.stones) {
                branch.visits = below.visits;
                branch.value = 1.0 - below.value;
            }
        }
        open.revalue();
        self.nodes.insert(root, Node::Open(open), Some(&root));
    }

    /// Fills `path` with the moves to the next position to look at, and returns whether that
    /// position needs judging. `first`, if given, forces the first move.
    pub fn descend(
        &mut self,
        shape: &Shape<W>,
        mut first: Option<u16>,
        path: &mut Vec<PathEntry<W>>,
    ) -> bool {
        path.clear();
        let mut stones = self.root;
        let mut visits_by_this_way = u32::MAX;
        loop {
            let open = match self.nodes.get_mut(&stones) {
                None => return true,
                Some(Node::Open(open)) if open.visits <= visits_by_this_way => open,
                // It is proved, or has been searched more deeply by way of another order of moves.
                Some(_) => return false,
            };
            let branch = match first.take() {
                Some(cell) => open.branch_mut(cell.into()),
                None => open.choose(),
            };
            let Some(branch) = branch else { return false };
            visits_by_this_way = branch.visits.saturating_add(branch.virtual_losses.into());
            branch.virtual_losses += 1;
            let cell = usize::from(branch.cell);
            let to = open.must_play.after(shape, cell);
            stones = to.stones;
            path.push(PathEntry { cell, to });
        }
    }

    /// Adds a node. A proof replaces any existing node for the position, and an estimate does not.
    pub fn add(&mut self, stones: Stones<W>, verdict: Verdict<W>) {
        let node = match verdict {
            Verdict::Proved(proof) => Node::Proved(proof),
            Verdict::Open(_) if self.nodes.get(&stones).is_some() => return,
            Verdict::Open(estimate) => Node::Open(OpenNode::new(estimate)),
        };
        self.nodes.insert(stones, node, Some(&self.root));
    }

    /// Carries values and proofs from the end of `path` up to the root.
    pub fn back_up(&mut self, shape: &Shape<W>, path: &[PathEntry<W>]) {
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
            if let Some(branch) = open.branch_mut(step.cell) {
                branch.virtual_losses = branch.virtual_losses.saturating_sub(1);
                if let Some(Ok(value)) = below {
                    branch.visits = branch.visits.saturating_add(1);
                    branch.value = 1.0 - value;
                }
            }
            if let Some(Err(proof)) = below {
                if let Some(proof) = open
                    .must_play
                    .take_child_proof(shape, step.cell, &step.to, &proof)
                {
                    self.add(stones, Verdict::Proved(proof));
                    continue;
                }
                open.drop_refuted();
            }
            open.revalue();
        }
    }
}
