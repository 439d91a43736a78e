//! The cells of a members file: addresses, names and numbers as people and spreadsheets write them.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::faults::{RowFault, excerpt};
use super::vocabulary::SheetVocabulary;
use crate::club::{ImportedRating, MAX_NAME_LENGTH, tidy_name};
use crate::ladder::Rating;
use crate::mail::Address;

const DEVIATIONS: RangeInclusive<u32> = 10..=350;
const PROVISIONAL_DEVIATION: f64 = 200.0;

/// A spreadsheet takes a cell that starts with one of these for a formula, or drops the character.
/// An apostrophe in front keeps the cell as text.
const NEEDS_MARK: [char; 5] = ['=', '+', '-', '@', TEXT_MARK];
const TEXT_MARK: char = '\'';

static WITH_THOUSANDS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^([0-9])[., '’]([0-9]{3}(?:[.,][0-9]+)?)$").expect("a valid pattern")
});
static RANK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^#? ?([1-9][0-9]{0,4})(?:[.,]0{0,2}|\.?°|\.?(\p{L}+))?$").expect("a valid pattern")
});

pub fn as_text(cell: &str) -> String {
    if cell.starts_with(NEEDS_MARK) {
        format!("{TEXT_MARK}{cell}")
    } else {
        cell.to_owned()
    }
}

pub fn without_text_mark(cell: &str) -> &str {
    cell.strip_prefix(TEXT_MARK)
        .filter(|rest| rest.starts_with(NEEDS_MARK))
        .unwrap_or(cell)
}

/// Reads a bare address, `Ann <ann@example.org>` or `mailto:ann@example.org`. Google Contacts joins
/// several with `:::`, and then the first is taken.
pub fn address(cell: &str) -> Result<Address, RowFault> {
    let first = cell.split_once(" ::: ").map_or(cell, |(first, _)| first);
    let in_brackets = first
        .strip_suffix('>')
        .and_then(|rest| rest.split_once('<'))
        .map_or(first, |(_, address)| address);
    let address = in_brackets.trim_start_matches("mailto:").parse();
    address.map_err(|_| RowFault::RowBadAddress {
        text: excerpt(cell),
    })
}

pub fn name(cell: &str) -> Result<Option<String>, RowFault> {
    if cell.is_empty() {
        return Ok(None);
    }
    tidy_name(cell).map(Some).ok_or(RowFault::RowBadName {
        text: excerpt(cell),
        longest: MAX_NAME_LENGTH,
    })
}

pub fn rank(cell: &str, vocabulary: &SheetVocabulary) -> Result<Option<u32>, RowFault> {
    if vocabulary.is_nothing(cell) {
        return Ok(None);
    }
    let ends_well = |found: &Captures| {
        found
            .get(2)
            .is_none_or(|it| vocabulary.is_ordinal(it.as_str()))
    };
    let rank = RANK
        .captures(cell)
        .filter(ends_well)
        .and_then(|found| found[1].parse().ok());
    let text = excerpt(cell);
    rank.map(Some).ok_or(RowFault::RowBadRank { text })
}

/// Reads a rating and its deviation. A `?` after the rating marks it as provisional.
pub fn rating(
    cell: &str,
    deviation: &str,
    vocabulary: &SheetVocabulary,
) -> Result<Option<ImportedRating>, RowFault> {
    if vocabulary.is_nothing(cell) {
        return Ok(None);
    }
    let value =
        number_in(cell.trim_end_matches('?'), Rating::PLAUSIBLE).ok_or(RowFault::RowBadRating {
            text: excerpt(cell),
            least: *Rating::PLAUSIBLE.start(),
            most: *Rating::PLAUSIBLE.end(),
        })?;
    let deviation = if !vocabulary.is_nothing(deviation) {
        number_in(deviation, DEVIATIONS).ok_or(RowFault::RowBadDeviation {
            text: excerpt(deviation),
            least: *DEVIATIONS.start(),
            most: *DEVIATIONS.end(),
        })?
    } else if cell.ends_with('?') {
        PROVISIONAL_DEVIATION
    } else {
        Rating::SETTLED_DEVIATION
    };
    Ok(Some(ImportedRating { value, deviation }))
}

/// Reads a number as a spreadsheet may show it, such as `1,843` or `1843,5`.
pub fn number_in(cell: &str, range: RangeInclusive<u32>) -> Option<f64> {
    let ungrouped = WITH_THOUSANDS.replace(cell, "$1$2");
    let value = ungrouped.replace(',', ".").parse().ok();
    value.filter(|it| (f64::from(*range.start())..=f64::from(*range.end())).contains(it))
}
