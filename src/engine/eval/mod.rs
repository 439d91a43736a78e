//! Estimates a position that is not proved: a prior for each move, and a winning chance.

mod circuit;
mod evaluator;
mod evidence;
mod judge;
pub mod network;
pub mod plain;
mod playout;
pub mod remote;
mod two_distance;

pub use evaluator::Evaluator;
pub use judge::{Estimate, Judge, Verdict};
pub use plain::chance;
