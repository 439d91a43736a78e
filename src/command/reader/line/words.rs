//! The words, cells and numbers of a folded line.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::char::is_combining_mark;

use crate::club::GameId;
use crate::command::catalog::{COURTESIES, OPENERS};
use crate::command::spelling::pattern;
use crate::hex::Cell;

/// No command with words after it is longer, so longer lines are not searched for one.
const LONGEST_COMMAND: usize = 300;

static PADDING: LazyLock<Regex> = LazyLock::new(|| {
    let openers = OPENERS.join("|");
    pattern(&format!(
        r"^\W*(?:(?:{openers})\W+)*|{}",
        courtesies_to_end()
    ))
});
static ONLY_COURTESY: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!("^{}", courtesies_to_end())));
/// Letters of other scripts may touch it, and so may a capitalised word that has lost its line
/// break.
static CELL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?-iu)\b(?<cell>[A-Za-z]-?[0-9]{1,2})(?:\b|[A-Z][a-z])"));

fn courtesies_to_end() -> String {
    format!(r"(?:\W+(?:and )?(?:{}))*\W*$", COURTESIES.join("|"))
}

/// The words in lower case, without punctuation, openers or courtesies.
pub fn bare_words(line: &str) -> String {
    if line.len() > LONGEST_COMMAND {
        return String::new();
    }
    plain_words(&PADDING.replace_all(line, ""))
}

/// The words in lower case, without punctuation.
pub fn plain_words(line: &str) -> String {
    let lower = line.to_lowercase();
    let words = lower.split([' ', ',', '=']).map(without_punctuation);
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The last place where these words stand on the line, in its letter case and with its punctuation.
pub fn as_typed(words: &str, line: &str) -> String {
    let typed: Vec<&str> = line.split(' ').collect();
    let mut runs = (0..typed.len())
        .rev()
        .flat_map(|start| (start..typed.len()).map(move |end| start..=end))
        .map(|run| typed[run].join(" "));
    let Some(run) = runs.find(|run| plain_words(run) == words) else {
        return words.to_owned();
    };
    let trimmed = without_punctuation(&run);
    match trimmed.contains('(') && run.contains(&format!("{trimmed})")) {
        true => format!("{trimmed})"),
        false => trimmed.to_owned(),
    }
}

fn without_punctuation(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric() && !is_letters_mark(c))
}

/// A variation selector is a combining mark too, but belongs to an emoji.
fn is_letters_mark(c: char) -> bool {
    is_combining_mark(c) && c < '\u{2000}'
}

pub fn split(words: &str) -> Vec<&str> {
    words.split_whitespace().collect()
}

/// Whether what follows a command holds nothing but punctuation, emoji and set phrases.
pub fn is_only_courtesy(rest: &str) -> bool {
    rest.len() <= LONGEST_COMMAND && ONLY_COURTESY.is_match(rest)
}

/// Every cell that a line names outside links and addresses, with whether it has a capital letter.
pub fn cells_in(line: &str) -> impl Iterator<Item = (Cell, bool)> {
    let words = line
        .split(' ')
        .filter(|word| !word.contains('@') && !word.contains("://"));
    words
        .flat_map(|word| CELL.captures_iter(word))
        .filter_map(|found| {
            let cell = found["cell"].replace('-', "").parse().ok()?;
            Some((cell, found["cell"].starts_with(char::is_uppercase)))
        })
}

/// Every whole number that stands alone, and is no part of a date, a time or a cell.
pub fn numbers_in(line: &str) -> impl Iterator<Item = GameId> {
    let pieces = line.split(|c: char| !c.is_ascii_alphanumeric() && !":./-+".contains(c));
    let numbers = pieces.map(|piece| piece.trim_end_matches([':', '.']));
    numbers
        .filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
        .filter_map(|it| it.parse().ok())
}
