//! A player's dealings with the other people in the club, outside games.

mod blocks;
mod directory;
mod reports;

pub use blocks::{block, unblock};
pub use directory::{list_players, show_player};
pub use reports::write_to_organisers;
