//! The letters that a transaction writes, and how they become mail at its end.

mod draft;
mod envelope;
mod game_mail;
mod gathering;
mod introduction;
mod queue;
mod unwritten;
mod writing;

pub use draft::{Class, Extra, Purpose, Question};
pub use envelope::Cause;
pub use queue::{prepare, take_bundles};
pub use unwritten::take_back;
pub use writing::Outbox;
