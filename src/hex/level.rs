//! The bot's levels. They form a dial of 19 numbered steps, five of which have names.

use std::fmt;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// The name that an operator gave to another engine.
type ExtraName = ArrayString<16>;

/// One step of the dial. Each wins about two games in three against the one below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) struct DialStep(u8);

impl DialStep {
    pub(crate) const LOWEST: DialStep = DialStep(1);
    pub(crate) const BEGINNER: DialStep = DialStep(6);
    pub(crate) const CASUAL: DialStep = DialStep(9);
    pub(crate) const CLUB: DialStep = DialStep(12);
    pub(crate) const EXPERT: DialStep = DialStep(16);
    pub(crate) const MASTER: DialStep = DialStep(19);

    pub(crate) const NAMED: [(&str, DialStep); 5] = [
        ("beginner", DialStep::BEGINNER),
        ("casual", DialStep::CASUAL),
        ("club", DialStep::CLUB),
        ("expert", DialStep::EXPERT),
        ("master", DialStep::MASTER),
    ];

    pub(crate) fn new(number: u8) -> Option<DialStep> {
        Some(DialStep(number)).filter(|step| (DialStep::LOWEST..=DialStep::MASTER).contains(step))
    }

    pub(crate) fn all() -> impl Iterator<Item = DialStep> {
        (DialStep::LOWEST.0..=DialStep::MASTER.0).map(DialStep)
    }

    /// The step's number, counted from 1.
    pub(crate) const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        let named = DialStep::NAMED.into_iter().find(|&(_, step)| step == self);
        named.map(|(name, _)| name)
    }

    pub(crate) fn named(name: &str) -> Option<DialStep> {
        let mut named = DialStep::NAMED.into_iter();
        let found = named.find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, step)| step)
    }

    /// A step by its name or its number.
    pub(crate) fn read(word: &str) -> Option<DialStep> {
        DialStep::named(word).or_else(|| DialStep::new(word.parse().ok()?))
    }

    /// The step that is `steps` higher, or lower if negative. It stops at the ends of the dial.
    pub(crate) fn moved(self, steps: i8) -> DialStep {
        DialStep(self.0.saturating_add_signed(steps)).clamp(DialStep::LOWEST, DialStep::MASTER)
    }
}

/// How well the bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) enum Level {
    Step(DialStep),
    /// An external engine. Only the config knows whether one of this name exists.
    Extra(ExtraName),
}

impl Level {
    pub(crate) const BEGINNER: Level = Level::Step(DialStep::BEGINNER);
    pub(crate) const CLUB: Level = Level::Step(DialStep::CLUB);
    pub(crate) const EXPERT: Level = Level::Step(DialStep::EXPERT);

    /// Parses a step, or the name of an extra level: up to 16 lower-case letters and digits,
    /// starting with a letter.
    pub(crate) fn named(name: &str) -> Option<Level> {
        let fit = name.starts_with(|first: char| first.is_ascii_lowercase())
            && name
                .bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        DialStep::read(name)
            .map(Level::Step)
            .or_else(|| ExtraName::from(name).ok().filter(|_| fit).map(Level::Extra))
    }

    /// The level that `easy`, `medium` or `hard` means. [`Level::named`] takes these for extra
    /// levels, since an operator may have called one that.
    pub(crate) fn everyday(word: &str) -> Option<Level> {
        match word {
            "easy" => Some(Level::BEGINNER),
            "medium" => Some(Level::CLUB),
            "hard" => Some(Level::EXPERT),
            _ => None,
        }
    }

    /// The name that [`Level::named`] parses.
    pub(crate) fn name(&self) -> String {
        self.to_string()
    }

    /// The step that the built-in engine plays at. When it has to replace an external engine, it
    /// plays as `master`.
    pub(crate) fn step(self) -> DialStep {
        match self {
            Level::Step(step) => step,
            Level::Extra(_) => DialStep::MASTER,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Level::Step(step) if let Some(name) = step.name() => f.write_str(name),
            Level::Step(step) => write!(f, "{}", step.0),
            Level::Extra(name) => f.write_str(name),
        }
    }
}

/// The level that a player or the config asks for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum LevelChoice {
    /// The player's own step, which follows their results.
    Auto,
    Fixed(Level),
}

impl LevelChoice {
    pub(crate) const AUTO: &str = "auto";

    pub(crate) fn named(name: &str) -> Option<LevelChoice> {
        match name {
            LevelChoice::AUTO => Some(LevelChoice::Auto),
            _ => Level::named(name).map(LevelChoice::Fixed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_reads_back_from_its_name_and_from_its_number() {
        for step in DialStep::all() {
            let level = Level::Step(step);
            assert_eq!(Level::named(&level.name()), Some(level));
            assert_eq!(Level::named(&step.number().to_string()), Some(level));
        }
        let beyond = DialStep::MASTER.number() + 1;
        assert_eq!(Level::named(&beyond.to_string()), None);
        assert_eq!(Level::named("0"), None);
    }
}
