//! Finding commands in what people write, a line at a time and then the mail as a whole.
//!
//! A line is plainly a command only if all of it is one of the catalogue's spellings. Whatever else
//! is typed can add doubt, by its shape or by its words, and nothing takes a doubt away.

mod line;
mod mail;
#[cfg(test)]
mod tests;

pub use line::is_command;
pub use line::pbem::{may_hold_password, surely_holds_password};
pub use line::words::numbers_in;
pub use mail::{Known, MAX_COMMANDS, read, read_lines};
