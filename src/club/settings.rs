//! What a player can choose with `set`.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::clock::{DAY, Timestamp, Zone};

/// Board mails explain how to move until the player has made this many moves.
pub const MOVES_WITH_INSTRUCTIONS: u32 = 3;
/// With `receipts auto`, a player gets this many receipts for plain moves, and then no more.
pub const FIRST_RECEIPTS: u32 = 3;

/// A player's settings. Each is a column of the `player` table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerSettings {
    pub zone: Zone,
    pub receipts: ReceiptChoice,
    pub digest: Option<DigestTime>,
    /// Boards come as pictures, and not only as text.
    pub pictures: bool,
    /// Boards are drawn slanted, and not upright.
    pub is_slanted: bool,
    pub colors: ColorScheme,
    /// The web pages do not show the player's name.
    pub hides_name: bool,
    pub bulletins: bool,
    pub announcements: bool,
}

impl Default for PlayerSettings {
    /// The `player` table has the same values as its defaults.
    fn default() -> PlayerSettings {
        PlayerSettings {
            zone: Zone::UTC,
            receipts: ReceiptChoice::ClubDefault,
            digest: None,
            pictures: true,
            is_slanted: false,
            colors: ColorScheme::BlackAndWhite,
            hides_name: false,
            bulletins: true,
            announcements: true,
        }
    }
}

impl PlayerSettings {
    pub fn set_circular(&mut self, kind: Circular, on: bool) {
        match kind {
            Circular::Announcement => self.announcements = on,
            Circular::Bulletin => self.bulletins = on,
        }
    }

    /// Merges in the settings of another account of the same person. A wish for privacy or for less
    /// mail counts if either account has it. `has_moved` says whether this account has made a move.
    pub(super) fn merge_from(&mut self, other: PlayerSettings, has_moved: bool) {
        let PlayerSettings {
            zone,
            receipts,
            digest,
            pictures: _,
            is_slanted,
            colors,
            hides_name,
            bulletins,
            announcements,
        } = other;
        if self.zone == Zone::UTC {
            self.zone = zone;
        }
        // An account that is in use keeps the way in which its boards arrive.
        let has_chosen = self.is_slanted || self.digest.is_some() || self.receipts.is_on();
        if !has_moved && !has_chosen {
            self.is_slanted = is_slanted;
            self.digest = digest;
            if self.receipts == ReceiptChoice::ClubDefault && receipts.is_on() {
                self.receipts = receipts;
            }
        }
        if !has_moved && self.colors == ColorScheme::default() {
            self.colors = colors;
        }
        self.hides_name |= hides_name;
        self.bulletins &= bulletins;
        self.announcements &= announcements;
    }
}

/// The colours in which a player sees the two sides. Each is named after the side that moves first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, EnumString, IntoStaticStr,
)]
pub enum ColorScheme {
    #[default]
    #[strum(serialize = "black")]
    BlackAndWhite,
    /// Red takes the place of Black, and Blue that of White.
    #[strum(serialize = "red")]
    RedAndBlue,
}

/// A kind of mail that goes to the whole club. A member can turn each kind off and still get their
/// boards.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Circular {
    Announcement,
    Bulletin,
}

/// What a player has said with `set receipts`.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ReceiptChoice {
    /// They have said nothing, so the config decides.
    ClubDefault,
    Off,
    Always,
    Auto,
}

impl ReceiptChoice {
    /// Which receipts the player gets, or `None` if they get none.
    pub fn rule(self, club_default: Receipts) -> Option<Receipts> {
        match self {
            ReceiptChoice::ClubDefault => Some(club_default),
            ReceiptChoice::Off => None,
            ReceiptChoice::Always => Some(Receipts::Always),
            ReceiptChoice::Auto => Some(Receipts::Auto),
        }
    }

    /// Whether the player has asked for receipts, as opposed to leaving it to the club.
    pub fn is_on(self) -> bool {
        matches!(self, ReceiptChoice::Always | ReceiptChoice::Auto)
    }
}

/// Which of a player's own moves are confirmed by a mail, called a receipt.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Receipts {
    #[default]
    Always,
    /// Only the first few moves, and any move that may have been misread.
    Auto,
}

/// When a player gets their digest, which is one mail a day in place of one for each move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DigestTime {
    /// The hour of the day in the player's time zone.
    pub hour: u8,
    /// When the next digest is due.
    pub due_at: Timestamp,
}

impl DigestTime {
    pub const USUAL_HOUR: u8 = 8;

    /// Plans the next digest for the first time after `now` at which it is `hour` in `zone`.
    pub fn after(now: Timestamp, hour: u8, zone: Zone) -> DigestTime {
        let days = zone.local(now).date().iter_days().take(3);
        let local_times = days.filter_map(|day| day.and_hms_opt(hour.into(), 0, 0));
        let mut times = local_times.map(|local| zone.moment(local));
        let due_at = times.find(|&at| at > now).unwrap_or(now + DAY);
        DigestTime { hour, due_at }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::HOUR;

    #[test]
    fn each_day_has_one_digest_through_both_changes_of_the_clocks() {
        let new_year_2026 = 1_767_225_600;
        let next = |now| DigestTime::after(now, 2, Zone::named("Europe/Oslo").unwrap()).due_at;
        let mut at = next(new_year_2026);
        assert_eq!(at, new_year_2026 + HOUR);
        for _ in 0..365 {
            assert!((23 * HOUR..=25 * HOUR).contains(&(next(at) - at)), "{at}");
            at = next(at);
        }
        assert_eq!(at, new_year_2026 + 365 * DAY + HOUR);
    }
}
