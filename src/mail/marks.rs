//! The marks by which our own text is known in a reply, and removing markers, reply keys and addresses
//! from text that one player sends to another.

use std::borrow::Cow;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;

use super::address::Address;
use super::key::ReplyKey;
use super::text::{pattern, printable};

/// The line under the news in mail that earlier releases sent. Whatever follows it in a reply is a
/// quote of such a mail.
pub(super) const OLD_OPENING_MARK: &str = "~ Hex by mail: reply above this line ~";
/// The words before the reply key, in the last line of an English mail.
const CLOSING_MARK: &str = "Your private reply key is";
/// After any other words, this stands right before the key. So our last line is known in every
/// language, even in one that the operator has since reworded.
const KEY_MARK: char = '#';
/// The first character of what only the HTML part has, such as a button's label.
pub const ORNAMENT: char = '▸';
/// An invisible character that starts each further word of a label, so that a quote shows where
/// the label ends.
pub const LABEL_GOES_ON: char = '\u{200c}';

/// Matches labels that start with [`ORNAMENT`], and our `mailto:` links as a mail program spells
/// them out when it quotes HTML as text.
static ONLY_IN_HTML: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"{ORNAMENT}\S+(?:[\s>]+{LABEL_GOES_ON}[\s>]*\S+)*|[<\[(]?mailto:[^\s?]+\?subject=\S*?hx[^\s<>\])]*[>\])]?"
    ))
});

static MARKED_KEY: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"{KEY_MARK}{}", ReplyKey::SHAPE)));

/// The last line of each of our mails. `words` say what the key is.
pub fn closing_line(words: &str, key: &ReplyKey) -> String {
    match words {
        CLOSING_MARK => format!("{words} {}", key.expose()),
        _ => format!("{words} {KEY_MARK}{}", key.expose()),
    }
}

/// The byte at which a text has the mark of a [`closing_line`].
pub fn find_closing_mark(text: &str) -> Option<usize> {
    let marked_key = || Some(MARKED_KEY.find(text)?.start());
    text.find(CLOSING_MARK).or_else(marked_key)
}

/// How many layers of percent-encoding are undone in the search for a secret.
const MAX_ENCODINGS: usize = 4;

/// Removes what only our HTML part has from a reply, so that its quote matches our plain text.
pub(super) fn without_buttons(text: &str) -> Cow<'_, str> {
    ONLY_IN_HTML.replace_all(text, "")
}

/// Makes one person's text safe to show to another, by hiding keys, addresses and marker lines.
pub fn without_secrets(text: &str) -> String {
    Address::hide_in(&without_keys(text))
}

/// Like [`without_secrets`], but keeps the addresses.
pub fn without_keys(text: &str) -> String {
    // Runs of spaces are collapsed first. HTML would collapse them later, which could turn a near
    // miss into a marker line.
    let text = printable(text)
        .split_whitespace()
        .map(decoded_if_secret)
        .collect::<Vec<_>>()
        .join(" ");
    ReplyKey::hide_in(&text)
        .replace(OLD_OPENING_MARK, "...")
        .replace(CLOSING_MARK, "...")
}

/// Undoes a word's percent-encoding if that reveals a key or an address. A link is encoded once
/// more by each mail gateway that wraps it in a link of its own.
fn decoded_if_secret(word: &str) -> Cow<'_, str> {
    let mut decoded = word.to_owned();
    for _ in 0..MAX_ENCODINGS {
        decoded = percent_decode_str(&decoded)
            .decode_utf8_lossy()
            .into_owned();
    }
    let has_secret = Address::hide_in(&ReplyKey::hide_in(&decoded)) != decoded;
    if has_secret {
        printable(&decoded).into()
    } else {
        word.into()
    }
}
