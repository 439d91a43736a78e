//! Reading a mailbox by IMAP, behind a blocking interface with a deadline on every call.

mod folders;
mod login;
mod mails;
mod session;

pub use mails::{Listed, Unfetched};
pub use session::Imap;
