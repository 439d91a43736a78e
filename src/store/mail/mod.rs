//! The tables of mail that comes in and goes out.

mod inbox;
mod key;
mod outbox;
mod queue;
mod thread;

pub use inbox::{MailboxCursor, Received};
pub use key::{Held, KeyRecord, Shown};
pub use outbox::{Priority, Queued};
pub use queue::Trouble;
pub use thread::Thread;
