//! The syntax of SGF: bytes to text, and text to the properties of a game's main line.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::Encoding;
use regex::Regex;

use super::BadRecord;
use super::errors::{Fault, excerpt};
use super::parsing::pattern;
use crate::hex::Color;
use crate::mail::with_line_feeds;

const MAX_DEPTH: usize = 1_000;

static START: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\((?:\s*;)+\s*[A-Za-z]+\s*\[|\A\s*\(\s*;"));
/// The start of a game, told from that of a variation by a property that only a game starts with.
static START_OF_GAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\(\s*;\s*(?:FF|GM|SZ|CA|AP|PB|PW|DT|RE|EV|GN)\s*\["));
static LITTLE_GOLEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)SO\[[^\]]*littlegolem"));
/// Little Golem does not escape `]` in a name, so a name ends only at a `]` that is followed by
/// another property or the end of the game.
static END_OF_NAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\]\s*(?:(?:PB|PW|SZ|RE|GC|SO|EV|FF|DT|;\s*[BW])\[|\)\s*\z)"));

/// One value of a property.
pub(super) struct Property {
    pub name: String,
    pub value: String,
    /// Where the value's opening bracket stands in the text, in bytes.
    pub offset: usize,
}

pub fn start_of_sgf(text: &str) -> Option<usize> {
    let found = START.find(text)?;
    Some(found.start() + found.as_str().find('(')?)
}

/// Where the next game starts in what is left of a broken one.
pub(super) fn start_of_next_game(text: &str) -> Option<usize> {
    START_OF_GAME.find(text).map(|found| found.start())
}

/// Little Golem names itself in `SO`. When another program saves such a file again, it keeps that
/// property but writes standard SGF, with the `GM` that Little Golem leaves out.
pub(super) fn is_little_golem(text: &str) -> bool {
    LITTLE_GOLEM.is_match(text) && !text.contains("GM[11]")
}

/// The nodes of the first variation, which ends at the first `)`. The rest of the game is only
/// checked. `start` is the offset of the game's `(`, and the offset of its end is returned too.
pub(super) fn main_line(
    text: &str,
    start: usize,
    unescaped_names: bool,
) -> Result<(Vec<Vec<Property>>, usize), BadRecord> {
    let mut parser = Parser {
        text,
        offset: start,
        depth: 0,
        name: None,
        on_main_line: true,
        unescaped_names,
        nodes: Vec::new(),
    };
    loop {
        match parser.take_token() {
            Ok(length) => parser.offset += length,
            Err(fault) => return Err(BadRecord::in_text(text, parser.offset, fault)),
        }
        if parser.depth == 0 {
            return Ok((parser.nodes, parser.offset));
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    offset: usize,
    /// How many `(` are open.
    depth: usize,
    /// The property that a value would now belong to.
    name: Option<String>,
    on_main_line: bool,
    unescaped_names: bool,
    nodes: Vec<Vec<Property>>,
}

impl Parser<'_> {
    /// Reads what stands at the offset, and returns its length in bytes.
    fn take_token(&mut self) -> Result<usize, Fault> {
        let rest = &self.text[self.offset..];
        let Some(next) = rest.chars().next() else {
            return Err(Fault::SgfNotClosed);
        };
        match next {
            '(' if self.depth == MAX_DEPTH => {
                return Err(Fault::SgfTooDeep { limit: MAX_DEPTH });
            }
            '(' => self.depth += 1,
            ')' => {
                self.depth -= 1;
                self.on_main_line = false;
            }
            ';' if self.on_main_line => self.nodes.push(Vec::new()),
            ';' => {}
            '[' => return self.take_value(rest),
            _ if next.is_ascii_alphabetic() => return self.take_name(rest),
            _ if next.is_whitespace() => return Ok(next.len_utf8()),
            _ => {
                let text = excerpt(&next.to_string());
                return Err(Fault::SgfStrayCharacter { text });
            }
        }
        // A round bracket or a semicolon ends the property before it.
        self.name = None;
        Ok(1)
    }

    fn take_name(&mut self, rest: &str) -> Result<usize, Fault> {
        let length = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (word, after) = rest.split_at(length);
        if !after.trim_start().starts_with('[') {
            let text = excerpt(word);
            return Err(Fault::SgfNameWithoutValue { text });
        }
        self.name = Some(property_name(word));
        Ok(length)
    }

    fn take_value(&mut self, rest: &str) -> Result<usize, Fault> {
        let name = self.name.clone().ok_or(Fault::SgfValueWithoutName)?;
        let inside = &rest[1..];
        let found = if self.unescaped_names && matches!(name.as_str(), "PB" | "PW") {
            unescaped_value(inside)
        } else {
            escaped_value(inside)
        };
        let (value, length) = found.ok_or(Fault::SgfValueNotClosed)?;
        if self.on_main_line
            && let Some(node) = self.nodes.last_mut()
        {
            node.push(Property {
                name,
                value,
                offset: self.offset,
            });
        }
        Ok(1 + length)
    }
}

/// Old files spell `AB` as `AddBlack`. The names that we read have two letters at most, so a third
/// is enough to tell any other from them.
fn property_name(word: &str) -> String {
    let has_capitals = word.contains(|c: char| c.is_ascii_uppercase());
    let letters = word
        .chars()
        .filter(|c| !has_capitals || c.is_ascii_uppercase());
    letters.take(3).map(|c| c.to_ascii_uppercase()).collect()
}

/// The value that `text` starts with, and its length with the closing bracket.
fn escaped_value(text: &str) -> Option<(String, usize)> {
    let mut value = String::new();
    let mut chars = text.char_indices();
    loop {
        match chars.next()? {
            (at, ']') => return Some((value, at + 1)),
            (_, '\\') => {
                // An escaped line break only wraps the line.
                let (_, escaped) = chars.next()?;
                if !matches!(escaped, '\n' | '\r') {
                    value.push(escaped);
                }
            }
            (_, c) => value.push(c),
        }
    }
}

/// Like [`escaped_value`], for a player's name in a file from Little Golem.
fn unescaped_value(text: &str) -> Option<(String, usize)> {
    let end = END_OF_NAME.find(text)?.start();
    Some((text[..end].to_owned(), end + 1))
}

/// The letter for a colour, in moves and in values.
pub(super) fn tag(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

static CHARSET: LazyLock<regex::bytes::Regex> = LazyLock::new(|| {
    regex::bytes::Regex::new(r"(?-u)[;\]]\s*CA\s*\[\s*([\w.:-]+)\s*\]").expect("a valid pattern")
});

/// Decodes by a byte order mark, or else by the charset that `CA` names, or else by `usual`. This
/// must come before any parsing, because in Shift_JIS, GBK and Big5 a character may end in the byte
/// of `\` or `]`. If some characters are garbled, the text comes with the error that says so.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    usual: &'static Encoding,
) -> Result<(Cow<'a, str>, Option<BadRecord>), BadRecord> {
    let label = CHARSET.captures(bytes).map(|it| it.extract::<1>().1[0]);
    // A `CA` that can be read as ASCII is not in UTF-16, whatever it says.
    let named = label.and_then(Encoding::for_label);
    let (text, used, is_garbled) = named.map_or(usual, Encoding::output_encoding).decode(bytes);
    match label {
        Some(label) if named.is_none() && is_garbled => Err(BadRecord::RecordInUnknownCharset {
            charset: excerpt(&String::from_utf8_lossy(label)),
        }),
        _ => {
            let charset = used.name();
            let garbling = is_garbled.then_some(BadRecord::RecordNotInCharset { charset });
            Ok((with_line_feeds(text), garbling))
        }
    }
}
