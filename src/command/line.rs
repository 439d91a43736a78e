//! One folded line to a command, a mistake or prose.

use std::sync::LazyLock;

use regex::{Regex, RegexBuilder};

use super::catalog::{CATALOG, Entry, Unfit};
use super::{Action, Command, Mistake, Order, moves, pbem};

/// What may follow any command without changing it.
pub(super) const COURTESY: &str = "please|pls|thanks|thank you|thx|cheers|gg|good game|well played|good luck|your (?:turn|move|go)|over to you";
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
    pattern(
        r"^(?:yes\W+)?(?:i )?accept(?: (?:your|the) (?:challenge|invitation))?(?:[,.!]+(?: |$)|$| - )(.*)",
    )
});
/// Conditional moves, however they are introduced, and the halves of one that is split over two lines.
static PLAN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\b[a-z][0-9]{1,2},? then [a-z][0-9]{1,2}\b|^(?:if|then) [a-z][0-9]{1,2}\W*$")
});
static GAME_PREFIX: LazyLock<Regex> = LazyLock::new(|| pattern(r"^game #?([0-9]{1,9})[:,]? "));
static SAY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:game #?[0-9]+[:,]? +)?say(?::| +|$) *"));

pub(super) enum Line {
    /// `firm` is false for a move that shares its line with other words.
    Command { order: Order, firm: bool },
    /// Clearly a command, but not a valid one.
    Wrong(Mistake),
    /// Anything else, with a guess at what it may have meant.
    Prose(Option<Mistake>),
}

pub(super) fn pattern(source: &str) -> Regex {
    RegexBuilder::new(source)
        .case_insensitive(true)
        .build()
        .expect("a valid pattern")
}

pub(super) fn parse(line: &str) -> Line {
    if line.starts_with(['>', '|', '▸']) {
        return Line::Prose(None);
    }
    if let Some(found) = GAME_PREFIX.captures(line)
        && let Ok((Command::InGame(None, action), firm)) = command(&line[found[0].len()..])
    {
        return Line::Command {
            order: Order::new(
                Command::InGame(found[1].parse().ok(), action),
                line.to_owned(),
            ),
            firm,
        };
    }
    pbem::parse(line).unwrap_or_else(|| match command(line) {
        Ok((command, firm)) => Line::Command {
            order: Order::new(command, line.to_owned()),
            firm,
        },
        Err(Unfit::Wrong(mistake)) => Line::Wrong(mistake),
        // As prose it would be passed on to the opponent, whom it is meant to be hidden from.
        Err(Unfit::Unclear(_)) if PLAN.is_match(line) => {
            Line::Wrong(Mistake::Usage("if d4 then e5"))
        }
        Err(Unfit::Unclear(guess)) => Line::Prose(guess),
    })
}

/// What follows `say` on a line.
pub(super) fn said(line: &str) -> Option<&str> {
    SAY.find(line).map(|found| &line[found.end()..])
}

fn command(line: &str) -> Result<(Command, bool), Unfit> {
    if let Some(text) = said(line) {
        return Ok((Command::InGame(None, Action::Say(text.to_owned())), true));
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
            return Ok((Command::InGame(None, action), true));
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
        Ok(Command::Name(lower)) => Ok((Command::Name(as_typed(&lower, line)), true)),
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
        .map(|(entry, _)| entry.words[0])
}

/// Whether the line is one word, and one keystroke away from a command that changes a game.
pub(super) fn is_slip(line: &str) -> bool {
    let word = line.trim_end_matches(['.', '!']).to_lowercase();
    let letters = |word: &str| {
        word.bytes()
            .fold(0u32, |letters, byte| letters | 1 << (byte % 32))
    };
    // Capitalised, it is more likely "Udo" or "Design", unless only the order of its letters is wrong.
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

fn near_miss(words: &[&str]) -> Option<Mistake> {
    let (first, rest) = words
        .split_first()
        .filter(|(first, rest)| first.len() <= 16 && rest.len() <= 8)?;
    let known = CATALOG
        .iter()
        .filter_map(|entry| entry.words.first()?.split(' ').next());
    // Too many everyday words are one letter from these.
    let known = known
        .filter(|word| !["if", "set", "my", "add", "name", "hint", "learn", "sgf"].contains(word));
    let mended = [
        &[nearest(first, known.chain(["move", "swap"]))
            .filter(|word| word != first || rest.is_empty())?],
        rest,
    ]
    .concat();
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
