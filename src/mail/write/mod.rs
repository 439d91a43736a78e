//! A letter to the bytes of a mail.

mod compose;
mod dkim;
mod sender;
mod tap;

pub use compose::{Attached, Outgoing, picture_id};
pub use dkim::Signer;
pub use sender::Sender;
pub use tap::Taps;
