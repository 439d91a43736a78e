//! hexpost from the outside: stories over real MIME, the command line, and real mail servers.

mod bot_games;
mod command_line;
mod faults;
mod gtp;
mod limits;
mod machines;
mod reading;
mod real_servers;
mod support;
mod trust;
