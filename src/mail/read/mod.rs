//! The bytes of a mail to its sender, its kind and its text.

mod bounce;
mod html;
mod incoming;
mod machine;
pub(super) mod mime;
mod opened;
#[cfg(test)]
mod tests;
mod typing;
pub(super) mod vouch;

use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};

use super::address::Address;
use super::key::ReplyKey;
use super::text::printable;
use mime::Head;

pub use bounce::FailureNotice;
pub use incoming::{Incoming, Kind, Sign};
pub use mime::HEAD_BYTES;
pub use opened::Opened;
pub use typing::{Ours, Typed, Unreadable, alphanumerics};

/// What reading depends on besides the mail.
pub struct Context<'a> {
    pub own_address: &'a Address,
    pub authserv_id: Option<&'a str>,
}

/// Reads any bytes at all. `truncated` says that they are only the start of a mail that was too
/// large to keep.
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
        .and_then(|body| body.text(&head.sender_name));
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
            .take(ReplyKey::MOST),
    );

    let signs = machine::weak_signs(&head);
    let declaration = machine::declaration(&head, body.as_ref().ok(), plain, context.own_address);
    let failure = bounce::failure_notice(&bounce::Parts {
        raw,
        head: &head,
        body: body.as_ref().ok(),
        text: &whole_text,
        signs: &signs,
        is_declared_automatic: declaration.is_some(),
    });
    if failure.is_some() {
        // The returned headers are in a part of their own.
        keys.extend(ReplyKey::find_all(&String::from_utf8_lossy(raw)));
    }
    let kind = match ReplyKey::in_unsubscribe_subject(subject) {
        Some(key) => Kind::Unsubscribe(key),
        None => declaration.map_or(Kind::Person(signs), Kind::Machine),
    };
    let from = head
        .sender
        .as_deref()
        .and_then(|sender| sender.parse::<Address>().ok());
    Incoming {
        fingerprint: fingerprint(&head, raw, html.unwrap_or(plain)),
        id_fingerprint: head
            .message_id()
            .map(|id| from_sender(&head).chain_update(id).finalize().into()),
        message_id: head.message_id().filter(|id| is_safe_id(id)),
        subject: subject.to_owned(),
        is_fresh: head.is_fresh(),
        tapped: ReplyKey::tapped_command(&decoded)
            .filter(|_| !has_reply_prefix)
            .map(str::to_owned),
        vouched: from
            .as_ref()
            .zip(context.authserv_id)
            .is_some_and(|(from, id)| vouch::passes(&head, id, from)),
        from,
        from_name: head.sender_name.clone(),
        keys,
        kind,
        failure,
        text,
        whole_text,
        attached_record: body.ok().and_then(|body| body.record),
    }
}

fn from_sender(head: &Head) -> Sha256 {
    let sender = head.sender.as_deref().unwrap_or_default().to_lowercase();
    Sha256::new().chain_update(sender).chain_update("\n")
}

/// Some programs use one Message-ID for every mail, so the content counts too. The trace headers
/// that each delivery adds do not.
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
