//! The lines of a mail together.

mod chat;
mod guesses;
mod neighbours;
mod reader;
mod run_on;
mod source;
mod unwrap;

pub use reader::{Known, MAX_COMMANDS, read, read_lines};
