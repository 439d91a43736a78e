//! The many ways in which people write a move.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::command::action::{Action, TypedMove};
use crate::command::catalog::MailCommand;
use crate::command::spelling::{COURTESY, pattern};
use crate::hex::{Cell, Move, Opening};

const ANNOUNCEMENT: &str = concat!(
    r"(?:i|i'll|i will|let me|let's) (?:play|move|take|go|choose|try)(?: to| at| on)?:?",
    r"|my move(?: is)?:?",
);
const MOVE: &str = concat!(
    r#"["'*_`(\[<]*(?:(?<column>[a-z])(?<gap> ?- ?| )?(?<row>[0-9]{1,2})"#,
    r"|(?:i |i'll |i will )?swap(?:[ -](?<form>sides|pieces))?)",
    r#"(?:#(?<number>[0-9]{1,4}))?["'*_`)\]>]*(?<rest>.*)$"#,
);

static AT_START: LazyLock<Regex> = LazyLock::new(|| {
    let padding = r#"["'*_`]*(?:[-*•] )?(?:(?:ok|okay|please|hi|hello)[,.!]? )?"#;
    let introductions = [
        &format!("(?<announced>{ANNOUNCEMENT}) "),
        r"move #?(?<game>[0-9]{1,9}) ",
        r"(?:move|(?<play>play))(?: to| at| on)?:? ",
        r"[0-9]{1,3}[.)]+ ?",
    ];
    pattern(&format!("^{padding}(?:{})?{MOVE}", introductions.join("|")))
});
static IN_LATER_SENTENCE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"(?:[.!]|^(?:hi|hello|hey|dear|thanks)\b[^,]*,) (?<announced>{ANNOUNCEMENT}) {MOVE}"
    ))
});
static ONLY_COURTESY: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"^(?:\W+(?:{COURTESY}))*\W*$")));
/// Punctuation or an emoji, then more words. A question mark is not in it: "f6? No, too risky."
static REMARK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[.!:;]+ |[,!]\D|\.\.| [-:;(.!,]|- |-- ?| ?\p{So})"));
static CELL: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b[a-z]-?[0-9]{1,2}\b"));
static BACKWARDS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<row>[0-9]{1,2})[ -]?(?<column>[a-z])\W*$"));
static HESITATION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^\W*(?:or|no)\b|\b(?:wait|sorry|oops|actually|meant?|instead|rather|correction|typo",
        r"|make (?:it|that)|scratch|changed?|second thoughts?)\b",
    ))
});
/// Words after a move that make it talk about the move.
static DOUBT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^\W*(?:no|not)\b|\b(?:unless|would|might|maybe|perhaps|for example|allowed|kidding",
        r"|joking|you wish|not (?:yet|sure|playing)|too (?:slow|strong|weak|risky))\b",
    ))
});
static REASON: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^ (?:because|since|as|and|here|now|this time|then|to)\b"));
/// "B2, Riverside House" or "C1 - Internal use": capitals as in a signature or a banner.
static LABEL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?-i:[A-Z][0-9]{1,2}(?:[,:]| -) \p{Lu}\p{L})[^.!?]{0,60}$"));

/// The move on a line, and whether the line holds nothing else.
pub(super) fn parse(line: &str) -> Option<(MailCommand, bool)> {
    [&AT_START, &IN_LATER_SENTENCE]
        .into_iter()
        .find_map(|shape| accept(&shape.captures(line)?))
}

fn accept(found: &Captures) -> Option<(MailCommand, bool)> {
    let part = |name| found.name(name).map(|part| part.as_str());
    let rest = part("rest")?;
    let is_swap = part("column").is_none();
    let firm = ONLY_COURTESY.is_match(rest) && !rest.contains('?');
    // Newcomers ask what a swap is, so there any question counts as doubt.
    let doubted =
        DOUBT.is_match(rest) || LABEL.is_match(&found[0]) || (is_swap && rest.contains('?'));
    let explained = part("announced").is_some() && REASON.is_match(rest);
    // With a gap in it, this may be the start of a date or of "a 5 by 5 board".
    let trustworthy = part("gap").is_none()
        || (REMARK.is_match(rest) && !rest.contains(|c: char| c.is_ascii_digit()));
    if !(firm || trustworthy && !doubted && (explained || REMARK.is_match(rest))) {
        return None;
    }
    let mv = match part("column").zip(part("row")) {
        Some((column, row)) => Move::Place(format!("{column}{row}").parse().ok()?),
        // `play swap pieces` starts a game.
        None if part("play").is_some() && (part("form").is_some() || !firm) => return None,
        None => Move::Swap,
    };
    let swap_form = part("form")
        .and_then(|form| Opening::named(&format!("swap-{}", form.to_ascii_lowercase())));
    let game = part("game").and_then(|number| number.parse().ok());
    let number = part("number").and_then(|number| number.parse().ok());
    let typed = TypedMove {
        mv,
        swap_form,
        number,
    };
    Some((MailCommand::InGame(game, Action::Move(typed)), firm))
}

/// One word that is a move and nothing else.
pub(super) fn bare(word: &str) -> Option<Action> {
    match parse(word)? {
        (MailCommand::InGame(None, action), true) => Some(action),
        _ => None,
    }
}

/// Whether a line with a move on it says something else as well.
pub(super) fn has_remark(line: &str) -> bool {
    AT_START
        .captures(line)
        .is_none_or(|found| found["rest"].contains(|c: char| !c.is_ascii() || c.is_alphabetic()))
}

/// Every word of a line that could name a cell.
pub(super) fn cells_in(line: &str) -> impl Iterator<Item = Cell> {
    CELL.find_iter(line)
        .filter_map(|word| word.as_str().replace('-', "").parse().ok())
}

/// Whether the rest of a line takes back what its start says.
pub(super) fn casts_doubt(rest: &str) -> bool {
    DOUBT.is_match(rest) || CELL.is_match(rest)
}

/// The cells in a line of prose that may correct a move: "no wait, g7" anywhere, and in any
/// language a short line after the move. Signatures have cells in capitals ("Galaxy A5"), so those
/// do not count there, or in a short line.
pub(super) fn second_thoughts(line: &str, after_move: bool, in_signature: bool) -> Vec<Cell> {
    let hesitates = HESITATION.is_match(line);
    let suspect = hesitates || (after_move && line.split(' ').count() <= 6);
    let typed = |word: &regex::Match| {
        (hesitates && !in_signature) || word.as_str().starts_with(char::is_lowercase)
    };
    CELL.find_iter(line)
        .filter(|word| suspect && typed(word))
        .flat_map(|word| cells_in(word.as_str()))
        .collect()
}

/// The cell that `6f` was meant to be.
pub(super) fn backwards(line: &str) -> Option<Cell> {
    let found = BACKWARDS.captures(line)?;
    format!("{}{}", &found["column"], &found["row"])
        .parse()
        .ok()
}
