//! Mail servers on the network, and logging in to them.

mod account;
mod imap;
mod imap_login;
mod oauth;
mod secret;
mod smtp;

pub use account::{Account, Credential, Security};
pub use imap::{Imap, Listed};
pub use oauth::OAuth;
pub use secret::Secret;
pub use smtp::Smtp;
