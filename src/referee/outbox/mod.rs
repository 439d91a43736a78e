//! The letters that a transaction writes, and how they become mail at its end.
//!
//! Rules write drafts to the [`Outbox`]. `queue` addresses each draft, and `game_mail` decides
//! whether one about a game goes out now. `envelope` words the mail, draws its board and stores it
//! for sending.

mod coach_thread;
mod draft;
mod envelope;
mod game_mail;
mod gathering;
mod introduction;
mod queue;
mod unwritten;
mod writing;

pub use draft::{Class, Draft, Extra, Purpose, Question};
pub use envelope::Cause;
pub use queue::{prepare, take_bundles};
pub use unwritten::take_back;
pub use writing::Outbox;
