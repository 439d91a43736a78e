//! What reading a mail yields.

use crate::mail::address::Address;
use crate::mail::key::ReplyKey;

/// A mail, reduced to what the referee needs.
#[derive(Debug)]
pub struct Incoming {
    /// `None` unless there is exactly one sender and mail can be sent to it.
    pub from: Option<Address>,
    /// Equal for two deliveries of one mail.
    pub fingerprint: [u8; 32],
    /// In angle brackets, and safe to put in a header.
    pub message_id: Option<String>,
    /// The Subject of a fresh mail; `None` in a reply or a forward.
    pub fresh_subject: Option<String>,
    /// The keys that came back. The one most likely to be from the mail that was answered is first.
    pub keys: Vec<ReplyKey>,
    /// Whether the trusted mail server reports that DMARC passed for the sender's domain.
    pub vouched: bool,
    pub kind: Kind,
    /// The Subject and all of the text, quotes included.
    pub whole_text: String,
    /// The first attachment that may be a game record.
    pub attached_record: Option<Vec<u8>>,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    Person(Result<Typed, Unreadable>),
    /// What a mail program sends for our List-Unsubscribe link.
    Unsubscribe(ReplyKey),
    /// A report that delivery to these addresses has failed for good.
    Bounce(Vec<Address>),
    /// Any other automatic mail, with the sign that gave it away.
    Machine(&'static str),
}

/// The lines that a person wrote, without quotes or blank lines.
#[derive(Debug, Default, PartialEq)]
pub struct Typed {
    pub body: Vec<String>,
    /// From the sign-off on. Probably a signature, though nothing marks it as one.
    pub closing: Vec<String>,
    /// What follows a copy of our mail that has no quote marks: a bottom-posted reply, or older
    /// history.
    pub below: Vec<String>,
}

/// Why a person's mail cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Encrypted,
    /// Its text is inside an smime.p7m file.
    OpaqueSigned,
    /// Outlook has packed its text into winmail.dat.
    Winmail,
    TooLarge,
    /// It has too much text.
    TooLong,
    /// It has too many parts, or they are nested too deeply.
    TooComplex,
}
