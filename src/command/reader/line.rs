//! One folded line to a command, a mistake or prose.

use std::sync::LazyLock;

use regex::Regex;

use super::fold::fold;
use super::{moves, pbem};
use crate::command::action::Action;
use crate::command::catalog::{CATALOG, Entry, MailCommand};
use crate::command::mistake::{Mistake, Unfit};
use crate::command::reading::Candidate;
use crate::command::spelling::{COURTESY, nearest, pattern};

/// No command with words after it is longer, so longer lines are not searched for one.
const LONGEST_COMMAND: usize = 300;

static PADDING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"^\W*(?:(?:ok|okay|please|hi|hello|yes|let'?s)\W+)*|(?:\W+(?:{COURTESY}))*\W*$"
    ))
});
static RESIGNATION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[.!] )i resign(?:[.!]+(?: |$)|$| - )(.*)"));
static ACCEPTANCE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:yes\W+)?(?:i )?accept(?: (?:your|the) (?:challenge|invitation))?",
        r"(?:[,.!]+(?: |$)|$| - )(.*)",
    ))
});
/// Conditional moves, however they are introduced, and either half of one that is on two lines.
static PLAN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\b[a-z][0-9]{1,2},? then [a-z][0-9]{1,2}\b|^(?:if|then) [a-z][0-9]{1,2}\W*$")
});
static GAME_PREFIX: LazyLock<Regex> = LazyLock::new(|| pattern(r"^game #?([0-9]{1,9})[:,]? "));
static SAY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:game #?[0-9]+[:,]? +)?say(?::| +|$) *"));

pub(super) enum Line {
    /// `firm` is false for a move that shares its line with other words.
    Command { candidate: Candidate, firm: bool },
    /// Clearly a command, but not a valid one.
    Wrong(Mistake),
    /// Anything else, with a guess at what it may have meant.
    Prose(Option<Mistake>),
}

/// Whether a line would be carried out if it came back to us.
pub fn is_command(text: &str) -> bool {
    matches!(parse(&fold(text)), Line::Command { .. })
}

pub(super) fn parse(line: &str) -> Line {
    if line.starts_with(['>', '|', '▸']) {
        return Line::Prose(None);
    }
    if let Some(found) = GAME_PREFIX.captures(line)
        && let Ok((MailCommand::InGame(None, action), firm)) = command(&line[found[0].len()..])
    {
        return Line::Command {
            candidate: Candidate::new(
                MailCommand::InGame(found[1].parse().ok(), action),
                line.to_owned(),
            ),
            firm,
        };
    }
    match pbem::parse(line) {
        Some(Ok(candidate)) => {
            return Line::Command {
                candidate,
                firm: true,
            };
        }
        Some(Err(mistake)) => return Line::Wrong(mistake),
        None => {}
    }
    match command(line) {
        Ok((command, firm)) => Line::Command {
            candidate: Candidate::new(command, line.to_owned()),
            firm,
        },
        Err(Unfit::Wrong(mistake)) => Line::Wrong(mistake),
        // As prose it would be passed on to the opponent, whom it is meant to be hidden from.
        Err(Unfit::Unclear(_)) if PLAN.is_match(line) => {
            Line::Wrong(Mistake::Usage("if d4 then e5"))
        }
        Err(Unfit::Unclear(guess)) => Line::Prose(guess),
    }
}

/// What follows `say` on a line.
pub(super) fn said(line: &str) -> Option<&str> {
    SAY.find(line).map(|found| &line[found.end()..])
}

fn command(line: &str) -> Result<(MailCommand, bool), Unfit> {
    if let Some(text) = said(line) {
        return Ok((
            MailCommand::InGame(None, Action::Say(text.to_owned())),
            true,
        ));
    }
    if let Some(found) = moves::parse(line) {
        return Ok(found);
    }
    for (sentence, action) in [
        (&RESIGNATION, Action::Resign),
        (&ACCEPTANCE, Action::Accept),
    ] {
        if sentence
            .captures(line)
            .is_some_and(|found| !moves::casts_doubt(&found[1]))
        {
            return Ok((MailCommand::InGame(None, action), true));
        }
    }
    let words = words(line);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (entry, arguments) = Entry::find(&words)
        .ok_or_else(|| Unfit::Unclear(near_miss(&words).or_else(|| stray_cells(line))))?;
    match (entry.parse)(arguments) {
        // "Resign?" is a question, and "Name: Ann" is part of a signature.
        Ok(_) if entry.grave && (line.contains('?') || line.contains(": ")) => {
            Err(Unfit::Unclear(Some(Mistake::DidYouMean(words.join(" ")))))
        }
        Ok(MailCommand::Name(lower)) => Ok((MailCommand::Name(as_typed(&lower, line)), true)),
        Ok(command) => Ok((command, true)),
        Err(Unfit::Unclear(guess)) => Err(Unfit::Unclear(
            stray_cells(line)
                .or(guess)
                .or(Some(Mistake::Usage(entry.example))),
        )),
        Err(wrong) => Err(wrong),
    }
}

/// A word in the letter case that it has on the line.
fn as_typed(lower: &str, line: &str) -> String {
    line.to_ascii_lowercase()
        .rfind(lower)
        .map_or(lower, |at| &line[at..at + lower.len()])
        .to_owned()
}

/// Whether prose may be shown to the opponent. A mistyped `preview` or password must not be.
pub(super) fn is_chat(line: &str) -> bool {
    let words = words(line);
    let mistyped = near_miss(&words.iter().map(String::as_str).collect::<Vec<_>>()).is_some();
    !(mistyped && moves::cells_in(line).next().is_some() || pbem::may_hold_password(line))
}

/// The main spelling of the command that a line starts with.
pub(super) fn command_word(line: &str) -> Option<&'static str> {
    let words = words(line);
    Entry::find(&words.iter().map(String::as_str).collect::<Vec<_>>())
        .map(|(entry, _)| entry.spellings[0])
}

/// Whether the line is one word, and one keystroke away from a command that changes a game.
pub(super) fn is_slip(line: &str) -> bool {
    let word = line.trim_end_matches(['.', '!']).to_lowercase();
    let letters = |word: &str| {
        word.bytes()
            .fold(0u32, |letters, byte| letters | 1 << (byte % 32))
    };
    // Capitalised, it is more likely "Udo" or "Design", unless only two letters have changed
    // places.
    let is_slip_for = |command: &&str| {
        strsim::damerau_levenshtein(&word, command) == 1
            && (!line.starts_with(char::is_uppercase) || letters(&word) == letters(command))
    };
    word.len() <= 8
        && word.chars().all(|c| c.is_ascii_alphabetic())
        && ["undo", "swap", "resign"].iter().any(is_slip_for)
}

/// The words in lower case, without punctuation or courtesies.
fn words(line: &str) -> Vec<String> {
    if line.len() > LONGEST_COMMAND {
        return Vec::new();
    }
    let bare = PADDING.replace_all(line, "").to_lowercase();
    let trimmed = bare
        .split([' ', ',', '='])
        .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    trimmed
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn near_miss(words: &[&str]) -> Option<Mistake> {
    let (first, rest) = words
        .split_first()
        .filter(|(first, rest)| first.len() <= 16 && rest.len() <= 8)?;
    let known = CATALOG
        .iter()
        .filter_map(|entry| entry.spellings.first()?.split(' ').next());
    // Too many everyday words are one letter from these.
    let known = known
        .filter(|word| !["if", "set", "my", "add", "name", "hint", "learn", "sgf"].contains(word));
    let command = nearest(first, known.chain(["move", "swap"]))?;
    if command == *first && !rest.is_empty() {
        return None;
    }
    let mended = [&[command], rest].concat();
    let line = mended.join(" ");
    let works = moves::parse(&line).is_some()
        || Entry::find(&mended).is_some_and(|(entry, arguments)| (entry.parse)(arguments).is_ok());
    works.then_some(Mistake::DidYouMean(line))
}

fn stray_cells(line: &str) -> Option<Mistake> {
    let mut cells = moves::cells_in(line);
    let first = cells.next().or_else(|| moves::backwards(line))?;
    Some(match cells.find(|&other| other != first) {
        Some(second) => Mistake::TwoMoves(first.to_string(), second.to_string()),
        None => Mistake::DidYouMean(first.to_string()),
    })
}
