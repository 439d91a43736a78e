//! The residual network that gives a position its move priors and winning chance, on a board of any
//! size.

mod file;
pub mod inputs;
mod kernel;
mod layer;
mod model;

#[cfg(test)]
pub use file::BadNetwork;
pub use file::{built_in, read};
pub use kernel::Kernel;
pub use model::{Activations, Network, Prediction};
