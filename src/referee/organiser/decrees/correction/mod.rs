//! Changing the result of a finished game, and all that has followed from it.

mod ratings;
mod result;
mod rungs;

pub use ratings::rework_ratings;
pub use result::{correct, rate_again};
