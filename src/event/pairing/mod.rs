//! What is to happen next in a season.

pub(super) mod knockout;
mod openings;
mod round_robin;
mod step;
mod swiss;

pub use step::{Step, next_step};
