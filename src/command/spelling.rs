//! Allowing for the way in which people type.

use regex::{Regex, RegexBuilder};

/// A regular expression that ignores letter case.
pub(super) fn pattern(source: &str) -> Regex {
    RegexBuilder::new(source)
        .case_insensitive(true)
        .build()
        .expect("a valid pattern")
}

/// The known word that a typed one is a slip of the fingers for.
pub(super) fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let similar = known
        .into_iter()
        .filter(|word| word.len().abs_diff(typed.len()) <= 2);
    let distances = similar.map(|word| (strsim::osa_distance(typed, word), word));
    distances
        .filter(|&(distance, word)| distance <= if word.len() >= 6 { 2 } else { 1 })
        .min()
        .map(|(_, word)| word)
}
