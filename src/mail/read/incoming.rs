//! What reading a mail yields.

use super::bounce::FailureNotice;
use super::typing::{Text, Unreadable};
use crate::mail::address::Address;
use crate::mail::key::ReplyKey;

/// A mail, reduced to what the referee needs.
#[derive(Debug)]
pub struct Incoming {
    /// `None` unless there is exactly one sender and mail can be sent to it.
    pub from: Option<Address>,
    /// The name beside that address.
    pub from_name: String,
    /// Equal for two deliveries of one mail.
    pub fingerprint: [u8; 32],
    /// Of the sender and the Message-ID alone, which is how formats 1 to 4 of the database know a
    /// mail.
    pub id_fingerprint: Option<[u8; 32]>,
    /// In angle brackets, and safe to put in a header.
    pub message_id: Option<String>,
    /// Without gateways' tags.
    pub subject: String,
    /// It is neither a reply nor a forward.
    pub is_fresh: bool,
    /// The command in its Subject, if one of our links wrote it. It is empty for an old link.
    pub tapped: Option<String>,
    /// The keys that came back. The one most likely to be from the mail that was answered is first.
    pub keys: Vec<ReplyKey>,
    /// Whether the trusted mail server reports that DMARC passed for the sender's domain.
    pub vouched: bool,
    pub kind: Kind,
    /// Whatever its kind, it may be a mail system's notice that a mail of ours has failed.
    pub failure: Option<FailureNotice>,
    pub text: Result<Text, Unreadable>,
    /// The Subject and all of the text, quotes included.
    pub whole_text: String,
    /// The first attachment that may be a game record.
    pub attached_record: Option<Vec<u8>>,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    /// With any signs that it may be automatic after all.
    Person(Vec<Sign>),
    /// What a mail program sends for our List-Unsubscribe link.
    Unsubscribe(ReplyKey),
    /// Mail that declares itself automatic, with what declares it.
    Machine(&'static str),
}

/// A weak sign that a mail is automatic. Relays and gateways put these on people's mail too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// Such as `List-Id`, `Precedence: bulk` or `X-Auto-Response-Suppress: All`.
    RelayHeader,
    NullSender,
    /// Such as `postmaster` or `no-reply`.
    SenderName,
    /// Such as `Out of office`.
    Subject,
}
