//! The Hex engine. It takes a position and a budget, and returns a move, an analysis or a proof.
//! docs/engine.md describes its methods.
//!
//! Each folder uses only those before it: `board`, `proof`, `kernel`, `network`, `eval`, `search`,
//! `levels`, `learn`. `params` has the constants that tune them.

mod analysis;
pub mod bench;
mod board;
mod eval;
mod kernel;
pub mod learn;
mod levels;
mod links;
mod network;
mod params;
mod proof;
mod search;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Solution, analyse, analyse_for, priors, prove, solve, winning_moves};
pub use board::{EdgeTemplate, Grid, Position, TEMPLATES, carrier_steps};
pub use eval::Evaluator;
pub use levels::{
    MoveOptions, OpeningValue, SearchMemory, choose, choose_with, dial_share, distance_map,
    fair_openings, is_quick, opening_move, stones_needed,
};
pub use links::{End, Links};
