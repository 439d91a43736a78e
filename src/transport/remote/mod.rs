//! Mail servers on the network, and logging in to them.

mod account;
mod imap;
mod oauth;
mod secret;
mod smtp;

pub use account::{Account, Credential, Security};
pub use imap::{Imap, Listed, Unfetched};
pub use oauth::OAuth;
pub use secret::Secret;
pub use smtp::Smtp;
