//! The form in which a message is stored, so that it can be worded later in its reader's language.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::languages::Languages;
use super::message::{Message, Variables};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct StoredMessage {
    pub message: Message,
    /// Its words when it was stored. They are for the command line, and for any reader if a later
    /// version has renamed the message or its variables.
    pub english: String,
}

impl StoredMessage {
    pub fn new(message: impl Into<Message>, languages: &Languages) -> Result<StoredMessage> {
        let message = message.into();
        let english = languages.english().words(&message)?;
        Ok(StoredMessage { message, english })
    }

    /// Takes the plain words that a database from before format 17 has in place of a message.
    pub fn from_words(english: &str) -> StoredMessage {
        StoredMessage {
            message: Message::verbatim(english),
            english: english.to_owned(),
        }
    }

    /// Whether it has no words but the English ones.
    pub fn is_english_only(&self) -> bool {
        matches!(self.message, Message::Verbatim(_))
    }
}

impl From<StoredMessage> for Message {
    fn from(stored: StoredMessage) -> Message {
        match stored.is_english_only() {
            true => stored.message,
            false => Message::Stored(Box::new(stored)),
        }
    }
}

/// Variables are stored as a JSON object, so that an erasure can tell their names from their values.
pub(super) mod variables {
    use super::*;

    pub fn serialize<S: Serializer>(all: &Variables, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(all.iter().map(|(name, value)| (name, value)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Variables, D::Error> {
        BTreeMap::<Cow<str>, Message>::deserialize(deserializer).map(Vec::from_iter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::{Duration, listed};

    fn words_of(json: &str) -> String {
        let message: Message = serde_json::from_str(json).unwrap();
        Languages::default().english().words(&message).unwrap()
    }

    fn json_of(message: Message) -> String {
        let stored = StoredMessage::new(message, &Languages::default()).unwrap();
        serde_json::to_string(&Message::from(stored)).unwrap()
    }

    #[test]
    fn the_stored_form_stays_the_same() {
        let json = r#"{"Stored":{"message":{"Fluent":{"id":"Days","variables":{"days":3}}},"english":"3 days"}}"#;
        assert_eq!(json_of(listed([Duration(3 * 86_400)])), json);
        assert_eq!(words_of(r#""Plain words.""#), "Plain words.");
    }

    #[test]
    fn a_message_that_has_been_renamed_is_shown_as_it_was_stored() {
        let json = json_of(listed([Duration(3 * 86_400)])).replace("3 days", "three days");
        assert_eq!(words_of(&json), "3 days");
        assert_eq!(words_of(&json.replace("Days", "Gone")), "three days");
        assert_eq!(words_of(&json.replace("\"days", "\"gone")), "three days");
    }

    #[test]
    fn a_long_list_can_be_read_back() {
        let numbers = Vec::from_iter((0..5_000).map(|it| it.to_string()));
        let json = json_of(listed(numbers.clone()));
        assert_eq!(words_of(&json), numbers[..4_999].join(", ") + " and 4999");
    }
}
