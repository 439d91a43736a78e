//! The list of players, and one player.

mod chart;
mod list;
mod page;

pub use list::Players;
pub use page::PlayerPage;
