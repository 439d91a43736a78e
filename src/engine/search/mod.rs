//! Looking ahead: the tree search, the solver, and the choice of a move in a proved position.
//! Callers reach all three through a [`Searcher`].

mod budget;
mod endgame;
mod mcts;
mod solver;
mod transposition;
mod tree;

use super::board::Stones;
use super::eval::{Evaluator, Judge};
use super::params;
use super::proof::Proof;
use crate::hex::{Cell, Size};
use endgame::Endgame;
use mcts::TreeSearch;
use solver::Solver;

pub use budget::Budget;
pub use mcts::SearchResult;
pub use tree::{Branch, Node, OpenNode, Tree};

/// A judge, a solver and a search tree for one size of board. What the solver proves carries over
/// from one call to the next.
pub struct Searcher<const W: usize> {
    pub judge: Judge<W>,
    /// How many simulations the tree searches have made.
    pub simulations: u64,
    solver: Solver<W>,
    tree: Option<Tree<W>>,
    tree_bytes: usize,
}

impl<const W: usize> Searcher<W> {
    pub fn new(size: Size, evaluator: Evaluator, seed: u64) -> Self {
        Searcher {
            judge: Judge::new(size, evaluator, seed),
            simulations: 0,
            solver: Solver::new(params::solver::MAX_BYTES),
            tree: None,
            tree_bytes: params::tree::MAX_BYTES,
        }
    }

    /// Sets the sizes of the tables.
    pub fn with_memory(self, tree_bytes: usize, solver_bytes: usize) -> Self {
        Searcher {
            solver: Solver::new(solver_bytes),
            tree_bytes,
            ..self
        }
    }

    /// Runs the tree search with a new tree.
    pub fn search(&mut self, stones: Stones<W>, budget: Budget) -> SearchResult<W> {
        self.tree = None;
        self.continue_search(stones, budget)
    }

    /// Runs the tree search, reusing whatever part of the last tree still applies.
    pub fn continue_search(&mut self, stones: Stones<W>, budget: Budget) -> SearchResult<W> {
        let verdict = self.judge.judge(&stones);
        let tree = match self.tree.take() {
            Some(mut tree) => {
                tree.reuse(&self.judge.shape, stones, verdict);
                tree
            }
            None => Tree::new(stones, verdict, self.tree_bytes),
        };
        let search = TreeSearch::new(tree, stones, budget);
        let result = search.run(&mut self.judge, &mut self.solver);
        self.simulations += search.simulations();
        self.tree = Some(search.into_tree());
        result
    }

    /// Runs the solver alone. Returns `None` if the budget runs out.
    pub fn solve(&mut self, stones: Stones<W>, budget: Budget) -> Option<Proof<W>> {
        self.solver.solve(&mut self.judge, &stones, &budget)
    }

    /// A winning move, or else the one that resists longest; `None` on a full board.
    pub fn proved_move(
        &mut self,
        stones: Stones<W>,
        proof: &Proof<W>,
        budget: Budget,
    ) -> Option<Cell> {
        let size = self.judge.shape.size;
        let mut endgame = Endgame {
            judge: &mut self.judge,
            solver: &mut self.solver,
            stones,
            budget,
        };
        endgame.best_move(proof).map(|cell| size.cell_at(cell))
    }
}
