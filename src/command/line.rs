//! Parsing one line that has a command's exact spelling. Letter case and punctuation make no
//! difference.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::char::is_combining_mark;

use super::action::{Action, TypedMove};
use super::catalog::{CATALOG, CatalogEntry};
use super::mail_command::{MailCommand, Setting};
use super::mistake::{Mismatch, Mistake};
use super::pbem;
use super::spelling::{nearest, pattern};
use super::written::Written;
use super::zones::zone_meant;
use crate::club::plain_name;
use crate::hex::{Move, Opening};

/// A longer line is no command, unless the command takes a text, as `say` does.
const LONGEST_COMMAND: usize = 300;

/// A line that is just a move, such as `f6`, `7. F-6!`, `move 12 f6#7` or `I'll swap`.
static MOVE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^[^\p{L}\p{N}]*(?:move #?(?<game>[0-9]{1,9}) |(?:move|play):? |[0-9]{1,3}[.)]+ ?)?",
        r#"["'*_`(\[<]*(?:(?<column>[a-z])(?: ?- ?| )?(?<row>[0-9]{1,2})"#,
        r"|(?:i |i'll |i will )?swap(?:[ -](?<form>sides|pieces))?)",
        r"(?:#(?<number>[0-9]{1,4}))?[^\p{L}\p{N}]*$",
    ))
});
/// A line that looks like conditional moves, such as "on d4 then e5", or like half of them, such as
/// "if d4 then".
static PLAN: LazyLock<Regex> = LazyLock::new(|| {
    let cell = "[a-z][0-9]{1,2}";
    pattern(&format!(
        r"(?-u)\b{cell},? then {cell}\b|\bif {cell},? then$|^(?:if|then) {cell}[.,]?$"
    ))
});

pub enum Parsed {
    Command(Written),
    /// Clearly a command, but not a valid one.
    Wrong(Mistake),
    /// Anything else. If it starts like a command, this has the reason why it is not one.
    Prose(Option<Mistake>),
}

impl Parsed {
    pub fn command(self) -> Option<Written> {
        match self {
            Parsed::Command(written) => Some(written),
            _ => None,
        }
    }
}

/// Parses a line that has been through [`fold`](super::fold).
pub fn parse(line: &str) -> Parsed {
    if let Some(parsed) = with_text(line) {
        return parsed;
    }
    if let Some(result) = pbem::parse(line) {
        return result.map_or_else(Parsed::Wrong, Parsed::Command);
    }
    match parse_move(line).map_or_else(|| from_catalog(line), Ok) {
        Ok(written) => Parsed::Command(written),
        Err(Mismatch::Wrong(mistake)) => Parsed::Wrong(mistake),
        // As prose it would be passed on as chat to the opponent, from whom it is meant to be
        // hidden.
        Err(Mismatch::Unclear(_)) if looks_like_plan(line) => {
            Parsed::Wrong(Mistake::usage("if d4 then e5"))
        }
        Err(Mismatch::Unclear(mistake)) => Parsed::Prose(mistake),
    }
}

pub(super) fn looks_like_plan(line: &str) -> bool {
    PLAN.is_match(line)
}

/// The line with a typo in its first word corrected, such as `resign` for `resing`.
pub(super) fn respelled(line: &str) -> Option<String> {
    let words = plain_words(line);
    let (first, rest) = words.split_once(' ').unwrap_or((&words, ""));
    let known = CATALOG
        .iter()
        .filter_map(|entry| entry.spellings.first()?.split(' ').next())
        .filter(|word| word.len() > 3);
    let right = nearest(first, known.chain(["move", "swap"])).filter(|&word| word != first)?;
    Some(format!("{right} {rest}").trim().to_owned())
}

/// Whether another language's phrase for the command `key` means something else in English.
pub fn clashes_with_english(phrase: &str, key: &str) -> bool {
    let command = |line: &str| parse(&plain_name(line)).command().map(|it| it.command);
    let entry = |line: &str| {
        let line = plain_name(line);
        let words: Vec<&str> = line.split(' ').collect();
        let found = CatalogEntry::find(&words).filter(|(_, rest)| rest.is_empty());
        found.map(|(entry, _)| entry.example)
    };
    (command(phrase).is_some() && command(phrase) != command(key))
        || (entry(phrase).is_some() && entry(phrase) != entry(key))
}

pub(super) fn parse_move(line: &str) -> Option<Written> {
    let found = MOVE.captures(line)?;
    let part = |name| found.name(name).map(|part| part.as_str());
    let form = part("form").map(|form| format!("swap-{}", form.to_ascii_lowercase()));
    // `play swap pieces` starts a game.
    if form.is_some() && plain_words(line).starts_with("play") {
        return None;
    }
    let typed = TypedMove {
        mv: match part("column").zip(part("row")) {
            Some((column, row)) => Move::Place(format!("{column}{row}").parse().ok()?),
            None => Move::Swap,
        },
        swap_form: form.and_then(|form| Opening::named(&form)),
        number: part("number").and_then(|number| number.parse().ok()),
    };
    let command = MailCommand::InGame(None, Action::Move(typed));
    let written = Written::new(command, &typed.to_string());
    Some(match part("game") {
        Some(game) => written.in_game(game.parse().ok()?),
        None => written,
    })
}

/// A command that takes the rest of its line as it stands, such as `say` or `report`.
fn with_text(line: &str) -> Option<Parsed> {
    let (first, text) = line.split_once([' ', ':']).unwrap_or((line, ""));
    let word = first.trim_end_matches(',').to_lowercase();
    let (entry, _) = CatalogEntry::find(&[&word]).filter(|(entry, _)| entry.verbatim)?;
    Some(match (entry.parse)(&[text.trim()]) {
        Ok(command) => Parsed::Command(Written::new(command, line)),
        Err(mismatch) => Parsed::Prose(Some(mismatch.into_mistake(entry.example))),
    })
}

fn from_catalog(line: &str) -> Result<Written, Mismatch> {
    if line.len() > LONGEST_COMMAND {
        return Err(Mismatch::PROSE);
    }
    let plain = plain_words(line);
    let words: Vec<&str> = plain.split(' ').collect();
    let found = CatalogEntry::find(&words).filter(|(entry, _)| !entry.verbatim);
    let (entry, arguments) = found.ok_or(Mismatch::PROSE)?;
    match (entry.parse)(arguments) {
        Ok(MailCommand::Name(lower)) => {
            let name = as_typed(&lower, line);
            let line = format!("name {name}");
            Ok(Written::new(MailCommand::Name(name), &line))
        }
        Ok(command) if arguments.is_empty() => Ok(Written::new(command, entry.spellings[0])),
        Ok(command) => Ok(Written::new(command, line)),
        Err(Mismatch::Unclear(None)) if entry.example.contains(' ') => {
            Err(Mismatch::Unclear(Some(Mistake::usage(entry.example))))
        }
        Err(Mismatch::Wrong(Mistake::BadTimeZone { typed })) => {
            // The plain words lack the sign of `UTC -5` and `+2`, and the bracket of `(UTC) Dublin`.
            let typed = place_of(&typed, line).map_or(typed, |place| {
                let start = line[..place.start].trim_end_matches(['(', '+', '-']).len();
                line[start..place.end].to_owned()
            });
            let zone = zone_meant(&typed).ok_or(Mistake::BadTimeZone { typed })?;
            Ok(Written::new(
                MailCommand::Set(Setting::TimeZone(zone)),
                line,
            ))
        }
        Err(mismatch) => Err(mismatch),
    }
}

/// The words in lower case, without punctuation.
fn plain_words(line: &str) -> String {
    let lower = line.to_lowercase();
    let words = lower.split([' ', ',', '=']).map(without_punctuation);
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// Finds these lower-case words on the line, and returns them as they were typed. So `name Pat
/// O'Neil` keeps its capitals.
pub(super) fn as_typed(words: &str, line: &str) -> String {
    place_of(words, line)
        .map_or(words, |place| &line[place])
        .to_owned()
}

/// The line with another name in place of one that it has, and without punctuation at its ends.
pub(super) fn with_other_name(line: &str, name: &str, other: &str) -> Option<String> {
    let line = without_punctuation(line);
    let place = place_of(&plain_words(name), line)?;
    Some([&line[..place.start], other, &line[place.end..]].concat())
}

/// Where the line last has these lower-case words.
fn place_of(words: &str, line: &str) -> Option<Range<usize>> {
    let offset = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    let typed: Vec<&str> = line.split(' ').collect();
    let mut runs = (0..typed.len()).rev().flat_map(|first| {
        let start = offset(typed[first]);
        typed[first..]
            .iter()
            .map(move |last| &line[start..offset(last) + last.len()])
    });
    let name = without_punctuation(runs.find(|run| plain_words(run) == words)?);
    let end = offset(name) + name.len();
    let closes_bracket = name.contains('(') && line[end..].starts_with(')');
    Some(offset(name)..end + usize::from(closes_bracket))
}

fn without_punctuation(word: &str) -> &str {
    // A variation selector is a combining mark too, but belongs to an emoji.
    let is_letters_mark = |c: char| is_combining_mark(c) && c < '\u{2000}';
    word.trim_matches(|c: char| !c.is_alphanumeric() && !is_letters_mark(c))
}
