//! The club's ladders. A challenge is a way to start a game, and so is in `games`.

mod lookup;
mod obstacles;
mod rungs;
mod standings;
mod tending;

pub use lookup::*;
pub use obstacles::*;
pub use rungs::*;
pub use standings::*;
pub use tending::*;
