//! One folded line to a command, a mistake or prose.

use std::sync::LazyLock;

use regex::Regex;

use super::doubt::{hedges, is_label};
use super::fold::fold;
use super::words::{as_typed, bare_words, cells_in, is_only_courtesy, plain_words, split};
use super::{moves, pbem};
use crate::club::GameId;
use crate::command::action::Action;
use crate::command::catalog::{Entry, MailCommand};
use crate::command::mistake::{Mistake, Unfit};
use crate::command::reading::{Candidate, Doubt};
use crate::command::spelling::pattern;

const LONGEST_PADDING: usize = 60;

/// Conditional moves, however they are introduced, and either half of one that is on two lines.
static PLAN: LazyLock<Regex> = LazyLock::new(|| {
    let cell = "[a-z][0-9]{1,2}";
    pattern(&format!(
        r"\b{cell},? then {cell}\b|\bif {cell},? then$|^(?:if|then) {cell}\W*$"
    ))
});
static GAME_PREFIX: LazyLock<Regex> = LazyLock::new(|| pattern(r"^game #?([0-9]{1,9})[:,]? "));
static NUMBER_AND_COLON: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:game )?#?([0-9]{1,9}) ?: ?"));
static SAY_OR_NOTE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:game #?[0-9]+[:,]? +|#?[0-9]+ *: *)?(?:say|(?<note>note))(?::| +|$) *")
});
static CLAUSE_END: LazyLock<Regex> = LazyLock::new(|| pattern(r"[,.!;]+ | - "));

pub enum Line {
    Command {
        candidate: Candidate,
        has_remark: bool,
    },
    /// Clearly a command, but not a valid one.
    Wrong(Mistake),
    /// Anything else. If it starts like a command, with what is wrong with it as one.
    Prose(Option<Mistake>),
}

impl Line {
    fn plainly(candidate: Candidate) -> Line {
        Line::Command {
            candidate,
            has_remark: false,
        }
    }
}

/// Whether a line could be carried out if it came back to us.
pub fn is_command(text: &str) -> bool {
    matches!(parse(&fold(text)), Line::Command { candidate, .. } if candidate.doubt.is_none())
}

pub fn parse(line: &str) -> Line {
    if line.starts_with(['>', '|', '▸']) {
        return Line::Prose(None);
    }
    if let Some((game, rest)) = numbered(line).or_else(|| after_number(&GAME_PREFIX, line))
        && let Line::Command {
            candidate,
            has_remark,
        } = without_prefix(rest)
        && matches!(candidate.command, MailCommand::InGame(None, _))
    {
        return Line::Command {
            candidate: candidate.in_game(game),
            has_remark,
        };
    }
    if let Some(parsed) = verbatim(line) {
        return parsed;
    }
    match pbem::parse(line) {
        Some(Ok(candidate)) => Line::plainly(candidate),
        Some(Err(mistake)) => Line::Wrong(mistake),
        None => without_prefix(line),
    }
}

/// The game and the rest of a line such as `3: f6`.
pub fn numbered(line: &str) -> Option<(GameId, &str)> {
    after_number(&NUMBER_AND_COLON, line)
}

fn after_number<'a>(prefix: &Regex, line: &'a str) -> Option<(GameId, &'a str)> {
    let found = prefix.captures(line)?;
    Some((found[1].parse().ok()?, &line[found[0].len()..]))
}

/// What follows `say` or `note` on a line.
pub fn said(line: &str) -> Option<&str> {
    SAY_OR_NOTE.find(line).map(|found| &line[found.end()..])
}

/// The main spelling of the command that a line starts with.
pub fn command_word(line: &str) -> Option<&'static str> {
    Entry::find(&split(&bare_words(line))).map(|(entry, _)| entry.spellings[0])
}

/// A command that takes the rest of its line as it stands, such as `report`.
fn verbatim(line: &str) -> Option<Line> {
    let (first, text) = line.split_once(' ').unwrap_or((line, ""));
    let word = first.trim_end_matches([':', ',']).to_lowercase();
    let (entry, _) = Entry::find(&[&word]).filter(|(entry, _)| entry.verbatim)?;
    // "Organiser, Oslo Hex Club" is part of a signature, and "Report Suspicious" of a banner.
    let is_title = is_label(line) || ["Organiser", "Organizer"].contains(&line);
    Some(match (entry.parse)(&[text]) {
        Ok(MailCommand::ToOrganisers(_)) if is_title => {
            Line::Prose(Some(Mistake::Usage(entry.example)))
        }
        Ok(command) => Line::plainly(Candidate::new(command, line)),
        Err(unfit) => Line::Prose(Some(unfit.into_mistake(entry.example))),
    })
}

fn without_prefix(line: &str) -> Line {
    if let Some(found) = SAY_OR_NOTE.captures(line) {
        let text = line[found[0].len()..].to_owned();
        let action = match found.name("note") {
            Some(_) => Action::Note(text),
            None => Action::Say(text),
        };
        return Line::plainly(Candidate::new(MailCommand::InGame(None, action), line));
    }
    if let Some((candidate, has_remark)) = moves::parse(line) {
        return Line::Command {
            candidate,
            has_remark,
        };
    }
    match from_catalog(line) {
        Ok(candidate) => Line::plainly(candidate),
        Err(Unfit::Wrong(mistake)) => Line::Wrong(mistake),
        // As prose it would be passed on to the opponent, whom it is meant to be hidden from.
        Err(Unfit::Unclear(_)) if PLAN.is_match(line) => {
            Line::Wrong(Mistake::Usage("if d4 then e5"))
        }
        Err(Unfit::Unclear(mistake)) => answer_with_remark(line).unwrap_or(Line::Prose(mistake)),
    }
}

fn from_catalog(line: &str) -> Result<Candidate, Unfit> {
    let mut words = bare_words(line);
    // "Yes, please" and "Thanks" are nothing but padding.
    if is_only_courtesy(&format!(" {words}")) && line.len() < LONGEST_PADDING {
        words = plain_words(line)
            .split(' ')
            .next()
            .unwrap_or_default()
            .to_owned();
    }
    let words = split(&words);
    let found = Entry::find(&words).filter(|(entry, _)| !entry.verbatim);
    let (entry, arguments) = found.ok_or(Unfit::PROSE)?;
    let command = match (entry.parse)(arguments) {
        Ok(MailCommand::Name(lower)) => MailCommand::Name(as_typed(&lower, line)),
        Err(Unfit::Unclear(None)) if entry.example.contains(' ') => {
            return Err(Unfit::Unclear(Some(Mistake::Usage(entry.example))));
        }
        parsed => parsed?,
    };
    // "Resign?" is a question, and "Name: Ann" is part of a signature.
    let is_grave = entry.grave && !matches!(command, MailCommand::InGame(_, Action::Ask(_)));
    let is_hedged = is_grave && (line.contains('?') || line.contains(": ") || line.contains(".."));
    let (line, is_hedged) = match &command {
        MailCommand::Name(name) => (format!("name {name}"), is_hedged || is_phrase(name, line)),
        _ if is_hedged => (words.join(" "), true),
        _ if entry.grave && arguments.is_empty() => (entry.spellings[0].to_owned(), false),
        _ => (line.to_owned(), false),
    };
    Ok(Candidate {
        doubt: is_hedged.then_some(Doubt::Hedged),
        ..Candidate::new(command, &line)
    })
}

/// "Name your price" and "Name change please" rename nobody unasked.
fn is_phrase(name: &str, line: &str) -> bool {
    name.starts_with(char::is_lowercase) && line.split(' ').count() > 2
}

/// "Yes, that would be fun" or "I accept. See you there": an answer that is a clause of its own.
fn answer_with_remark(line: &str) -> Option<Line> {
    let end = CLAUSE_END.find(line)?;
    let remark = &line[end.end()..];
    let candidate = from_catalog(&line[..end.start()]).ok()?;
    let is_answer = matches!(
        candidate.command,
        MailCommand::Answer(_) | MailCommand::InGame(None, Action::Accept | Action::Decline)
    );
    if !is_answer || cells_in(remark).next().is_some() {
        return None;
    }
    // A reason for saying no is full of negations.
    let says_no = matches!(
        candidate.command,
        MailCommand::Answer(false) | MailCommand::InGame(_, Action::Decline)
    );
    let is_sure = !line.contains('?') && (says_no || !hedges(remark));
    let candidate = if is_sure {
        candidate
    } else {
        candidate.doubted(Doubt::Hedged)
    };
    Some(Line::Command {
        candidate,
        has_remark: true,
    })
}
