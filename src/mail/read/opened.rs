//! One of our own mails, as a mail program sees it.

use super::mime::{self, Head};
use crate::mail::address::Address;

pub struct Opened {
    pub to: String,
    pub reply_to: String,
    pub message_id: String,
    pub subject: String,
    /// Whether it is about a game or an exercise.
    pub has_board: bool,
    pub text: String,
}

impl Opened {
    pub fn new(raw: &[u8]) -> Option<Opened> {
        let head = Head::parse(raw);
        let address = |name| {
            Address::find_all(head.get(name)?)
                .pop()
                .map(|address| address.to_string())
        };
        Some(Opened {
            to: address("To")?,
            reply_to: address("Reply-To")?,
            message_id: head.message_id()?,
            has_board: head
                .get("X-Hexpost-Game")
                .or(head.get("X-Hexpost-Exercise"))
                .is_some(),
            text: mime::body(raw).and_then(|body| body.text("")).ok()?.plain,
            subject: head.subject,
        })
    }
}
