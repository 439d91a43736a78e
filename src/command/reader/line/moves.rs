//! The many ways in which people write a move.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::doubt::{has_sign_of_doubt, hedges};
use super::words::is_only_courtesy;
use crate::command::action::{Action, TypedMove};
use crate::command::catalog::{ANNOUNCEMENTS, GREETINGS, MailCommand, OPENERS};
use crate::command::reading::{Candidate, Doubt};
use crate::command::spelling::pattern;
use crate::hex::{Move, Opening};

const MOVE: &str = concat!(
    r#"["'*_`(\[<]*(?:(?<column>[a-z])(?<gap> ?- ?| )?(?<row>[0-9]{1,2})"#,
    r"|(?:i |i'll |i will )?swap(?:[ -](?<form>sides|pieces))?)",
    r#"(?:#(?<number>[0-9]{1,4}))?["'*_`)\]>]*(?<rest>.*)$"#,
);
/// After a dash, so few unknown words more likely qualify the move than start something new.
const SHORT_REMARK: usize = 2;

static AT_START: LazyLock<Regex> = LazyLock::new(|| {
    let greeting = format!("(?:{})(?: [a-z]+)?[,.!]", GREETINGS.join("|"));
    let opener = format!("(?:{})[,.!]?", OPENERS.join("|"));
    let introductions = [
        &format!(
            "(?:{})(?: to| at| on| with| for| en| in)?:? ",
            ANNOUNCEMENTS.join("|")
        ),
        r"move #?(?<game>[0-9]{1,9}) ",
        r"(?:move|(?<play>play))(?: to| at| on)?:? ",
        r"[0-9]{1,3}[.)]+ ?",
    ];
    let introduction = introductions.join("|");
    pattern(&format!(
        r#"^["'*_`]*(?:[-*•] )?(?:(?:{greeting}|{opener}) )?(?:{introduction})?{MOVE}"#
    ))
});
/// The end of a sentence, a dash, an emoji or a smiley: what follows is a remark of its own.
static SENTENCE_BREAK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[.!]+ |!|(?<dash> -|- |--)| ?\p{So}| [:;]-?[)(dp](?: |$))"));
static SENTENCE_END: LazyLock<Regex> = LazyLock::new(|| pattern(r"[.!] "));

/// The move on a line, and whether the line has a remark too.
pub fn parse(line: &str) -> Option<(Candidate, bool)> {
    if let Some(found) = at_start(line) {
        return Some(found);
    }
    // People start with a sentence or two, and no more.
    SENTENCE_END.find_iter(line).take(3).find_map(|end| {
        let (before, rest) = line.split_at(end.end());
        let (candidate, has_remark) = at_start(rest)?;
        if is_only_courtesy(&format!(" {before}")) {
            return Some((candidate, has_remark));
        }
        let is_sure =
            !hedges(before.trim_end().trim_end_matches(['.', '!'])) && !before.contains("..");
        Some((
            if is_sure {
                candidate
            } else {
                candidate.doubted(Doubt::Hedged)
            },
            true,
        ))
    })
}

/// One word that is a move and nothing else.
pub fn bare(word: &str) -> Option<Action> {
    match at_start(word)? {
        (
            Candidate {
                command: MailCommand::InGame(None, action),
                doubt: None,
                ..
            },
            false,
        ) => Some(action),
        _ => None,
    }
}

/// Whether a line that is plainly a move also has something for the opponent, such as "good luck".
pub fn has_courtesy(line: &str) -> bool {
    let is_word = |c: char| !c.is_ascii() || c.is_alphabetic();
    AT_START
        .captures(line)
        .is_none_or(|found| found["rest"].contains(is_word))
}

/// Whether the line is such as `My move:`, with the move to follow.
pub fn is_announcement(line: &str) -> bool {
    line.len() < 40
        && !line.contains(|c: char| c.is_ascii_digit())
        && line.ends_with(':')
        && bare(&format!("{line} a1")).is_some()
}

fn at_start(line: &str) -> Option<(Candidate, bool)> {
    let found = AT_START.captures(line)?;
    let rest = found.name("rest")?.as_str();
    let typed = typed_move(&found)?;
    let has_remark = !is_only_courtesy(rest);
    // `play swap pieces` starts a game.
    if found.name("play").is_some()
        && typed.mv == Move::Swap
        && (typed.swap_form.is_some() || has_remark)
    {
        return None;
    }
    let game = found
        .name("game")
        .and_then(|number| number.as_str().parse().ok());
    let candidate = Candidate::new(MailCommand::InGame(game, Action::Move(typed)), line);
    let is_sure = if has_remark {
        // With a gap in it, this may be the start of a date.
        let is_whole = found.name("gap").is_none() || !rest.contains(|c: char| c.is_ascii_digit());
        let sentence_break = SENTENCE_BREAK.captures(rest).filter(|_| is_whole)?;
        let remark = &rest[sentence_break.get_match().end()..];
        let is_qualifier = sentence_break.name("dash").is_some()
            && remark.split_whitespace().count() <= SHORT_REMARK;
        !is_qualifier && !hedges(rest)
    } else {
        !has_sign_of_doubt(rest)
    };
    Some((
        if is_sure {
            candidate
        } else {
            candidate.doubted(Doubt::Hedged)
        },
        has_remark,
    ))
}

fn typed_move(found: &Captures) -> Option<TypedMove> {
    let part = |name| found.name(name).map(|part| part.as_str());
    let mv = match part("column").zip(part("row")) {
        Some((column, row)) => Move::Place(format!("{column}{row}").parse().ok()?),
        None => Move::Swap,
    };
    let form = part("form").map(|form| format!("swap-{}", form.to_ascii_lowercase()));
    Some(TypedMove {
        mv,
        swap_form: form.and_then(|form| Opening::named(&form)),
        number: part("number").and_then(|number| number.parse().ok()),
    })
}
