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
pub use queue::{queue, send_to_organisers};
pub use unwritten::write_letters;
pub use writing::Outbox;
