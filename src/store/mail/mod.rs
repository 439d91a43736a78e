//! The tables of mail that comes in and goes out.

mod backoff;
mod failing;
mod failure;
mod held;
mod inbox;
mod key;
mod outbox;
mod queue;
mod thread;
mod turns;
mod unfetched;
mod unwritten;

pub use backoff::Backoff;
pub use failure::{RetryCause, TriedMail};
pub use held::{Held, HeldAdminCommand, HeldCommands};
pub use inbox::{MailboxCursor, ReceivedMail};
pub use key::{ShownPosition, StoredKey};
pub use outbox::{Postage, Priority, QuotaRequest};
pub use queue::QueueEntry;
pub use thread::Thread;
pub(super) use turns::stopped_clocks;
pub use unfetched::UnfetchedMail;
