//! Looking at a club's games and mail, and stepping in.

pub mod admin;
pub mod deliver;
pub mod import;
pub mod listing;
pub mod queue;
pub mod records;
mod table;
