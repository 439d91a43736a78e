//! What can be wrong with typed text.

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    /// With an example of the command.
    Usage(&'static str),
    /// A game record, and no command to go with it.
    RecordAlone,
    UnknownAdminCommand,
    UnknownSetting,
    TooManyCommands,
    BadSize(String),
    BadLevel(String),
    /// The option, and an example of it.
    MissingValue(&'static str, &'static str),
    UnknownOption {
        typed: String,
        nearest: Option<&'static str>,
    },
    /// Two options that exclude each other.
    Contradiction(String, String),
    ClockAgainstBot,
    LevelBetweenPeople,
    BadClock(String),
    BadTimeZone(String),
    BadDigest,
}

/// Why the words after a command's name do not make a command.
pub(super) enum Mismatch {
    /// The line is surely an attempt at this command.
    Wrong(Mistake),
    /// The line may be prose that happens to start with the same word.
    Unclear(Option<Mistake>),
}

impl Mismatch {
    pub(super) const PROSE: Mismatch = Mismatch::Unclear(None);

    pub(super) fn into_mistake(self, usage: &'static str) -> Mistake {
        match self {
            Mismatch::Wrong(mistake) | Mismatch::Unclear(Some(mistake)) => mistake,
            Mismatch::Unclear(None) => Mistake::Usage(usage),
        }
    }
}

impl From<Mistake> for Mismatch {
    fn from(mistake: Mistake) -> Mismatch {
        Mismatch::Wrong(mistake)
    }
}
