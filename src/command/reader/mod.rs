//! Finding commands in what people write, a line at a time and then the mail as a whole.

mod fold;
mod line;
mod mail;
mod moves;
mod pbem;
#[cfg(test)]
mod tests;

pub use line::is_command;
pub use mail::{MAX_COMMANDS, Text, read};
pub use pbem::{may_hold_password, surely_holds_password};
