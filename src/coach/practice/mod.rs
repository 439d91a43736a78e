//! Puzzles and lessons. Each has an exercise, which the pupil plays out against the solver.

mod attempt;
pub(super) mod board_line;
pub(super) mod edge_template;
pub(super) mod exercise;
mod lesson;
mod puzzle;
pub mod puzzle_maker;

pub use attempt::{Attempt, Source};
pub use exercise::Ruling;
pub use lesson::{Lesson, Part};
pub use puzzle::{Grade, Puzzle};
