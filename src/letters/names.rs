//! What players read in place of a side's name in records, such as `bot:beginner`.

use crate::club::Side;
use crate::hex::Level;
use crate::wording::{Message, messages};

messages! {
    TheBot { starts_sentence: bool },
    TheBotAtLevel { level: String },
}

/// A person's name, or the bot with its level, such as "the bot (level 6)".
pub fn full_name(side: &Side) -> Message {
    let level = match side {
        Side::Person { name, .. } => return Message::verbatim(name),
        Side::Bot(Level::Step(step)) => step.number().to_string(),
        Side::Bot(Level::Extra(name)) => name.to_string(),
    };
    TheBotAtLevel { level }.into()
}

/// A person's name, or "the bot", for the middle of a sentence.
pub fn short_name(side: &Side) -> Message {
    without_level(side, false)
}

/// A person's name, or "The bot", for the start of a sentence.
pub fn leading_name(side: &Side) -> Message {
    without_level(side, true)
}

fn without_level(side: &Side, starts_sentence: bool) -> Message {
    match side {
        Side::Person { name, .. } => Message::verbatim(name),
        Side::Bot(_) => TheBot { starts_sentence }.into(),
    }
}
