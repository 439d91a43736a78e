//! What follows when a mail is refused, bounces or is stopped: for that mail in `rejections`, and
//! for its reader in `unreachable`.

mod notices;
mod rejections;
pub mod unreachable;

pub use notices::tell_of_return;
pub use rejections::{Reach, record_rejection, unrate_loss_on_time};
