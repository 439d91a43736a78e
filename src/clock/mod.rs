//! Timestamps and their formats, time zones, and the rules of a game's clock.

mod game_clock;
mod time;
mod zone;

pub use game_clock::{Alarm, Clock, Reserve, TimeControl};
#[cfg(test)]
pub use time::in_zone;
pub use time::{DAY, HOUR, Timestamp, date, in_utc, now, rfc_3339, system_time, timestamp, year};
pub use zone::{Zone, system_has_zones, zone_folder};
