//! Reply keys: the secret in each mail that proves that a reply comes from its recipient.

use std::fmt;
use std::sync::LazyLock;

use rand::prelude::*;
use regex::Regex;
use subtle::ConstantTimeEq;

use super::text::pattern;

/// Lower case only, since mail servers may fold the case of an address.
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const PREFIX: &str = "hx";
const SELECTOR_END: usize = 12;
const LENGTH: usize = 28;

static PATTERN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i-u)\bhx[a-z2-7]{26}\b"));

/// A reply key is `hx`, then a 50-bit selector by which it is looked up, then an 80-bit secret.
#[derive(Clone, PartialEq)]
pub struct ReplyKey(String);

impl ReplyKey {
    /// How many keys are tried from any one place in a mail.
    pub(super) const MAX_PER_PLACE: usize = 8;
    pub const LENGTH: usize = LENGTH;
    /// A regex that matches any key.
    pub(super) const SHAPE: &str = "(?i-u)hx[a-z2-7]{26}";

    pub fn random() -> ReplyKey {
        // The thread's generator is a cryptographic one, seeded by the system.
        let mut rng = rand::rng();
        let symbols = (PREFIX.len()..LENGTH)
            .map(|_| char::from(ALPHABET[rng.random_range(0..ALPHABET.len())]));
        ReplyKey(PREFIX.chars().chain(symbols).collect())
    }

    /// The key that was stored as these two parts.
    pub fn from_parts(selector: &str, secret: &str) -> ReplyKey {
        ReplyKey(format!("{PREFIX}{selector}{secret}"))
    }

    pub fn selector(&self) -> &str {
        &self.0[PREFIX.len()..SELECTOR_END]
    }

    pub fn secret(&self) -> &str {
        &self.0[SELECTOR_END..]
    }

    /// Compares in constant time.
    pub fn has_secret(&self, secret: &str) -> bool {
        self.secret().as_bytes().ct_eq(secret.as_bytes()).into()
    }

    /// The whole key. It is not `Display`, so that it cannot slip into a log.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// The text with every key in it blanked out.
    pub fn hide_in(text: &str) -> String {
        static ANYWHERE: LazyLock<Regex> = LazyLock::new(|| pattern(ReplyKey::SHAPE));
        ANYWHERE.replace_all(text, "hx...").into_owned()
    }

    pub(super) fn each_in(text: &str) -> impl Iterator<Item = ReplyKey> {
        PATTERN
            .find_iter(text)
            .map(|found| ReplyKey(found.as_str().to_ascii_lowercase()))
    }

    pub(super) fn find_all(text: &str) -> Vec<ReplyKey> {
        ReplyKey::each_in(text)
            .take(ReplyKey::MAX_PER_PLACE)
            .collect()
    }

    /// The key, if this is the Subject that our List-Unsubscribe link writes.
    pub(super) fn in_unsubscribe_subject(subject: &str) -> Option<ReplyKey> {
        let key = ReplyKey::each_in(subject).next()?;
        subject
            .trim()
            .eq_ignore_ascii_case(&key.unsubscribe_subject())
            .then_some(key)
    }

    /// The command in a Subject that one of our links has filled in, such as `f6 hx...`. Mail that
    /// was sent before database format 14 has links with the Subject `Hex hx...`, which give an
    /// empty command.
    pub(super) fn tapped_command(subject: &str) -> Option<&str> {
        let (command, key) = subject.trim().rsplit_once(' ')?;
        let is_key = key.len() == LENGTH && PATTERN.is_match(key);
        is_key.then_some(if command == "Hex" { "" } else { command })
    }

    pub(super) fn unsubscribe_subject(&self) -> String {
        format!("stop-{}", self.0)
    }
}

impl fmt::Debug for ReplyKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ReplyKey({})", self.selector())
    }
}
