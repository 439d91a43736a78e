//! The format of mail: parsing what comes in, and building what goes out. Nothing here touches the
//! network or the database.

mod address;
mod identity;
mod key;
mod marks;
mod outgoing;
mod probe;
mod read;
mod rejection;
mod taps;
mod text;
mod typed;

pub use address::Address;
pub use identity::{Identity, Signer};
pub use key::ReplyKey;
pub use marks::{
    LABEL_GOES_ON, ORNAMENT, closing_line, find_closing_mark, without_keys, without_secrets,
};
pub use outgoing::{Attached, Outgoing, is_sent_within, picture_id};
pub use probe::{Arrival, Probe};
pub use read::dmarc::authserv_id_matches;
pub use read::mime::{FileKind, HEAD_BYTES, NamedFile};
pub use read::{Context, FailureNotice, Incoming, MailKind, OwnMail, Sign, read};
pub use rejection::{Blame, Rejection, Stage};
pub use taps::Taps;
pub use text::{printable, printable_prose, with_line_feeds};
pub use typed::{SentText, Typed, Unreadable, alphanumerics, unwrapped};
