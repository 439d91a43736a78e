//! Parsing an incoming mail: who sent it, whether a person wrote it, its reply keys and its text.

mod automatic;
mod bounce;
pub(super) mod dmarc;
mod html;
pub(super) mod mime;
#[cfg(test)]
mod tests;

use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use self::mime::{Head, NamedFile};
use super::address::Address;
use super::key::ReplyKey;
use super::text::printable;
use super::typed::{Text, Unreadable, alphanumerics};
use crate::clock::Zone;

pub use bounce::FailureNotice;

/// A mail, reduced to what the referee needs.
#[derive(Debug)]
pub struct Incoming {
    /// The sender. It is `None` unless there is exactly one, and mail can be sent to it.
    pub from: Option<Address>,
    /// The name beside that address.
    pub from_name: String,
    /// A hash that is the same for two deliveries of one mail.
    pub fingerprint: [u8; 32],
    /// A hash of only the sender and the Message-ID. Databases of formats 1 to 4 stored this one.
    pub id_fingerprint: Option<[u8; 32]>,
    /// The Message-ID in angle brackets, if it is safe to repeat in a header.
    pub message_id: Option<String>,
    /// The Subject, without tags that gateways add, such as `[EXTERNAL]`.
    pub subject: String,
    /// The offset from UTC in its Date header.
    pub zone: Option<Zone>,
    /// Whether it is neither a reply nor a forward.
    pub is_fresh: bool,
    /// The command in its Subject, if one of our links wrote it. It is empty for an old link.
    pub tapped: Option<String>,
    /// The reply keys in it. The first is the most likely to be from the mail that it answers.
    pub keys: Vec<ReplyKey>,
    /// Whether the trusted mail server reports that DMARC passed for the sender's domain.
    pub vouched: bool,
    pub kind: MailKind,
    /// Set if it may be a notice that one of our mails was not delivered, whatever its `kind`.
    pub failure: Option<FailureNotice>,
    pub text: Result<Text, Unreadable>,
    /// The Subject and all of the text, quotes included.
    pub whole_text: String,
    /// The attachments that may be game records or spreadsheets.
    pub files: Vec<NamedFile>,
    pub attachment_names: Vec<String>,
}

/// Who or what wrote a mail.
#[derive(Debug, PartialEq)]
pub enum MailKind {
    /// A person, although the list may hold signs that the mail is automatic after all.
    Person(Vec<Sign>),
    /// What a mail program sends for our List-Unsubscribe link.
    Unsubscribe(ReplyKey),
    /// Mail that declares itself automatic. The text says how, for `hexpost queue ignored`.
    Machine(&'static str),
}

/// A weak sign that a mail is automatic. Relays and gateways put these on people's mail too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// It has a header such as `List-Id`, `Precedence: bulk` or `X-Auto-Response-Suppress: All`.
    RelayHeader,
    /// Its Return-Path is empty, as a bounce's is.
    NullSender,
    /// Its sender has a name such as `postmaster` or `no-reply`.
    SenderName,
    /// Its Subject is something like `Out of office`.
    Subject,
}

/// The settings that parsing a mail depends on.
pub struct Context<'a> {
    pub own_address: &'a Address,
    pub authserv_id: Option<&'a str>,
}

/// Parses a mail. It accepts any bytes at all. `truncated` says that they are only the start of a
/// mail that was too large to keep.
pub fn read(raw: &[u8], truncated: bool, context: &Context) -> Incoming {
    let head = Head::parse(raw);
    let body = if truncated {
        Err(Unreadable::TooLarge)
    } else {
        mime::body(raw)
    };
    let text = body
        .as_ref()
        .map_err(|why| *why)
        .and_then(|body| body.text(&head));
    let plain = text.as_ref().map_or("", |text| &text.plain);
    let html = text.as_ref().ok().and_then(|text| text.html.as_deref());
    let whole_text = format!("{}\n{plain}", head.subject);
    let (subject, has_reply_prefix) = head.untagged_subject();
    // Some mail programs leave the `%20` in a link's Subject.
    let decoded = printable(&percent_decode_str(subject).decode_utf8_lossy());

    let mut keys = head.keys_in(&["In-Reply-To", "To", "Delivered-To", "Cc"]);
    keys.extend(ReplyKey::find_all(&decoded));
    keys.extend(ReplyKey::find_all(&whole_text));
    keys.extend(ReplyKey::find_all(html.unwrap_or_default()));
    keys.extend(
        head.keys_in(&["References"])
            .into_iter()
            .rev()
            .take(ReplyKey::MAX_PER_PLACE),
    );

    let signs = automatic::weak_signs(&head);
    let declaration = automatic::declaration(&head, body.as_ref().ok(), plain, context.own_address);
    let failure = bounce::failure_notice(&bounce::ParsedMail {
        raw,
        head: &head,
        body: body.as_ref().ok(),
        text: &whole_text,
        signs: &signs,
        is_declared_automatic: declaration.is_some(),
    });
    if failure.is_some() {
        // A bounce returns our headers in a MIME part of their own, which is not in the text.
        keys.extend(ReplyKey::find_all(&String::from_utf8_lossy(raw)));
    }
    let kind = match ReplyKey::in_unsubscribe_subject(subject) {
        Some(key) => MailKind::Unsubscribe(key),
        None => declaration.map_or(MailKind::Person(signs), MailKind::Machine),
    };
    let from = head
        .sender
        .as_deref()
        .and_then(|sender| sender.parse::<Address>().ok());
    let body = body.unwrap_or_default();
    Incoming {
        fingerprint: fingerprint(&head, raw, html.unwrap_or(plain)),
        id_fingerprint: head
            .message_id()
            .map(|id| from_sender(&head).chain_update(id).finalize().into()),
        message_id: head.message_id().filter(|id| is_safe_id(id)),
        subject: subject.to_owned(),
        zone: head
            .get("Date")
            .and_then(|date| date.split_whitespace().find_map(Zone::at_offset)),
        is_fresh: head.is_fresh(),
        tapped: ReplyKey::tapped_command(&decoded)
            .filter(|_| !has_reply_prefix)
            .map(str::to_owned),
        vouched: from
            .as_ref()
            .zip(context.authserv_id)
            .is_some_and(|(from, id)| dmarc::passes(&head, id, from)),
        from,
        from_name: head.sender_name.clone(),
        keys,
        kind,
        failure,
        text,
        whole_text,
        files: body.files,
        attachment_names: body.attachment_names,
    }
}

fn from_sender(head: &Head) -> Sha256 {
    let sender = head.sender.as_deref().unwrap_or_default().to_lowercase();
    Sha256::new().chain_update(sender).chain_update("\n")
}

/// Hashes what identifies a mail. The content is included, because some programs use one Message-ID
/// for every mail. The trace headers that each delivery adds are not.
fn fingerprint(head: &Head, raw: &[u8], text: &str) -> [u8; 32] {
    let mut hash = from_sender(head);
    match head.message_id() {
        Some(id) => {
            let [date, parent] =
                ["Date", "In-Reply-To"].map(|name| head.get(name).unwrap_or_default());
            hash.update(
                [
                    &id,
                    date,
                    parent,
                    head.untagged_subject().0,
                    &alphanumerics(text),
                ]
                .join("\n"),
            );
        }
        None => {
            for name in ["Date", "Subject", "To", "In-Reply-To"] {
                hash.update(head.get(name).unwrap_or_default());
                hash.update("\n");
            }
            let body = raw.get(head.length..).unwrap_or_default().trim_ascii();
            for piece in body.split(|&byte| byte == b'\r') {
                hash.update(piece);
            }
        }
    }
    hash.finalize().into()
}

/// Whether somebody else's Message-ID, in its angle brackets, can be repeated in our headers as it
/// is.
fn is_safe_id(id: &str) -> bool {
    let inner = &id[1..id.len() - 1];
    let plain = |c: char| c.is_ascii_graphic() && !"<>\"\\(),;".contains(c);
    id.len() <= 250 && inner.chars().all(plain) && !inner.contains("=?")
}

/// One of our own mails, parsed as a player's mail program would. `hexpost play` shows these.
pub struct OwnMail {
    pub to: String,
    pub reply_to: String,
    pub message_id: String,
    pub subject: String,
    /// Whether it is about a game or an exercise.
    pub has_board: bool,
    pub text: String,
}

impl OwnMail {
    pub fn new(raw: &[u8]) -> Option<OwnMail> {
        let head = Head::parse(raw);
        let address = |name| {
            Address::find_all(head.get(name)?)
                .pop()
                .map(|address| address.to_string())
        };
        Some(OwnMail {
            to: address("To")?,
            reply_to: address("Reply-To")?,
            message_id: head.message_id()?,
            has_board: head
                .get("X-Hexpost-Game")
                .or(head.get("X-Hexpost-Exercise"))
                .is_some(),
            text: mime::body(raw)
                .and_then(|body| body.text(&head))
                .ok()?
                .plain,
            subject: head.subject,
        })
    }
}
