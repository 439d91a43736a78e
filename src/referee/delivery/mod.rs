//! What happens when a mail is refused, bounces or is stopped. `rejections` decides about that one
//! mail, and `unreachable` about the person it was for.

mod notices;
mod rejections;
pub mod unreachable;

pub use notices::{HowToMove, HowToRemove, tell_of_return};
pub use rejections::{Reach, record_rejection, unrate_loss_on_time};
