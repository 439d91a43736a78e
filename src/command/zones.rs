//! The time zone that a player means by a city, a country, an abbreviation or an offset.

use std::fs;

use crate::clock::{Timestamp, Zone, zone_folder};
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

/// Parses `Europe/Oslo`, `new york`, `Bogotá`, `India`, `EST`, `UTC+3` or `+3`.
pub(super) fn zone_meant(typed: &str) -> Option<Zone> {
    // Windows writes `(UTC+01:00) Amsterdam, Berlin`, where the offset lacks the summer time.
    if let Some((_, places)) = typed.strip_prefix('(').and_then(|it| it.split_once(") ")) {
        return places.split([',', '(']).find_map(zone_meant);
    }
    let compact = typed.to_lowercase().replace(' ', "");
    // `GMT+2` is two hours ahead, although the zone `Etc/GMT+2` is two hours behind.
    let offset = compact.trim_start_matches("utc").trim_start_matches("gmt");
    if offset.starts_with(['+', '-']) {
        return Zone::at_offset(offset);
    }
    let place = plain_name(typed);
    let endings = [" standard time", " daylight time", " time"];
    let short = endings.iter().find_map(|it| place.strip_suffix(it));
    let short = short.unwrap_or(&place);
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
    Zone::named(
        &Zone::names()
            .find(is_meant)
            .or_else(|| only_zone_of(short))?,
    )
}

/// The zone of a country that has just one, from the system's tables.
fn only_zone_of(country: &str) -> Option<String> {
    let read = |name| fs::read_to_string(zone_folder().join(name)).ok();
    let (countries, zones) = (read("iso3166.tab")?, read("zone.tab")?);
    let mut countries = countries.lines().filter_map(|it| it.split_once('\t'));
    let (code, _) = countries.find(|(_, name)| plain_name(name) == country)?;
    let mut rows = zones.lines().filter(|it| it.starts_with(code));
    let row = rows.next().filter(|_| rows.next().is_none())?;
    row.split('\t').nth(2).map(str::to_owned)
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
            ("+2", "UTC+2"),
            ("(GMT-05:00) Eastern Time (US & Canada)", "America/New_York"),
            ("(UTC+01:00) Amsterdam, Berlin, Bern", "Europe/Amsterdam"),
        ] {
            assert_eq!(set(typed).as_deref(), Some(zone), "{typed}");
        }
        for typed in ["", "UTC 3", "UTC+15", "UTC+5:3", "UTC+-3", "Atlantis"] {
            assert_eq!(set(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_country_counts_if_the_system_lists_one_zone_for_it() {
        let has_table = zone_folder().join("zone.tab").exists();
        assert_eq!(set("India").as_deref(), has_table.then_some("Asia/Kolkata"));
        assert_eq!(set("Australia"), None);
    }

    #[test]
    fn each_listed_zone_exists() {
        let words = ABBREVIATIONS.iter().flat_map(|(words, _)| words.split(' '));
        for typed in words.chain(WELL_KNOWN.iter().copied()) {
            assert!(zone_meant(typed).is_some(), "{typed}");
        }
    }
}
