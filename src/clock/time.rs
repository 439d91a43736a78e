//! Timestamps, in whole seconds, and the forms in which they are printed.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Datelike, Utc};

use super::zone::Zone;

/// Seconds since 1970, UTC.
pub type Timestamp = i64;

pub const HOUR: i64 = 3_600;
pub const DAY: i64 = 24 * HOUR;

/// Converts a system time. A time before 1970 becomes 0.
pub fn timestamp(time: SystemTime) -> Timestamp {
    time.duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_secs() as Timestamp)
}

pub fn system_time(at: Timestamp) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(at.max(0) as u64)
}

pub fn now() -> Timestamp {
    timestamp(SystemTime::now())
}

pub(super) fn date_time(at: Timestamp) -> DateTime<Utc> {
    DateTime::from_timestamp(at, 0).unwrap_or_default()
}

/// Formats a time for people to read, such as `Fri 25 Dec 2026, 14:05 CET`.
pub fn in_zone(at: Timestamp, zone: Zone) -> String {
    let day = zone.local(at).format("%a %-d %b %Y");
    format!("{day}, {}", zone.time_of_day(at))
}

pub fn in_utc(at: Timestamp) -> String {
    in_zone(at, Zone::UTC)
}

/// Formats the date in UTC, such as `2026-12-25`.
pub fn date(at: Timestamp) -> String {
    date_time(at).format("%F").to_string()
}

/// Formats a time for programs to read, such as `2026-12-25T13:05:00Z`.
pub fn rfc_3339(at: Timestamp) -> String {
    date_time(at).format("%FT%TZ").to_string()
}

pub fn year(at: Timestamp) -> i32 {
    date_time(at).year()
}
