//! Makes the engine's built-in tables and the network's training data, from its own play.

mod chances;
mod gumbel;
pub(super) mod openings;
mod record;
mod samples;
mod self_play;
mod stream;
mod workload;

pub use chances::chances;
pub use openings::{opening_count, openings};
pub use samples::samples;
pub use self_play::{SelfPlay, games};
pub use stream::Stream;
pub use workload::{Workload, in_parallel};
