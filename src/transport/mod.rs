//! Moving bytes and envelopes: IMAP, SMTP, Maildir and sendmail.

mod courier;
mod fault;
mod maildir;
mod remote;
mod sendmail;

pub use courier::{Courier, Parcel, Unsent};
pub use fault::Fault;
pub use maildir::{Delivery, Maildir};
pub use remote::{Account, Credential, Imap, Listed, OAuth, Secret, Security, Smtp, Unfetched};
pub use sendmail::Sendmail;
