//! Moving a club in. An import is all or nothing, and doing it again changes nothing.

mod games;
mod members;
mod run;
mod summary;

pub use games::PastGame;
pub use run::{Import, import};
