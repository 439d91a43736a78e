//! The bot's levels, by name.

use std::fmt;

use arrayvec::ArrayString;

/// The name that an operator gave to another engine.
type ExtraName = ArrayString<16>;

/// How well the bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Beginner,
    Casual,
    Club,
    Expert,
    Master,
    /// Another engine. Only the config knows whether there is one of this name.
    Extra(ExtraName),
}

impl Level {
    pub(crate) const BUILT_IN: [Level; 5] = [
        Level::Beginner,
        Level::Casual,
        Level::Club,
        Level::Expert,
        Level::Master,
    ];

    pub(crate) fn name(&self) -> &str {
        match self {
            Level::Beginner => "beginner",
            Level::Casual => "casual",
            Level::Club => "club",
            Level::Expert => "expert",
            Level::Master => "master",
            Level::Extra(name) => name,
        }
    }

    pub(crate) fn built_in(name: &str) -> Option<Level> {
        Level::BUILT_IN
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name))
    }

    /// A built-in level, or an extra one: up to 16 small letters and digits, a letter first.
    pub(crate) fn named(name: &str) -> Option<Level> {
        let fit = name.starts_with(|first: char| first.is_ascii_lowercase())
            && name
                .bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        Level::built_in(name)
            .or_else(|| ExtraName::from(name).ok().filter(|_| fit).map(Level::Extra))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
