//! What can be proved of one position without a search: connections, inferior cells, and from them
//! the result or the moves that are left.

mod carriers;
mod connections;
pub mod inferior;
mod must_play;
mod prover;
pub mod regions;

pub use connections::Connections;
pub use inferior::Filled;
pub use must_play::{MustPlay, Proof};
pub use prover::Prover;
