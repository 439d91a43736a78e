//! An event as its organiser has set it up: its name, format, clock and status.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::clock::{DAY, Reserve, TimeControl, Timestamp};
use crate::club::{EventId, plain_name};
use crate::hex::Size;

#[derive(
    Clone, Copy, Debug, PartialEq, Deserialize, Serialize, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    DoubleRoundRobin,
    Swiss,
    Knockout,
    /// Divisions that each play a round robin, season after season.
    League,
}

impl Format {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Format> {
        name.parse().ok()
    }

    /// Whether a player's next game waits for other results. If not, all games start together.
    pub fn has_rounds(self) -> bool {
        matches!(self, Format::Swiss | Format::Knockout)
    }

    pub fn most_players(self) -> usize {
        match self {
            Format::RoundRobin | Format::DoubleRoundRobin => 64,
            Format::Swiss | Format::Knockout | Format::League => 1_000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum EventStatus {
    /// It takes entries, and has not started.
    Open,
    Running,
    Finished,
    Cancelled,
}

impl EventStatus {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<EventStatus> {
        name.parse().ok()
    }

    pub fn is_over(self) -> bool {
        matches!(self, EventStatus::Finished | EventStatus::Cancelled)
    }
}

/// How far a season that has started has got.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SeasonState {
    Playing,
    Over,
    /// The event was cancelled during it, so it has no winner.
    Stopped,
}

/// The settings of an event that decide its pairings and its standings.
#[derive(Clone, Copy, Debug)]
pub struct EventPlan {
    pub format: Format,
    /// A Swiss event's rounds or a league's seasons, if the organiser has named a number. A Swiss
    /// event always has one once it has started, so that a late entry cannot change it.
    pub rounds: Option<u32>,
    /// The number of players in each division of a league.
    pub division_size: u8,
    /// Whether byes and forfeits have their own rules in the tie-breaks. That is so in a Swiss event,
    /// unless it started before database format 18.
    pub scores_unplayed_rounds: bool,
}

/// An event's clock, and any limits that the organiser has set for each player in each game.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub control: TimeControl,
    /// The most days that a player has for a game, counting the starting time and all bonuses.
    pub total_days: Option<u16>,
    /// The most days of vacation for which a player's clock stops in a game.
    pub vacation_days: Option<u16>,
}

impl Pace {
    pub fn reserve(self) -> Reserve {
        let seconds = |days: u16| i64::from(days) * DAY;
        let bonus_days = |total: u16| total.saturating_sub(self.control.days.into());
        Reserve {
            bonus: self.total_days.map(bonus_days).map(seconds),
            vacation: self.vacation_days.map(seconds),
        }
    }

    /// The days that a game takes if it fills the board and both players use all their time.
    /// Vacation is included only if it is limited.
    pub fn longest_game(self, size: Size) -> u32 {
        let [days, bonus] = [self.control.days, self.control.bonus].map(u32::from);
        let cells = size.side().pow(2) as u32;
        let by_clock = 2 * days + bonus * (cells - 2);
        let for_both = |days: u16| 2 * u32::from(days);
        let playing = by_clock.min(self.total_days.map_or(u32::MAX, for_both));
        playing + self.vacation_days.map_or(0, for_both)
    }
}

#[derive(Clone, Debug)]
pub struct Event {
    pub id: EventId,
    pub name: EventName,
    pub plan: EventPlan,
    pub size: Size,
    pub pace: Pace,
    pub status: EventStatus,
    /// How many seasons have started. Only a league has more than one.
    pub season: u32,
    /// When the next season starts by itself.
    pub starts_at: Option<Timestamp>,
    /// The start has already been put off once, for lack of players.
    pub is_postponed: bool,
}

impl Event {
    /// Whether a season has started and not ended.
    pub fn is_in_play(&self) -> bool {
        self.status == EventStatus::Running && self.starts_at.is_none()
    }

    /// The state of the season with this number, which must have started.
    pub fn state_of(&self, season: u32) -> SeasonState {
        match self.status {
            _ if season < self.season => SeasonState::Over,
            _ if self.is_in_play() => SeasonState::Playing,
            EventStatus::Cancelled => SeasonState::Stopped,
            _ => SeasonState::Over,
        }
    }

    /// Whether it was cancelled and leaves nothing worth listing. A league keeps its tables.
    pub fn is_called_off(&self) -> bool {
        let has_tables = self.plan.format == Format::League && self.season > 0;
        self.status == EventStatus::Cancelled && !has_tables
    }

    /// Whether a season is still to start.
    pub fn takes_entries(&self) -> bool {
        match self.status {
            EventStatus::Open => true,
            EventStatus::Running => {
                self.plan.format == Format::League
                    && self.plan.rounds.is_none_or(|last| self.season < last)
            }
            EventStatus::Finished | EventStatus::Cancelled => false,
        }
    }
}

pub const MOST_NAME_WORDS: usize = 4;
const MOST_CHARS: usize = 40;

/// The name of an event, such as `spring` or `Spring Open 2027`.
#[derive(Clone, Debug, PartialEq)]
pub struct EventName(String);

impl EventName {
    /// Returns `None` unless the name is a few words of letters, digits and hyphens, so that it can
    /// be typed in a command.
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

    /// The name in a form such as `spring-open-2027`, which ignores case and accents. It is used
    /// for lookups and in web addresses.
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
