//! What an event is called.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::club::plain_name;

pub const MOST_NAME_WORDS: usize = 4;
const MOST_CHARS: usize = 40;

/// Such as `spring` or `Spring Open 2027`.
#[derive(Clone, Debug, PartialEq)]
pub struct EventName(String);

impl EventName {
    /// `None` unless it is a few words of letters, digits and hyphens, which a command can hold.
    pub fn named(typed: &str) -> Option<EventName> {
        let name: String = Vec::from_iter(typed.split_whitespace())
            .join(" ")
            .nfc()
            .collect();
        let fits = |c: char| c.is_alphanumeric() || is_combining_mark(c) || " -".contains(c);
        let is_valid = name.chars().all(fits)
            && name.starts_with(char::is_alphanumeric)
            && name.split(' ').count() <= MOST_NAME_WORDS
            && name.chars().count() <= MOST_CHARS;
        is_valid.then_some(EventName(name))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// Such as `spring-open-2027`: the same however it is typed, and its part of a web address.
    pub fn key(&self) -> String {
        EventName::key_of(&self.0)
    }

    pub fn key_of(typed: &str) -> String {
        plain_name(typed).replace(' ', "-")
    }
}

impl fmt::Display for EventName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_a_few_words_in_any_script() {
        let key = |typed| EventName::named(typed).map(|name| name.key());
        assert_eq!(key(" Frühling  Open 2027").unwrap(), "fruhling-open-2027");
        assert_eq!(key("Весна").unwrap(), "весна");
        for refused in ["", "-", "../x", "<b>", "a b c d e", &"x".repeat(41)] {
            assert_eq!(key(refused), None, "{refused}");
        }
    }
}
