//! The lines that frame our mails, and keeping them and other secrets out of text that we pass on.

use std::borrow::Cow;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;

use super::address::Address;
use super::key::ReplyKey;
use super::text::{pattern, printable};

/// Stands under the news with which each of our mails begins. Whatever follows it in a reply is
/// ours, not the player's.
pub const OPENING_MARK: &str = "~ Hex by mail: reply above this line ~";
/// Stands before the key in the last line of every mail that we send.
pub const CLOSING_MARK: &str = "Your private reply key is";
/// Starts each word that only the HTML part has, such as a button's.
pub const ORNAMENT: char = '▸';

/// Those words, and our links as a mail program spells them out when it quotes HTML as text.
static ONLY_IN_HTML: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"{ORNAMENT}\S+|[<\[(]?mailto:[^\s?]+\?subject=\S*?hx[^\s<>\])]*[>\])]?"
    ))
});

const MOST_ENCODINGS: usize = 4;

/// A reply as it would be if it quoted our plain text, whose words we know.
pub(super) fn without_buttons(text: &str) -> Cow<'_, str> {
    ONLY_IN_HTML.replace_all(text, "")
}

/// Text from one person, made fit to show to another: without keys, addresses or our own marks.
pub fn without_secrets(text: &str) -> String {
    Address::hide_in(&without_keys(text))
}

/// The same, but with its addresses.
pub fn without_keys(text: &str) -> String {
    // HTML closes up a run of spaces, which could complete a mark.
    let text = printable(text)
        .split_whitespace()
        .map(decoded_if_secret)
        .collect::<Vec<_>>()
        .join(" ");
    ReplyKey::hide_in(&text)
        .replace(OPENING_MARK, "...")
        .replace(CLOSING_MARK, "...")
}

/// A link may hold a key or an address in percent-encoding, and a gateway's link around it in more.
fn decoded_if_secret(word: &str) -> Cow<'_, str> {
    let mut decoded = word.to_owned();
    for _ in 0..MOST_ENCODINGS {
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
