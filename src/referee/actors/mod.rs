//! How everyone but a player comes to `execute`. A player's mail comes through `intake`.

mod bot;
mod coach;
mod command_line;
mod single;
mod timers;
