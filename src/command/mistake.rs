//! What can be wrong with a command that a person typed.

use crate::wording::{Message, message_enum};

message_enum! {
    /// A mistake in a command. Each variant is also the message that explains it to the sender.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Mistake {
        /// The command's name is known, but what follows it does not fit.
        Usage { example: Message },
        /// The mail has a game record, and no command that says what to do with it.
        RecordAlone,
        UnknownAdminCommand,
        UnknownSetting,
        TooManyCommands { limit: usize },
        BadSize { typed: String },
        BadLevel { typed: String, steps: u8 },
        MissingValue { option: Message, example: Message },
        UnknownOption { typed: String },
        /// An unknown option that is probably a typo for a known one.
        MistypedOption { typed: String, nearest: Message },
        /// Two options that exclude each other, such as `first` and `second`.
        Contradiction { one: Message, other: Message },
        ClockAgainstBot,
        LevelBetweenPeople,
        BadClock { typed: String, most_days: u8 },
        BadTimeZone { typed: String },
        BadDigest,
        BadVacation,
    }
}

impl Mistake {
    pub fn usage(example: &'static str) -> Mistake {
        Mistake::Usage {
            example: Message::example(example),
        }
    }

    /// The words that it quotes from the command.
    pub(super) fn quoted_mut(&mut self) -> Option<&mut String> {
        match self {
            Mistake::BadSize { typed }
            | Mistake::BadLevel { typed, .. }
            | Mistake::UnknownOption { typed }
            | Mistake::MistypedOption { typed, .. }
            | Mistake::BadClock { typed, .. }
            | Mistake::BadTimeZone { typed } => Some(typed),
            _ => None,
        }
    }
}

/// Why the words after a command's name do not make a command.
pub(super) enum Mismatch {
    /// The line is surely an attempt at this command.
    Wrong(Mistake),
    /// The line may be prose that happens to start with the same word, such as "watch out". This
    /// has the mistake that it would be as a command, if that is known.
    Unclear(Option<Mistake>),
}

impl Mismatch {
    pub(super) const PROSE: Mismatch = Mismatch::Unclear(None);

    pub(super) fn into_mistake(self, usage: &'static str) -> Mistake {
        match self {
            Mismatch::Wrong(mistake) | Mismatch::Unclear(Some(mistake)) => mistake,
            Mismatch::Unclear(None) => Mistake::usage(usage),
        }
    }
}

impl From<Mistake> for Mismatch {
    fn from(mistake: Mistake) -> Mismatch {
        Mismatch::Wrong(mistake)
    }
}
