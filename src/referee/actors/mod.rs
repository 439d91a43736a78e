//! How everyone but a player comes to `execute`. A player's mail comes through `intake`.

mod bot;
mod coach;
mod command_line;
mod single;
mod timers;

pub use single::execute_and_queue;
