//! The letters that a transaction writes, and how they become mail at its end.

mod drafts;
mod envelope;
mod game_mail;
mod gathering;
mod introduction;
mod queue;
mod unwritten;

pub use drafts::Outbox;
pub use envelope::Cause;
pub use queue::{queue, send_to_organisers};
pub use unwritten::write_letters;
