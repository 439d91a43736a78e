//! Moving mail in and out, by IMAP, SMTP, Maildir or sendmail. A mail is only bytes here.

mod account;
mod courier;
mod fault;
mod imap;
mod maildir;
mod oauth;
mod sendmail;
mod smtp;
mod stop;

pub use account::{Account, Credential, Secret, Security};
pub use courier::{Courier, Parcel, SendError};
pub use fault::Fault;
pub use imap::{FetchError, Imap, ListedMail};
pub use maildir::{Maildir, MaildirCourier};
pub use oauth::OAuth;
pub use sendmail::{Sendmail, wait_or_kill};
pub use smtp::Smtp;
pub use stop::Stop;
