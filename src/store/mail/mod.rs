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
pub use failure::{Delay, Tried};
pub use held::{Held, HeldAdminCommand, HeldCommands};
pub use inbox::{MailboxCursor, Received};
pub use key::{Shown, StoredKey};
pub use outbox::{Claim, Postage, Priority};
pub use queue::Trouble;
pub use thread::Thread;
pub(super) use turns::standing_clocks;
pub use unfetched::Awaited;
