//! A letter to bytes.

use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Result;
use lettre::Message;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Mailbox, MultiPart, SinglePart};

use super::{Address, ReplyKey, Signer, printable};

/// The Content-ID by which the HTML part shows a picture.
pub fn picture_id(index: usize) -> String {
    format!("{}@hexpost.invalid", picture_name(index))
}

fn picture_name(index: usize) -> String {
    if index == 0 {
        "board".to_owned()
    } else {
        format!("board-{}", index + 1)
    }
}

/// Who our mail is from.
#[derive(Clone, Debug)]
pub struct Sender {
    pub name: String,
    pub address: Address,
    /// Whether mail to `user+anything@` reaches `user@`.
    pub plus_addressing: bool,
    pub signer: Option<Arc<Signer>>,
}

impl Sender {
    pub fn message_id(&self, key: &ReplyKey) -> String {
        format!("<{}@{}>", key.expose(), self.address.domain())
    }

    pub(super) fn plus_address(&self, key: &ReplyKey) -> String {
        format!(
            "{}+{}@{}",
            self.address.local_part(),
            key.expose(),
            self.address.domain()
        )
    }

    fn reply_address(&self, key: &ReplyKey) -> String {
        let fits = self.address.local_part().len() + 1 + ReplyKey::LENGTH <= 64;
        if self.plus_addressing && fits {
            self.plus_address(key)
        } else {
            self.address.to_string()
        }
    }

    pub(super) fn signed(&self, mut message: Message) -> Vec<u8> {
        self.signer
            .iter()
            .for_each(|signer| signer.sign(&mut message));
        message.formatted()
    }
}

/// One mail to one recipient.
pub struct Outgoing<'a> {
    pub sender: &'a Sender,
    pub to: &'a Address,
    pub key: &'a ReplyKey,
    pub date: SystemTime,
    pub subject: &'a str,
    /// Message-IDs, oldest first. The mail is a reply to the last.
    pub references: &'a [String],
    /// Whether it answers a mail from the recipient.
    pub is_answer: bool,
    pub game: Option<i64>,
    pub exercise: Option<String>,
    pub text: String,
    pub html: String,
    pub pictures: Vec<Vec<u8>>,
    pub attachments: &'a [Attached],
}

#[derive(Clone, Debug)]
pub struct Attached {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Outgoing<'_> {
    pub fn into_bytes(self) -> Result<Vec<u8>> {
        let name = || Some(printable(&self.sender.name));
        let reply_address = self.sender.reply_address(self.key);
        let unsubscribe = format!(
            "<mailto:{}?subject={}>",
            self.sender.address,
            self.key.unsubscribe_subject()
        );
        let mut headers = vec![
            (
                "Auto-Submitted",
                if self.is_answer {
                    "auto-replied"
                } else {
                    "auto-generated"
                }
                .to_owned(),
            ),
            // `All` would stop bounces too.
            (
                "X-Auto-Response-Suppress",
                "DR, RN, NRN, OOF, AutoReply".to_owned(),
            ),
            ("x-ms-reactions", "disallow".to_owned()),
            ("List-Unsubscribe", unsubscribe),
        ];
        headers.extend(self.game.map(|game| ("X-Hexpost-Game", game.to_string())));
        headers.extend(self.exercise.map(|name| ("X-Hexpost-Exercise", name)));
        if let Some(parent) = self.references.last() {
            headers.extend([
                ("In-Reply-To", parent.clone()),
                ("References", self.references.join(" ")),
            ]);
        }
        let mut builder = Message::builder()
            .from(Mailbox::new(name(), self.sender.address.as_str().parse()?))
            .reply_to(Mailbox::new(name(), reply_address.parse()?))
            .to(Mailbox::new(None, self.to.as_str().parse()?))
            .date(self.date)
            .subject(printable(self.subject))
            .message_id(Some(self.sender.message_id(self.key)));
        for (name, value) in headers {
            builder = builder.raw_header(HeaderValue::new(
                HeaderName::new_from_ascii_str(name),
                value,
            ));
        }

        let body = MultiPart::alternative().singlepart(SinglePart::plain(self.text));
        let html = SinglePart::html(self.html);
        let body = if self.pictures.is_empty() {
            body.singlepart(html)
        } else {
            let mut related = MultiPart::related().singlepart(html);
            for (index, png) in self.pictures.into_iter().enumerate() {
                let picture = Attachment::new_inline_with_name(
                    picture_id(index),
                    picture_name(index) + ".png",
                );
                related = related.singlepart(picture.body(png, ContentType::parse("image/png")?));
            }
            body.multipart(related)
        };
        let mut body = if self.attachments.is_empty() {
            body
        } else {
            MultiPart::mixed().multipart(body)
        };
        for Attached {
            name,
            media_type,
            bytes,
        } in self.attachments
        {
            body = body.singlepart(
                Attachment::new(name.clone()).body(bytes.clone(), ContentType::parse(media_type)?),
            );
        }
        Ok(self.sender.signed(builder.multipart(body)?))
    }
}

/// Whether somebody else's Message-ID, in its angle brackets, can be repeated in our headers as it is.
pub(super) fn is_safe_id(id: &str) -> bool {
    let inner = &id[1..id.len() - 1];
    let plain = |c: char| c.is_ascii_graphic() && !"<>\"\\(),;".contains(c);
    id.len() <= 250 && inner.chars().all(plain) && !inner.contains("=?")
}
