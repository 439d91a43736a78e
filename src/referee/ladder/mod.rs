//! The club's ladder. A challenge is a way to start a game, and so is in `games`.

mod obstacles;
mod rungs;
mod standings;
mod tending;

pub use obstacles::*;
pub use rungs::*;
pub use standings::*;
pub use tending::*;
