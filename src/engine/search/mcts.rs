//! Monte Carlo tree search. It grows the tree on one thread or several, and gives the solver
//! regular turns.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::budget::Budget;
use super::solver::Solver;
use super::tree::{Branch, Node, PathEntry, Tree};
use crate::engine::board::Stones;
use crate::engine::eval::{Judge, Verdict};
use crate::engine::params::solver_turns::{
    FREE_CELLS_WHEN_EVEN, FREE_CELLS_WHEN_SURE, INTERVAL, MAX_WORK, WORK_PER_CELL,
};
use crate::engine::proof::Proof;

pub enum SearchResult<const W: usize> {
    Proved(Proof<W>),
    Likely {
        best: usize,
        value: f32,
        branches: Vec<Branch>,
    },
}

pub struct TreeSearch<const W: usize> {
    root: Stones<W>,
    budget: Budget,
    tree: Mutex<Tree<W>>,
    simulations: AtomicU64,
}

impl<const W: usize> TreeSearch<W> {
    /// `root` must be the root of `tree`.
    pub fn new(tree: Tree<W>, root: Stones<W>, budget: Budget) -> Self {
        TreeSearch {
            root,
            budget,
            tree: Mutex::new(tree),
            simulations: AtomicU64::new(1),
        }
    }

    pub fn run(&self, judge: &mut Judge<W>, solver: &mut Solver<W>) -> SearchResult<W> {
        std::thread::scope(|scope| {
            for _ in 1..self.budget.threads {
                let mut judge = judge.another();
                // If the system has no thread to spare, those that did start do the work.
                let _ = std::thread::Builder::new()
                    .spawn_scoped(scope, move || while self.simulate(&mut judge, INTERVAL) {});
            }
            while self.simulate(judge, INTERVAL) {
                if self.budget.use_solver {
                    self.solver_turn(judge, solver);
                }
            }
        });
        match self.tree().root() {
            Node::Proved(proof) => SearchResult::Proved(*proof),
            Node::Open(open) => SearchResult::Likely {
                best: open.best().expect("an open node has a move").cell.into(),
                value: open.value,
                branches: open.branches.clone(),
            },
        }
    }

    pub fn simulations(&self) -> u64 {
        self.simulations.load(Relaxed)
    }

    pub fn into_tree(self) -> Tree<W> {
        self.tree
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn tree(&self) -> MutexGuard<'_, Tree<W>> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Descends the tree up to `descents` times, and returns whether the search should go on.
    /// Judging a position is nearly all of the work, and happens outside the lock.
    fn simulate(&self, judge: &mut Judge<W>, descents: u64) -> bool {
        let mut path = Vec::new();
        for _ in 0..descents {
            let mut tree = self.tree();
            let done = self.simulations() >= self.budget.simulations || self.budget.is_spent(judge);
            if done || matches!(tree.root(), Node::Proved(_)) {
                return false;
            }
            if tree.descend(&judge.shape, None, &mut path)
                && let Some(leaf) = path.last()
            {
                self.simulations.fetch_add(1, Relaxed);
                drop(tree);
                let verdict = judge.judge(&leaf.to.stones);
                tree = self.tree();
                tree.add(leaf.to.stones, verdict);
            }
            tree.back_up(&judge.shape, &path);
        }
        true
    }

    /// The solver takes a turn at the move that the tree favours, and one at the position as a
    /// whole. A proof either ends the search or strikes out a move.
    fn solver_turn(&self, judge: &mut Judge<W>, solver: &mut Solver<W>) {
        let (favourite, to) = match self.tree().root() {
            Node::Open(open) if let Some(&best) = open.best() => {
                (best, open.must_play.after(&judge.shape, best.cell.into()))
            }
            _ => return,
        };
        let work = solver_work(favourite.value, judge.shape.free(&to.stones).len());
        if work == 0 {
            return;
        }
        let cell = usize::from(favourite.cell);
        let budget = self.budget.capped(judge, work / 3);
        if let Some(proof) = solver.solve(judge, &to.stones, &budget) {
            let mut tree = self.tree();
            tree.add(to.stones, Verdict::Proved(proof));
            tree.back_up(&judge.shape, &[PathEntry { cell, to }]);
        }
        let budget = self.budget.capped(judge, work);
        if let Some(proof) = solver.solve(judge, &self.root, &budget) {
            self.tree().add(self.root, Verdict::Proved(proof));
        }
    }
}

/// How many positions the solver gets in a turn: more as the board fills and as a lead grows.
fn solver_work(value: f32, free_cells: usize) -> u64 {
    let lead = (2.0 * value - 1.0).abs();
    let reach = FREE_CELLS_WHEN_EVEN + (FREE_CELLS_WHEN_SURE - FREE_CELLS_WHEN_EVEN) * lead;
    (WORK_PER_CELL * (reach - free_cells as f32)).min(MAX_WORK) as u64
}
