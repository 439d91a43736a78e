//! How a player wants their mail, and how used to it they are.

use chrono::{DateTime, TimeDelta, TimeZone};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::clock::{DAY, Timestamp};

/// Board mails explain how to move until the player has made this many moves.
pub const MOVES_WITH_INSTRUCTIONS: u32 = 3;
/// With `receipts auto`, a player gets this many receipts for plain moves, and then no more.
pub const FIRST_RECEIPTS: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preferences {
    pub is_slanted: bool,
    /// `None` follows the club's setting.
    pub receipts: Option<Receipts>,
    pub digest: Option<DigestTime>,
    pub moves_made: u32,
    pub receipts_had: u32,
}

/// Which of a player's own moves are confirmed by a mail, called a receipt.
#[derive(
    Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize, EnumString, IntoStaticStr,
)]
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
    pub fn after(now: Timestamp, hour: u8, zone: Tz) -> DigestTime {
        let utc = DateTime::from_timestamp(now, 0).unwrap_or_default();
        let today = utc.with_timezone(&zone).date_naive();
        let mut times = today.iter_days().take(3).filter_map(|day| {
            let local = day.and_hms_opt(hour.into(), 0, 0)?;
            // The change to summer time skips an hour.
            let exists = |local| zone.from_local_datetime(&local).earliest();
            let time = exists(local).or_else(|| exists(local + TimeDelta::hours(1)))?;
            Some(time.timestamp())
        });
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
        let next = |now| DigestTime::after(now, 2, Tz::Europe__Oslo).due_at;
        let mut at = next(new_year_2026);
        assert_eq!(at, new_year_2026 + HOUR);
        for _ in 0..365 {
            assert!((23 * HOUR..=25 * HOUR).contains(&(next(at) - at)), "{at}");
            at = next(at);
        }
        assert_eq!(at, new_year_2026 + 365 * DAY + HOUR);
    }
}
