//! The part of the config file that the rules use.

use std::collections::BTreeMap;

use chrono::Weekday;
use serde::Deserialize;

use crate::clock::{DAY, TimeControl};
use crate::club::{About, Receipts};
use crate::hex::{Level, LevelChoice, Size};
use crate::ladder::{Ladder, LadderName, LadderRules};
use crate::mail::{Address, Identity};
use crate::wording::Languages;

#[derive(Clone, Debug)]
pub struct Settings {
    pub sender: Identity,
    /// The address that is alerted when the server needs attention.
    pub operator: Option<Address>,
    /// The mail server whose Authentication-Results headers are trusted.
    pub authserv_id: Option<String>,
    pub club: ClubRules,
    pub languages: Languages,
    pub limits: Limits,
    pub games: GameRules,
    pub ladder: LadderRules,
    pub further_ladders: BTreeMap<LadderName, LadderRules>,
    pub coach: CoachRules,
    pub default_level: LevelChoice,
    /// A first-timer's plain `play` starts on a small board.
    pub small_first_games: bool,
    /// The operator's own bot levels, each with the largest board that it plays on.
    pub extra_levels: Vec<(Level, Size)>,
}

impl Settings {
    /// All ladders, starting with the main one.
    pub fn ladders(&self) -> impl Iterator<Item = Ladder<'_>> {
        let main = Ladder {
            name: LadderName::main(),
            rules: &self.ladder,
        };
        let further = self.further_ladders.iter();
        std::iter::once(main).chain(further.map(|(&name, rules)| Ladder { name, rules }))
    }

    pub fn ladder_named(&self, name: &str) -> Option<Ladder<'_>> {
        self.ladders()
            .find(|ladder| ladder.name.name().eq_ignore_ascii_case(name))
    }
}

/// `[club]`.
#[derive(Clone, Debug, Default)]
pub struct ClubRules {
    pub membership: Membership,
    /// The organisers' addresses, including the operator's.
    pub organisers: Vec<Address>,
    pub bulletin_day: Option<Weekday>,
    pub about: About,
}

impl ClubRules {
    /// Whether a member's invitation can bring in someone who is not a member.
    pub fn members_may_invite(&self) -> bool {
        self.membership != Membership::Invitation
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Membership {
    #[default]
    Open,
    Approval,
    Invitation,
}

/// `[limits]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub mails_per_sender_per_hour: u32,
    pub unproven_mails_per_hour: u32,
    pub games_per_player: u32,
    pub strangers_per_player_per_day: u32,
    pub mail_megabytes: u16,
    pub bot_game_idle_days: u16,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            mails_per_sender_per_hour: 120,
            unproven_mails_per_hour: 1_000,
            games_per_player: 20,
            strangers_per_player_per_day: 10,
            mail_megabytes: 40,
            bot_game_idle_days: 90,
        }
    }
}

impl Limits {
    pub fn mail_bytes(&self) -> usize {
        usize::from(self.mail_megabytes) << 20
    }
}

/// `[coach]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CoachRules {
    pub questions_per_day: u32,
    /// How many positions the engine evaluates for a hint.
    pub positions: u32,
    /// After this long, a job answers with what it has.
    pub timeout_seconds: u32,
    pub threads: u8,
    /// The name of the extra level whose engine judges positions.
    pub engine: Option<String>,
}

impl Default for CoachRules {
    fn default() -> CoachRules {
        CoachRules {
            questions_per_day: 20,
            positions: 10_000,
            timeout_seconds: 300,
            threads: 1,
            engine: None,
        }
    }
}

/// `[games]`, for games between people.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameRules {
    pub clock_days: u8,
    pub clock_bonus_days: u8,
    pub vacation_days_per_year: u16,
    pub invitation_days: u16,
    pub cron_gap_hours: u16,
    pub receipts: Receipts,
}

impl Default for GameRules {
    fn default() -> GameRules {
        GameRules {
            clock_days: 7,
            clock_bonus_days: 2,
            vacation_days_per_year: 30,
            invitation_days: 14,
            cron_gap_hours: 36,
            receipts: Receipts::Auto,
        }
    }
}

impl GameRules {
    pub fn time_control(&self) -> TimeControl {
        TimeControl {
            days: self.clock_days,
            bonus: self.clock_bonus_days,
        }
    }

    pub fn invitation_seconds(&self) -> i64 {
        i64::from(self.invitation_days) * DAY
    }
}

#[cfg(test)]
impl Settings {
    pub fn for_tests() -> Settings {
        let sender = Identity {
            name: "Hex".into(),
            address: "hex@club.test".parse().unwrap(),
            plus_addressing: true,
            signer: None,
        };
        Settings {
            sender,
            operator: None,
            authserv_id: Some("mx.club.test".into()),
            club: ClubRules::default(),
            languages: Languages::default(),
            limits: Limits::default(),
            games: GameRules {
                receipts: Receipts::Always,
                ..GameRules::default()
            },
            ladder: LadderRules::default(),
            further_ladders: BTreeMap::new(),
            coach: CoachRules::default(),
            default_level: LevelChoice::Fixed(Level::CLUB),
            small_first_games: false,
            extra_levels: Vec::new(),
        }
    }
}
