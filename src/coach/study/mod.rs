//! Questions about a game or a record, and their answers.

mod advice;
mod analysed_game;
mod critique;
mod first_stone;
mod idea;
mod openings;
mod question;
mod review;

pub use advice::Advice;
pub use critique::Critique;
pub use first_stone::FirstStone;
pub use idea::{Effort, Idea};
pub use openings::OpeningMap;
pub use question::Question;
pub use review::{Highlight, Review};
