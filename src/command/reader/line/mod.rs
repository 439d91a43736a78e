//! One line at a time.

pub mod doubt;
pub mod fold;
pub mod guess;
pub mod moves;
mod parse;
pub mod pbem;
pub mod words;

pub use parse::{Line, command_word, is_command, numbered, parse, said};
