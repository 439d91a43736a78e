//! Time, in whole seconds.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::DateTime;

/// Seconds since 1970, UTC.
pub type Timestamp = i64;

pub const HOUR: i64 = 3_600;
pub const DAY: i64 = 24 * HOUR;

pub fn timestamp(time: SystemTime) -> Timestamp {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as Timestamp)
}

pub fn system_time(at: Timestamp) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(at.max(0) as u64)
}

pub fn now() -> Timestamp {
    timestamp(SystemTime::now())
}

/// Such as `Fri 25 Dec 2026, 14:05 UTC`.
pub fn in_utc(at: Timestamp) -> String {
    DateTime::from_timestamp(at, 0).unwrap_or_default().format("%a %-d %b %Y, %H:%M UTC").to_string()
}
