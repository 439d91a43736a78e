//! Mail formats: bytes to typed text, sender and kind; a letter to bytes.

mod address;
mod bounce;
mod closing;
mod compose;
mod dkim;
mod html;
mod key;
mod machine;
mod mime;
mod opened;
mod probe;
mod quote;
#[cfg(test)]
mod tests;
mod text;
mod vouch;

use sha2::{Digest, Sha256};

pub use address::Address;
pub use compose::{Attached, Outgoing, Sender, picture_id};
pub use dkim::Signer;
pub use key::ReplyKey;
pub use mime::HEAD_BYTES;
pub use opened::Opened;
pub use probe::{Arrival, Probe};
pub use text::printable;

use mime::Head;

/// The first line of every mail that we send. Whatever follows it in a reply is ours, not the player's.
pub const OPENING_MARK: &str = "~ Hex by mail: reply above this line ~";
/// Stands before the key in the last line of every mail that we send.
pub const CLOSING_MARK: &str = "Your private reply key is";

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
    /// What follows a copy of our mail that has no quote marks: a bottom-posted reply, or older history.
    pub below: Vec<String>,
}

/// Why a person's mail cannot be read, in words for that person.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is encrypted. Please send it again without encryption; a signature is fine")]
    Encrypted,
    #[error(
        "its text is wrapped up in an smime.p7m file. Please send it again unsigned, or signed as clear text"
    )]
    OpaqueSigned,
    #[error(
        "Outlook packed its text into winmail.dat. Please send it again as plain text or HTML, not Rich Text"
    )]
    Winmail,
    #[error("it is too large. Please send it again without attachments")]
    TooLarge,
    #[error("its text is too long. Please send it again without the earlier mails that it quotes")]
    TooLong,
    #[error(
        "it has too many parts, or they are nested too deeply. Please send it again as plain text"
    )]
    TooComplex,
}

/// What reading depends on besides the mail.
pub struct Context<'a> {
    pub own_address: &'a Address,
    pub authserv_id: Option<&'a str>,
}

/// Reads any bytes at all. `truncated` says that they are only the start of a mail that was too large to keep.
pub fn read(raw: &[u8], truncated: bool, context: &Context) -> Incoming {
    let head = Head::parse(raw);
    let body = if truncated {
        Err(Unreadable::TooLarge)
    } else {
        mime::body(raw)
    };
    let text = body.as_ref().map_err(|why| *why).and_then(mime::Body::text);
    let whole_text = format!("{}\n{}", head.subject, text.as_deref().unwrap_or_default());

    let mut keys = head.keys_in(&["In-Reply-To", "To", "Delivered-To", "Cc"]);
    keys.extend(ReplyKey::find_all(&whole_text));
    keys.extend(
        head.keys_in(&["References"])
            .into_iter()
            .rev()
            .take(ReplyKey::MOST),
    );

    let kind = if let Some(key) = ReplyKey::in_unsubscribe_subject(&head.subject) {
        Kind::Unsubscribe(key)
    } else if let Some(sign) = machine::sign(&head, body.as_ref().ok(), context.own_address) {
        let failed = bounce::failed_recipients(&head, body.as_ref().ok(), &whole_text);
        if failed.is_empty() {
            Kind::Machine(sign)
        } else {
            // The returned headers are in a part of their own.
            keys.extend(ReplyKey::find_all(&String::from_utf8_lossy(raw)));
            Kind::Bounce(failed)
        }
    } else {
        Kind::Person(text.and_then(|text| quote::typed(&text, &head.sender_name)))
    };
    let from = head
        .sender
        .as_deref()
        .and_then(|sender| sender.parse::<Address>().ok());
    Incoming {
        fingerprint: fingerprint(&head, raw),
        message_id: head.message_id().filter(|id| compose::is_safe_id(id)),
        fresh_subject: head.fresh_subject(),
        vouched: from
            .as_ref()
            .zip(context.authserv_id)
            .is_some_and(|(from, id)| vouch::passes(&head, id, from)),
        from,
        keys,
        kind,
        whole_text,
        attached_record: body.ok().and_then(|body| body.record),
    }
}

/// Text from one person, made fit to show to another: without keys, addresses or our own marks.
pub fn without_secrets(text: &str) -> String {
    // HTML closes up a run of spaces, which could complete a mark.
    let text = printable(text)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    Address::hide_in(&ReplyKey::hide_in(&text))
        .replace(OPENING_MARK, "...")
        .replace(CLOSING_MARK, "...")
}

/// The sender and Message-ID; failing that, the content without the trace headers that each delivery adds.
fn fingerprint(head: &Head, raw: &[u8]) -> [u8; 32] {
    let mut hash = Sha256::new();
    hash.update(head.sender.as_deref().unwrap_or_default().to_lowercase());
    hash.update("\n");
    match head.message_id() {
        Some(id) => hash.update(id),
        None => {
            for name in ["Date", "Subject", "To", "In-Reply-To"] {
                hash.update(head.get(name).unwrap_or_default());
                hash.update("\n");
            }
            let body = raw.get(head.length..).unwrap_or_default().trim_ascii();
            body.split(|&byte| byte == b'\r')
                .for_each(|piece| hash.update(piece));
        }
    }
    hash.finalize().into()
}
