//! The plain model: log-linear, on the same evidence as the network. `--network none` selects it.

mod features;
mod pattern;
mod weights;

#[cfg(test)]
pub use features::MOVE_TABLES;
pub use features::{MoveFeatures, PositionFeatures};
pub use weights::{Weights, chance};
