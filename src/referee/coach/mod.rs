//! The coach's side of the club: taking questions, setting exercises, and sending what it found.

mod exercises;
pub mod fair_play;
mod questions;
mod reports;

pub use exercises::*;
pub use questions::*;
pub use reports::*;
