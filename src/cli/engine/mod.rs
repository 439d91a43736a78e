//! The engine on its own: as a GTP program, in matches, in benchmarks and in training.

pub mod arena;
pub mod bench;
mod dial;
pub mod gtp;
pub mod learn;
mod progress;
mod self_play;
