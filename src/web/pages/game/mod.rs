//! The list of games, and one game.

mod captions;
mod list;
mod picture;
mod viewer;

pub use list::{GameList, Games};
pub use viewer::Viewer;
