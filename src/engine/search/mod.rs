//! Looking ahead: the tree search, the solver, and the choice of a move in a proved position.

mod budget;
mod endgame;
mod mcts;
mod searcher;
mod solver;
mod transposition;
mod tree;

pub use budget::Budget;
pub use mcts::SearchResult;
pub use searcher::Searcher;
pub use tree::{Branch, Node, Open, Tree};
