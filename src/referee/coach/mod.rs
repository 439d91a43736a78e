//! The coach's rules: which questions it takes, its puzzles and lessons, and the mail with its
//! answers.

mod conversation;
mod exercises;
pub mod fair_play;
mod questions;
mod reports;

pub use conversation::*;
pub use exercises::*;
pub use questions::*;
pub use reports::*;
