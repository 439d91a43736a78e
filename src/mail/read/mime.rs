//! The headers and the MIME parts of a mail. This is the only file that uses mail-parser's types.

use std::sync::LazyLock;

use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::quoted_printable::quoted_printable_decode;
use mail_parser::{
    Encoding, HeaderName, Message, MessageParser, MessagePart, MimeHeaders, PartType,
};
use regex::Regex;

use super::html::{self, Flattened};
use crate::mail::key::ReplyKey;
use crate::mail::text::{self, pattern};
use crate::mail::typed::{Text, Unreadable};

/// The most bytes that are read as headers, and that are kept of a mail that is too large.
pub const HEAD_BYTES: usize = 256 << 10;
const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 20;
const MAX_PARTS: usize = 500;
/// The parser allocates for each header and each boundary, so these two limits bound its memory.
const MAX_HEADER_LIKE_LINES: usize = 100_000;
const MAX_BOUNDARY_LIKE_LINES: usize = 20_000;
/// The parser's time grows with the square of the number of parameters in a Content header.
const MAX_CONTENT_HEADER_BYTES: usize = 16 << 10;

/// The endings of spreadsheets' file names and media types.
const SPREADSHEETS: [&str; 7] = [".csv", "/csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"];

/// Matches the media types of attached mails. They are renamed before parsing, because the parser
/// would decode them and descend into them, which [`check_complexity`] cannot see.
static ATTACHED_MAIL: LazyLock<regex::bytes::Regex> = LazyLock::new(|| {
    regex::bytes::Regex::new(r"(?i-u)(?<kind>(?:message|multipart)\s*/\s*)(?:rfc822|global|digest)")
        .expect("a valid pattern")
});

/// Matches the start of a Subject: any `[tag]` or `***tag***` from a gateway, and then the prefix
/// of a reply or a forward, such as `Re:`, `AW:` or `回复：`.
static SUBJECT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:\s*(?:\[[^\]]*\]|\{[^}]*\}|\*+[^*]+\*+|(?i:external|ext)\s*:):?)*",
        r"\s*(?<reply>[\p{L}\p{M}]{1,10}\.?(?:\[\d+\])?\s?[:：])?",
    ))
});

/// The top-level headers.
#[derive(Default)]
pub struct Head {
    /// Names with their unfolded, undecoded values, in order.
    fields: Vec<(String, String)>,
    /// The From address, if there is exactly one.
    pub sender: Option<String>,
    pub sender_name: String,
    pub subject: String,
    /// The length of the headers in bytes, which is where the body starts.
    pub length: usize,
}

impl Head {
    pub fn parse(raw: &[u8]) -> Head {
        let parser = MessageParser::new()
            .header_address(HeaderName::From)
            .header_text(HeaderName::Subject)
            .default_header_raw();
        let start = &raw[..raw.len().min(HEAD_BYTES)];
        let Some(message) = parser.parse_headers(start) else {
            return Head::default();
        };
        let Some(root) = message.parts.first() else {
            return Head::default();
        };
        let value = |from: u32, to: u32| {
            let bytes = start.get(from as usize..to as usize).unwrap_or_default();
            String::from_utf8_lossy(bytes)
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        let senders: Vec<_> = (message.header_values(HeaderName::From))
            .filter_map(|from| from.as_address())
            .flat_map(|list| list.iter())
            .filter(|sender| sender.address().is_some())
            .collect();
        let only = senders.first().filter(|first| {
            let address = first.address().unwrap_or_default();
            senders.iter().all(|other| {
                other
                    .address()
                    .is_some_and(|it| it.eq_ignore_ascii_case(address))
            })
        });
        Head {
            fields: root
                .headers
                .iter()
                .map(|h| (h.name().to_owned(), value(h.offset_start, h.offset_end)))
                .collect(),
            sender: only.and_then(|sender| sender.address()).map(str::to_owned),
            sender_name: only
                .and_then(|sender| sender.name())
                .unwrap_or_default()
                .to_owned(),
            subject: text::printable(message.subject().unwrap_or_default()),
            length: root
                .headers
                .last()
                .map_or(0, |header| header.offset_end as usize),
        }
    }

    /// Names with their values, from the top.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields.iter().map(|(name, value)| (&**name, &**value))
    }

    /// The topmost header of this name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields
            .iter()
            .find(|(field, _)| field.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    pub fn message_id(&self) -> Option<String> {
        let id = self
            .get("Message-ID")?
            .trim_start_matches('<')
            .split('>')
            .next()?
            .trim();
        (!id.is_empty()).then(|| format!("<{id}>"))
    }

    pub fn keys_in(&self, names: &[&str]) -> Vec<ReplyKey> {
        names
            .iter()
            .filter_map(|name| self.get(name))
            .flat_map(ReplyKey::each_in)
            .collect()
    }

    /// The Subject without gateways' tags, and whether it has a reply's or a forward's prefix.
    pub fn untagged_subject(&self) -> (&str, bool) {
        let Some(found) = SUBJECT.captures(&self.subject) else {
            return (&self.subject, false);
        };
        let prefix = found.name("reply");
        (
            &self.subject[prefix.map_or(found.get_match().end(), |prefix| prefix.start())..],
            prefix.is_some(),
        )
    }

    /// Whether the mail is neither a reply nor a forward.
    pub fn is_fresh(&self) -> bool {
        let is_set = |name| self.get(name).is_some_and(|id| !id.is_empty());
        let (_, prefixed) = self.untagged_subject();
        !prefixed && !is_set("In-Reply-To") && !is_set("References")
    }
}

/// What the parts of a mail hold. An attached mail counts as one part, and is not looked into.
#[derive(Default)]
pub(super) struct Body {
    /// The inline text parts in order, each with whether it is HTML.
    preferred: Vec<(String, bool)>,
    /// The HTML alternative.
    html: Vec<String>,
    /// For each part, in lower case: its media type, disposition, file name and S/MIME type.
    pub labels: Vec<String>,
    /// The machine-readable part of a delivery report.
    pub delivery_status: Option<String>,
    pub files: Vec<NamedFile>,
    /// The names of all attachments, except a digital signature.
    pub attachment_names: Vec<String>,
}

/// A file that we can read, from a mail or from the command line.
#[derive(Clone, Debug)]
pub struct NamedFile {
    pub name: String,
    pub kind: FileKind,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Spreadsheet,
    GameRecord,
}

impl Body {
    pub fn text(&self, head: &Head) -> Result<Text, Unreadable> {
        let labelled = |label: &str| self.labels.iter().any(|found| found == label);
        let s_mime = labelled("application/pkcs7-mime") || labelled("application/x-pkcs7-mime");
        if s_mime
            || labelled("multipart/encrypted")
            || labelled("application/x-microsoft-rpmsg-message")
        {
            return Err(if labelled("signed-data") {
                Unreadable::OpaqueSigned
            } else {
                Unreadable::Encrypted
            });
        }
        let mut plain = joined(
            self.preferred
                .iter()
                .map(|(part, is_html)| (part, *is_html)),
        )?;
        let has_both = self.preferred.iter().any(|(_, is_html)| !is_html) && !self.html.is_empty();
        let mut html = has_both.then(|| joined(self.html.iter().map(|part| (part, true))));
        let is_blank = |text: &str| text.trim_matches([' ', '\t', '\r', '\n', '>']).is_empty();
        if let Some(html) = html.take_if(|_| is_blank(&plain.text)) {
            plain = html?;
        }
        if is_blank(&plain.text) && (labelled("application/ms-tnef") || labelled("winmail.dat")) {
            return Err(Unreadable::Winmail);
        }
        let html = html.and_then(Result::ok);
        Ok(Text {
            plain: plain.text,
            has_struck_text: html.as_ref().is_some_and(|html| html.has_struck_text),
            html: html.map(|html| html.text),
            sender_name: head.sender_name.clone(),
            is_fresh: head.is_fresh(),
        })
    }
}

fn joined<'a>(parts: impl Iterator<Item = (&'a String, bool)>) -> Result<Flattened, Unreadable> {
    let mut whole = Flattened::default();
    let mut read = 0;
    for (part, is_html) in parts {
        let part = if is_html {
            html::without_comments_and_images(part)
        } else {
            part.into()
        };
        // A later part may be a footer from a list or a gateway. An empty quote is put before it,
        // so that it is not taken for part of the message.
        if read > 0 {
            whole.text += "\n>\n\n";
        }
        read += part.len();
        if read > MAX_TEXT_BYTES {
            return Err(Unreadable::TooLong);
        }
        if is_html {
            let flattened = html::to_text(&part)?;
            whole.text += &flattened.text;
            whole.has_struck_text |= flattened.has_struck_text;
        } else {
            whole.text += &part;
        }
        whole.text.push('\n');
    }
    Ok(whole)
}

pub(super) fn body(raw: &[u8]) -> Result<Body, Unreadable> {
    check_complexity(raw)?;
    let parser = MessageParser::new()
        .with_mime_headers()
        .default_header_ignore();
    let opaque = ATTACHED_MAIL.replace_all(raw, b"${kind}x-mail");
    let Some(message) = parser.parse(&opaque[..]) else {
        return Ok(Body::default());
    };
    if too_deep(&message, 0, MAX_DEPTH) {
        return Err(Unreadable::TooComplex);
    }
    let status =
        |part: &&MessagePart| media_type(part).is_some_and(|it| it.ends_with("delivery-status"));
    Ok(Body {
        preferred: message.text_bodies().filter_map(content).collect(),
        html: message
            .html_bodies()
            .filter_map(content)
            .filter(|part| part.1)
            .map(|part| part.0)
            .collect(),
        files: message
            .attachments()
            .filter_map(|part| readable_file(part, &opaque))
            .collect(),
        attachment_names: message
            .attachments()
            .filter(|part| !media_type(part).is_some_and(|it| it.ends_with("-signature")))
            .filter_map(|part| part.attachment_name().map(text::printable))
            .collect(),
        labels: message.parts.iter().flat_map(labels).collect(),
        delivery_status: message
            .parts
            .iter()
            .find(status)
            .map(|it| String::from_utf8_lossy(it.contents()).into()),
    })
}

fn readable_file(part: &MessagePart, raw: &[u8]) -> Option<NamedFile> {
    let is_spreadsheet = |label: &String| SPREADSHEETS.iter().any(|it| label.ends_with(it));
    let kind = if labels(part).iter().any(is_spreadsheet) {
        FileKind::Spreadsheet
    } else {
        looks_like_record(part).then_some(FileKind::GameRecord)?
    };
    Some(NamedFile {
        name: part.attachment_name().unwrap_or("?").to_owned(),
        kind,
        bytes: attachment_bytes(part, raw)?,
    })
}

/// An attachment's original bytes. The parser would convert a text part to UTF-8, but a game record
/// names its own charset.
fn attachment_bytes(part: &MessagePart, raw: &[u8]) -> Option<Vec<u8>> {
    let body = raw.get(part.offset_body as usize..part.offset_end as usize)?;
    match part.encoding {
        Encoding::Base64 => base64_decode(body),
        Encoding::QuotedPrintable => quoted_printable_decode(body),
        Encoding::None => Some(body.to_vec()),
    }
}

/// Whether an attachment looks like a game record. Its content is looked at, because mail programs
/// give a record any media type, and gateways attach text files of their own.
fn looks_like_record(part: &MessagePart) -> bool {
    let start = &part.contents()[..part.contents().len().min(4_096)];
    let start = String::from_utf8_lossy(start);
    labels(part).iter().any(|label| label.ends_with("sgf"))
        || start.trim_start().starts_with("(;")
        || part.is_text()
            && ["hexworld.org/board", " . . "]
                .iter()
                .any(|sign| start.contains(sign))
}

/// Rejects a mail that would cost the parser too much. The parser has no limits of its own.
fn check_complexity(raw: &[u8]) -> Result<(), Unreadable> {
    let mut parts = 0;
    let mut headers = 0;
    let mut boundaries = 0;
    // The bytes so far of the Content header that the line is in, or 0.
    let mut content_header = 0;
    for line in raw.split(|&byte| byte == b'\n') {
        // The parser skips white space inside a header's name.
        let starts_with = |name: &[u8]| {
            line.iter()
                .filter(|byte| !byte.is_ascii_whitespace())
                .take(name.len())
                .map(u8::to_ascii_lowercase)
                .eq(name.iter().copied())
        };
        let continues = content_header > 0 && matches!(line.first(), Some(b' ' | b'\t'));
        content_header = if continues {
            content_header + line.len()
        } else if starts_with(b"content-") {
            line.len()
        } else {
            0
        };
        parts += usize::from(content_header > 0 && starts_with(b"content-type"));
        headers += usize::from(line.contains(&b':'));
        boundaries += usize::from(line.windows(2).any(|pair| pair == b"--"));
        if parts > MAX_PARTS
            || headers > MAX_HEADER_LIKE_LINES
            || boundaries > MAX_BOUNDARY_LIKE_LINES
            || content_header > MAX_CONTENT_HEADER_BYTES
        {
            return Err(Unreadable::TooComplex);
        }
    }
    Ok(())
}

fn too_deep(message: &Message, part: u32, allowed: usize) -> bool {
    let inner = message.part(part).and_then(MessagePart::sub_parts);
    inner.is_some_and(|parts| {
        allowed == 0
            || parts
                .iter()
                .any(|&part| too_deep(message, part, allowed - 1))
    })
}

fn content(part: &MessagePart) -> Option<(String, bool)> {
    let says = |name, value: &str| {
        attribute(part, name).is_some_and(|found| found.eq_ignore_ascii_case(value))
    };
    match &part.body {
        PartType::Text(text) if says("format", "flowed") => {
            Some((text::unflow(text, says("delsp", "yes")), false))
        }
        PartType::Text(text) => Some((text.to_string(), false)),
        PartType::Html(html) => Some((html.to_string(), true)),
        _ => None,
    }
}

fn attribute<'a>(part: &'a MessagePart, name: &str) -> Option<&'a str> {
    part.content_type()?.attribute(name)
}

fn media_type(part: &MessagePart) -> Option<String> {
    let content_type = part.content_type()?;
    Some(format!("{}/{}", content_type.ctype(), content_type.subtype()?).to_ascii_lowercase())
}

fn labels(part: &MessagePart) -> Vec<String> {
    let disposition = part
        .content_disposition()
        .map(|disposition| disposition.ctype());
    let named = [
        disposition,
        part.attachment_name(),
        attribute(part, "smime-type"),
    ];
    named
        .into_iter()
        .flatten()
        .map(str::to_ascii_lowercase)
        .chain(media_type(part))
        .collect()
}
