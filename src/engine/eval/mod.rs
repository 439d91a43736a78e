//! Estimates a position that is not proved: a prior for each move, and a winning chance.

mod circuit;
mod evaluator;
pub mod inputs;
mod judge;
mod playout;
mod two_distance;

pub use evaluator::{EvaluationRequest, Evaluator};
pub use judge::{Estimate, Judge, Verdict};
