//! Time zones. Their rules come from the system's data, which jiff reads again when it changes, or
//! from jiff's own copy on a system that lacks them.

use std::env;
use std::fmt;
use std::path::PathBuf;
use std::sync::LazyLock;

use arrayvec::ArrayString;
use chrono::{NaiveDate, NaiveDateTime, NaiveTime};
use jiff::tz::{Offset, TimeZone, TimeZoneDatabase};
use serde::{Deserialize, Serialize};

use super::time::{Timestamp, date_time};

static SYSTEM: LazyLock<TimeZoneDatabase> =
    LazyLock::new(|| TimeZoneDatabase::from_dir(zone_folder()).unwrap_or(TimeZoneDatabase::none()));
static BUILT_IN: LazyLock<TimeZoneDatabase> = LazyLock::new(TimeZoneDatabase::bundled);

/// The folder in which the system keeps its time zones.
pub fn zone_folder() -> PathBuf {
    env::var_os("TZDIR").map_or("/usr/share/zoneinfo".into(), PathBuf::from)
}

pub fn system_has_zones() -> bool {
    !SYSTEM.is_definitively_empty()
}

/// A time zone, which is stored and shown as `Europe/Oslo`, `UTC` or `UTC+5:30`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(from = "String", into = "String")]
pub enum Zone {
    /// Always this many minutes ahead of UTC.
    Fixed(i16),
    /// A name from the IANA database. It has no rules in it, so it follows new data at once.
    Named(ArrayString<40>),
}

impl Zone {
    pub const UTC: Zone = Zone::Fixed(0);

    /// The zone with this name, if the system or jiff has rules for it.
    pub fn named(name: &str) -> Option<Zone> {
        rules_for(name, &SYSTEM).map(|_| Zone::from(name.to_owned()))
    }

    /// The names of all zones. Some come twice.
    pub fn names() -> impl Iterator<Item = String> {
        let names = |data: &'static LazyLock<TimeZoneDatabase>| data.available();
        let all = [&BUILT_IN, &SYSTEM].into_iter().flat_map(names);
        all.map(|name| name.as_str().to_owned())
    }

    /// Parses an offset from UTC, such as `+3`, `-05:00` or `+0530`.
    pub fn at_offset(text: &str) -> Option<Zone> {
        let (sign, digits) = match text.split_at_checked(1)? {
            ("+", digits) => (1, digits),
            ("-", digits) => (-1, digits),
            _ => return None,
        };
        let (hours, minutes) = match digits.split_once(':') {
            Some(parts) => parts,
            None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
            None => (digits, "0"),
        };
        let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
        let ahead = sign * (i16::from(hours) * 60 + i16::from(minutes));
        let exists = [0, 30, 45].contains(&minutes) && (-12 * 60..=14 * 60).contains(&ahead);
        exists.then_some(Zone::Fixed(ahead))
    }

    /// What a clock in this zone shows at that moment.
    pub fn local(self, at: Timestamp) -> NaiveDateTime {
        let ahead = self.rules().to_offset(instant(at)).seconds();
        date_time(at.saturating_add(ahead.into())).naive_utc()
    }

    /// When a clock in this zone first shows this time. A time that the change to summer time skips
    /// comes an hour later.
    pub fn moment(self, local: NaiveDateTime) -> Timestamp {
        let as_utc = local.and_utc().timestamp();
        let shown = Offset::UTC.to_datetime(instant(as_utc));
        let moment = self.rules().to_timestamp(shown);
        moment.map_or(as_utc, |it| it.as_second())
    }

    pub fn start_of(self, day: NaiveDate) -> Timestamp {
        self.moment(day.and_time(NaiveTime::MIN))
    }

    /// The time of day with the zone's short name, such as `14:05 CET`.
    pub fn time_of_day(self, at: Timestamp) -> String {
        let time = self.local(at).format("%H:%M");
        match self {
            Zone::Fixed(_) => format!("{time} {self}"),
            Zone::Named(_) => {
                let rules = self.rules();
                format!(
                    "{time} {}",
                    rules.to_offset_info(instant(at)).abbreviation()
                )
            }
        }
    }

    /// A name that no data has counts as UTC, and times in it say so.
    fn rules(self) -> TimeZone {
        let rules = match self {
            Zone::Fixed(minutes) => Offset::from_seconds(i32::from(minutes) * 60)
                .ok()
                .map(TimeZone::fixed),
            Zone::Named(name) => rules_for(&name, &SYSTEM),
        };
        rules.unwrap_or(TimeZone::UTC)
    }
}

/// Some systems keep old names such as `Europe/Kiev` in a package of their own. Without it, such a
/// zone gets the system's rules for its present name.
fn rules_for(name: &str, system: &TimeZoneDatabase) -> Option<TimeZone> {
    system.get(name).ok().or_else(|| {
        let built_in = BUILT_IN.get(name).ok()?;
        let renamed = built_in.primary_iana_name().map(|it| system.get(it));
        Some(renamed.and_then(Result::ok).unwrap_or(built_in))
    })
}

fn instant(at: Timestamp) -> jiff::Timestamp {
    jiff::Timestamp::from_second(at).unwrap_or_default()
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Zone::Named(name) => f.write_str(&name),
            Zone::Fixed(0) => f.write_str("UTC"),
            Zone::Fixed(ahead) if ahead % 60 == 0 => write!(f, "UTC{:+}", ahead / 60),
            Zone::Fixed(ahead) => {
                let sign = if ahead < 0 { '-' } else { '+' };
                write!(f, "UTC{sign}{}:{}", ahead.abs() / 60, ahead.abs() % 60)
            }
        }
    }
}

/// Reads a stored zone. It keeps a name without looking it up, so that nothing is lost while the
/// system lacks it.
impl From<String> for Zone {
    fn from(text: String) -> Zone {
        match text.strip_prefix("UTC") {
            Some(offset) => Zone::at_offset(offset).unwrap_or(Zone::UTC),
            None => ArrayString::from(&text).map_or(Zone::UTC, Zone::Named),
        }
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> String {
        zone.to_string()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Noon UTC on 1 July 2024. No new data changes the past.
    const SUMMER: Timestamp = 1_719_835_200;

    /// A zone's file in the format of RFC 8536, with one offset for all time.
    fn zone_file(hours: i32) -> Vec<u8> {
        let counts = [0, 0, 0, 0, 1, 4, hours * 3_600].map(i32::to_be_bytes);
        [&b"TZif"[..], &[0; 16], counts.as_flattened(), b"\0\0NEW\0"].concat()
    }

    fn hours_ahead(name: &str, system: &TimeZoneDatabase) -> i32 {
        let rules = rules_for(name, system).unwrap();
        rules.to_offset(instant(SUMMER)).seconds() / 3_600
    }

    #[test]
    fn the_systems_rules_count_under_old_names_too_and_can_change() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("America")).unwrap();
        let file = folder.path().join("America/Vancouver");
        fs::write(&file, zone_file(5)).unwrap();
        let system = TimeZoneDatabase::from_dir(folder.path()).unwrap();
        let names = ["America/Vancouver", "Canada/Pacific", "Europe/Kiev"];
        assert_eq!(names.map(|it| hours_ahead(it, &system)), [5, 5, 3]);

        fs::write(&file, zone_file(6)).unwrap();
        // jiff does this by itself after five minutes.
        system.reset();
        assert_eq!(hours_ahead("Canada/Pacific", &system), 6);
    }

    #[test]
    fn old_names_keep_their_meaning_on_a_system_without_data() {
        let names = ["US/Eastern", "EST", "EST5EDT", "CET", "Etc/GMT+2", "GMT+0"];
        let hours = names.map(|it| hours_ahead(it, &TimeZoneDatabase::none()));
        assert_eq!(hours, [-4, -5, -4, 2, -2, 0]);
    }

    #[test]
    fn a_stored_zone_is_written_back_as_it_was() {
        let others = ["UTC+3", "UTC-3:30", "UTC+5:45", "Mars/Olympus"].map(str::to_owned);
        for name in Zone::names().chain(others) {
            let json = format!("{name:?}");
            let zone: Zone = serde_json::from_str(&json).unwrap();
            assert_eq!(serde_json::to_string(&zone).unwrap(), json);
        }
    }

    #[test]
    fn a_time_names_the_zone_that_it_is_really_in() {
        let names = ["Europe/Oslo", "UTC+5:30", "Mars/Olympus"];
        assert_eq!(
            names.map(|it| Zone::from(it.to_owned()).time_of_day(SUMMER)),
            ["14:00 CEST", "17:30 UTC+5:30", "12:00 UTC"]
        );
    }
}
