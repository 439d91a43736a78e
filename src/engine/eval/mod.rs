//! Evaluates one position without a search. If it cannot be proved, the network gives a prior for
//! each move and a winning chance. The circuit, the two-distance and the playouts are its inputs.

mod circuit;
mod evaluator;
pub mod inputs;
mod judge;
mod playout;
mod two_distance;

pub use evaluator::{EvaluationRequest, Evaluator};
pub use judge::{Estimate, Judge, Verdict};
