//! The time zone that a player means by a city, an abbreviation or an offset.

use crate::clock::{Timestamp, Zone};
use crate::club::plain_name;

/// Whoever says `EST` means the clocks of New York, which change in summer.
#[rustfmt::skip]
const ABBREVIATIONS: &[(&str, &str)] = &[
    ("et est edt eastern", "America/New_York"),
    ("ct cst cdt central", "America/Chicago"),
    ("mt mst mdt mountain", "America/Denver"),
    ("pt pst pdt pacific", "America/Los_Angeles"),
    ("akst akdt", "America/Anchorage"),
    ("hst", "Pacific/Honolulu"),
    ("ast adt", "America/Halifax"),
    ("nst ndt", "America/St_Johns"),
    ("brt", "America/Sao_Paulo"),
    ("utc", "UTC"),
    ("bst uk", "Europe/London"),
    ("wet west", "Europe/Lisbon"),
    ("cet cest", "Europe/Berlin"),
    ("eet eest", "Europe/Athens"),
    ("msk", "Europe/Moscow"),
    ("wat", "Africa/Lagos"),
    ("sast", "Africa/Johannesburg"),
    ("eat", "Africa/Nairobi"),
    ("ist", "Asia/Kolkata"),
    ("sgt", "Asia/Singapore"),
    ("hkt", "Asia/Hong_Kong"),
    ("jst", "Asia/Tokyo"),
    ("kst", "Asia/Seoul"),
    ("awst", "Australia/Perth"),
    ("acst acdt", "Australia/Adelaide"),
    ("aest aedt", "Australia/Sydney"),
    ("nzst nzdt", "Pacific/Auckland"),
];

/// Cities to choose from. Where two have the same time in one season, they differ in the other, or
/// lie far apart.
#[rustfmt::skip]
const WELL_KNOWN: &[&str] = &[
    "Honolulu", "Anchorage", "Los Angeles", "Vancouver", "Denver", "Phoenix", "Chicago",
    "Mexico City", "New York", "Bogota", "Halifax", "Caracas", "Santiago", "Sao Paulo",
    "Buenos Aires", "London", "Accra", "Berlin", "Lagos", "Athens", "Cairo", "Johannesburg",
    "Moscow", "Istanbul", "Nairobi", "Tehran", "Dubai", "Karachi", "Kolkata", "Dhaka", "Bangkok",
    "Jakarta", "Shanghai", "Singapore", "Perth", "Tokyo", "Seoul", "Adelaide", "Darwin", "Sydney",
    "Brisbane", "Auckland",
];

/// Parses `Europe/Oslo`, `new york`, `Bogotá`, `EST` or `UTC+3`.
pub(super) fn zone_meant(typed: &str) -> Option<Zone> {
    let compact = typed.to_lowercase().replace(' ', "");
    // `GMT+2` is two hours ahead, although the zone `Etc/GMT+2` is two hours behind.
    if let Some(("utc" | "gmt", offset)) = compact.split_at_checked(3)
        && !offset.is_empty()
    {
        return Zone::at_offset(offset);
    }
    let place = plain_name(typed);
    let short = place.strip_suffix(" time").unwrap_or(&place);
    let abbreviates = |(words, _): &&(&str, &str)| words.split(' ').any(|it| it == short);
    if let Some((_, name)) = ABBREVIATIONS.iter().find(abbreviates) {
        return Zone::named(name);
    }
    let is_meant = |name: &String| match name.rsplit_once('/') {
        Some((_, city)) if !city.starts_with("GMT") => {
            plain_name(city) == short || plain_name(name) == short
        }
        _ => name.eq_ignore_ascii_case(typed),
    };
    Zone::named(&Zone::names().find(is_meant)?)
}

/// The well-known cities whose clocks now show the same time as those of `zone`.
pub fn cities_like(zone: Zone, now: Timestamp) -> impl Iterator<Item = &'static str> {
    let fits =
        move |city: &&str| zone_meant(city).is_some_and(|it| it.local(now) == zone.local(now));
    WELL_KNOWN.iter().copied().filter(fits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::{MailCommand, Setting, fold, parse};

    fn set(typed: &str) -> Option<String> {
        let written = parse(&fold(&format!("set time zone {typed}"))).command()?;
        match written.command {
            MailCommand::Set(Setting::TimeZone(zone)) => Some(zone.to_string()),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn a_zone_is_found_by_its_city_abbreviation_or_offset() {
        for (typed, zone) in [
            ("São Paulo", "America/Sao_Paulo"),
            ("to europe/oslo", "Europe/Oslo"),
            ("Kiev", "Europe/Kiev"),
            ("EST", "America/New_York"),
            ("Pacific time", "America/Los_Angeles"),
            ("utc", "UTC"),
            ("UTC+3", "UTC+3"),
            ("GMT-5", "UTC-5"),
            ("UTC -5", "UTC-5"),
            ("UTC − 03:30", "UTC-3:30"),
            ("UTC+5:30", "UTC+5:30"),
            ("GMT+0545", "UTC+5:45"),
            ("Etc/GMT+2", "Etc/GMT+2"),
        ] {
            assert_eq!(set(typed).as_deref(), Some(zone), "{typed}");
        }
        for typed in ["", "UTC 3", "UTC+15", "UTC+5:3", "UTC+-3", "Atlantis"] {
            assert_eq!(set(typed), None, "{typed}");
        }
    }

    #[test]
    fn each_listed_zone_exists() {
        let words = ABBREVIATIONS.iter().flat_map(|(words, _)| words.split(' '));
        for typed in words.chain(WELL_KNOWN.iter().copied()) {
            assert!(zone_meant(typed).is_some(), "{typed}");
        }
    }
}
