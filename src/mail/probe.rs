//! A test mail to the club's own address, which shows what the mail system changes on the way.

use anyhow::Result;
use lettre::Message;
use lettre::message::header::{HeaderName, HeaderValue};

use super::identity::Identity;
use super::key::ReplyKey;
use super::read::dmarc;
use super::read::mime::Head;

pub struct Probe {
    pub to: String,
    subject: String,
    message_id: String,
    key: ReplyKey,
}

/// What a probe looked like when it came back.
pub struct Arrival {
    pub kept_message_id: bool,
    /// Whether the plus address is still in one of the headers in which we look for reply keys.
    pub kept_plus_address: bool,
    /// The `authserv_id` that matches its Authentication-Results headers, and whether they have a
    /// DMARC result.
    pub authserv: Option<(String, bool)>,
}

impl Probe {
    pub fn new(sender: &Identity, to_plus_address: bool) -> Probe {
        let key = ReplyKey::random();
        let to = if to_plus_address {
            sender.plus_address(&key)
        } else {
            sender.address.to_string()
        };
        Probe {
            to,
            subject: format!("hexpost check {}", key.selector()),
            message_id: sender.message_id(&key),
            key,
        }
    }

    pub fn bytes(&self, sender: &Identity) -> Result<Vec<u8>> {
        let automatic = HeaderValue::new(
            HeaderName::new_from_ascii_str("Auto-Submitted"),
            "auto-generated".to_owned(),
        );
        let message = Message::builder()
            .from(sender.address.as_str().parse()?)
            .to(self.to.parse()?)
            .subject(&self.subject)
            .message_id(Some(self.message_id.clone()))
            .raw_header(automatic)
            .body("A test from `hexpost check --round-trip`. It can be deleted.\n".to_owned())?;
        Ok(sender.signed(message))
    }

    /// Examines a mail if it is this probe. Returns `None` for any other, including a bounce of it.
    pub fn recognise(&self, raw: &[u8]) -> Option<Arrival> {
        let head = Head::parse(raw);
        if head.untagged_subject().0 != self.subject || head.get("Return-Path") == Some("<>") {
            return None;
        }
        Some(Arrival {
            kept_message_id: head.message_id().as_ref() == Some(&self.message_id),
            kept_plus_address: head.keys_in(&["To", "Delivered-To"]).contains(&self.key),
            authserv: dmarc::suggested_authserv_id(&head),
        })
    }
}
