//! Building the bytes of an outgoing mail: its headers, its text and HTML parts, and its files.

use std::time::SystemTime;

use anyhow::Result;
use lettre::Message;
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Attachment, Body, Mailbox, MultiPart, SinglePart};

use super::address::Address;
use super::identity::Identity;
use super::key::ReplyKey;
use super::text::printable;

/// The limit of RFC 5322, without the line end.
const LONGEST_LINE: usize = 998;

/// The Content-ID by which the HTML part shows a picture. No two mails share one, because mail
/// programs cache pictures by it. It has only the public part of the mail's key.
pub fn picture_id(key: &ReplyKey, index: usize) -> String {
    format!("{}.{}@hexpost.invalid", picture_name(index), key.selector())
}

fn picture_name(index: usize) -> String {
    if index == 0 {
        "board".to_owned()
    } else {
        format!("board-{}", index + 1)
    }
}

/// One mail to one recipient.
pub struct Outgoing<'a> {
    pub sender: &'a Identity,
    pub to: &'a Address,
    pub key: &'a ReplyKey,
    pub date: SystemTime,
    pub subject: &'a str,
    /// The tag of its language, such as `de`.
    pub language: &'a str,
    /// The Message-IDs of the thread, oldest first. This mail is a reply to the last of them.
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

/// A file that is attached to an outgoing mail.
#[derive(Clone, Debug)]
pub struct Attached {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Outgoing<'_> {
    pub fn into_bytes(self) -> Result<Vec<u8>> {
        let sender = self.sender;
        let name = || Some(printable(&sender.name));
        let mut builder = Message::builder()
            .from(Mailbox::new(name(), sender.address.as_str().parse()?))
            .reply_to(Mailbox::new(
                name(),
                sender.reply_address(self.key).parse()?,
            ))
            .to(Mailbox::new(None, self.to.as_str().parse()?))
            .date(self.date)
            .subject(printable(self.subject))
            .message_id(Some(sender.message_id(self.key)));
        for (name, value) in self.other_headers() {
            let name = HeaderName::new_from_ascii_str(name);
            builder = builder.raw_header(HeaderValue::new(name, value));
        }
        Ok(sender.signed(builder.multipart(self.into_body()?)?))
    }

    fn other_headers(&self) -> Vec<(&'static str, String)> {
        let automatic = if self.is_answer {
            "auto-replied"
        } else {
            "auto-generated"
        };
        let unsubscribe = format!(
            "<mailto:{}?subject={}>",
            self.sender.address,
            self.key.unsubscribe_subject()
        );
        let mut headers = vec![
            ("Auto-Submitted", automatic.to_owned()),
            // `All` would stop bounces too.
            (
                "X-Auto-Response-Suppress",
                "DR, RN, NRN, OOF, AutoReply".to_owned(),
            ),
            ("x-ms-reactions", "disallow".to_owned()),
            ("Content-Language", self.language.to_owned()),
            ("List-Unsubscribe", unsubscribe),
        ];
        if let Some(game) = self.game {
            headers.push(("X-Hexpost-Game", game.to_string()));
        }
        if let Some(exercise) = &self.exercise {
            headers.push(("X-Hexpost-Exercise", exercise.clone()));
        }
        if let Some(parent) = self.references.last() {
            headers.push(("In-Reply-To", parent.clone()));
            headers.push(("References", self.references.join(" ")));
        } else {
            // SpamAssassin gives 1.5 points to an unsigned mail with one picture and neither a
            // thread nor a Sender.
            headers.push(("Sender", self.sender.address.to_string()));
        }
        headers
    }

    fn into_body(self) -> Result<MultiPart> {
        let text = MultiPart::alternative().singlepart(SinglePart::plain(self.text));
        let html = SinglePart::html(html_body(&self.html));
        let letter = if self.pictures.is_empty() {
            text.singlepart(html)
        } else {
            text.multipart(with_pictures(html, self.key, self.pictures)?)
        };
        if self.attachments.is_empty() {
            return Ok(letter);
        }
        let mut mixed = MultiPart::mixed().multipart(letter);
        for file in self.attachments {
            let media_type = ContentType::parse(file.media_type)?;
            let part = Attachment::new(file.name.clone()).body(file.bytes.clone(), media_type);
            mixed = mixed.singlepart(part);
        }
        Ok(mixed)
    }
}

/// Whether an HTML part takes at most this many bytes in a mail, once it is encoded.
pub fn is_sent_within(html: &str, most_bytes: usize) -> bool {
    // No encoding makes a text smaller, or four times as large.
    html.len() * 4 <= most_bytes
        || (html.len() <= most_bytes && html_body(html).len() <= most_bytes)
}

/// Leaves ASCII HTML unencoded. lettre would encode any text with a line of over 76 bytes. For the
/// many links of a board that costs time, and adds bytes towards the size at which Gmail clips a
/// mail.
fn html_body(html: &str) -> Body {
    if !html.is_ascii() || html.lines().any(|line| line.len() > LONGEST_LINE) {
        return Body::new(html.to_owned());
    }
    let bytes = html.replace('\n', "\r\n").into_bytes();
    Body::dangerous_pre_encoded(bytes, ContentTransferEncoding::SevenBit)
}

fn with_pictures(html: SinglePart, key: &ReplyKey, pictures: Vec<Vec<u8>>) -> Result<MultiPart> {
    let mut related = MultiPart::related().singlepart(html);
    for (index, png) in pictures.into_iter().enumerate() {
        let picture =
            Attachment::new_inline_with_name(picture_id(key, index), picture_name(index) + ".png");
        related = related.singlepart(picture.body(png, ContentType::parse("image/png")?));
    }
    Ok(related)
}
