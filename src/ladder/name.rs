//! The name of a ladder.

use std::fmt;

use arrayvec::ArrayString;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const MAIN: &str = "main";
/// These cannot be names, because `ladder join` would then have two meanings.
const COMMAND_WORDS: [&str; 3] = ["join", "leave", "challenge"];

/// The name is `main` for the config's `[ladder]` table, and `big` for `[ladders.big]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LadderName(ArrayString<20>);

impl LadderName {
    pub fn main() -> LadderName {
        let mut name = ArrayString::new();
        name.push_str(MAIN);
        LadderName(name)
    }

    /// Accepts up to 20 small letters, digits and hyphens, so that the name is easy to type in a
    /// command.
    pub fn named(name: &str) -> Option<LadderName> {
        let is_plain = |part: &str| {
            !part.is_empty()
                && part
                    .bytes()
                    .all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9'))
        };
        if !name.split('-').all(is_plain) || COMMAND_WORDS.contains(&name) {
            return None;
        }
        ArrayString::from(name).ok().map(LadderName)
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn is_main(self) -> bool {
        self.name() == MAIN
    }

    /// Adds this name to a command, as in `ladder join big`. The main ladder needs no name.
    pub fn in_command(self, command: &str) -> String {
        if self.is_main() {
            command.to_owned()
        } else {
            format!("{command} {self}")
        }
    }
}

impl fmt::Display for LadderName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for LadderName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Reads the NAME of a `[ladders.NAME]` table in the config, which may not be `main`.
impl<'de> Deserialize<'de> for LadderName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LadderName, D::Error> {
        let typed = String::deserialize(deserializer)?;
        let name = LadderName::named(&typed).filter(|name| !name.is_main());
        name.ok_or_else(|| {
            D::Error::custom(format!(
                "{typed:?} cannot name a further ladder, which takes up to 20 small letters, \
                 digits and hyphens, and is not main, join, leave or challenge"
            ))
        })
    }
}
