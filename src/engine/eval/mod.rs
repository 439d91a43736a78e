//! Estimates a position that is not proved: a prior for each move, and a winning chance.

mod circuit;
mod evaluator;
mod judge;
pub mod network;
mod playout;
mod two_distance;

pub use evaluator::{EvaluationRequest, Evaluator};
pub use judge::{Estimate, Judge, Verdict};
