//! What can be wrong with typed text.

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    /// With an example of the command.
    Usage(&'static str),
    /// A game record, and no command to go with it.
    RecordAlone,
    UnknownDecree,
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
pub(super) enum Unfit {
    /// The line is surely an attempt at this command.
    Wrong(Mistake),
    /// The line may be prose that happens to start with the same word.
    Unclear(Option<Mistake>),
}

impl Unfit {
    pub(super) const PROSE: Unfit = Unfit::Unclear(None);

    pub(super) fn into_mistake(self, usage: &'static str) -> Mistake {
        match self {
            Unfit::Wrong(mistake) | Unfit::Unclear(Some(mistake)) => mistake,
            Unfit::Unclear(None) => Mistake::Usage(usage),
        }
    }
}

impl From<Mistake> for Unfit {
    fn from(mistake: Mistake) -> Unfit {
        Unfit::Wrong(mistake)
    }
}
