//! The tables of incoming and outgoing mail.

mod failed_mail;
mod failing_addresses;
mod held;
mod inbox;
mod keys;
mod outbox;
mod pruning;
mod queue;
mod servers;
mod threads;
mod turns;

pub use failed_mail::{RetryCause, TriedMail};
pub use held::{Held, HeldAdminCommand, HeldCommands, HeldImport};
pub use inbox::ReceivedMail;
pub use keys::{ShownPosition, StoredKey};
pub use outbox::{Postage, Priority, QuotaRequest};
pub use queue::QueueEntry;
pub use servers::{Backoff, MailboxCursor, UnfetchedMail};
pub use threads::Thread;
pub(super) use turns::stopped_clocks;
