//! Mail formats: bytes to typed text, sender and kind; a letter to bytes.

mod address;
mod key;
mod marks;
mod probe;
mod read;
mod rejection;
mod text;
mod write;

pub use address::Address;
pub use key::ReplyKey;
pub use marks::{CLOSING_MARK, OPENING_MARK, ORNAMENT, without_keys, without_secrets};
pub use probe::{Arrival, Probe};
pub use read::{
    Context, FailureNotice, HEAD_BYTES, Incoming, Kind, Opened, Ours, Sign, Typed, Unreadable,
    alphanumerics, read,
};
pub use rejection::{Blame, Rejection, Stage};
pub use text::printable;
pub use write::{Attached, Outgoing, Sender, Signer, Taps, picture_id};
