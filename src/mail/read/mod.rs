//! The bytes of a mail to its sender, its kind and what was typed.

mod bounce;
mod closing;
mod html;
mod incoming;
mod machine;
pub(super) mod mime;
mod opened;
mod quote;
#[cfg(test)]
mod tests;
pub(super) mod vouch;

use sha2::{Digest, Sha256};

use super::address::Address;
use super::key::ReplyKey;
use mime::Head;

pub use incoming::{Incoming, Kind, Typed, Unreadable};
pub use mime::HEAD_BYTES;
pub use opened::Opened;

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
        message_id: head.message_id().filter(|id| is_safe_id(id)),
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

/// The sender and Message-ID; failing that, the content without the trace headers that each
/// delivery adds.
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
