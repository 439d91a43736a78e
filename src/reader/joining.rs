//! Commands that go on over several lines: options below `play`, a text below `say`, a broken `if`.

use super::evidence::Evidence;
use super::exact::{self, numbered};
use super::lines::{Label, Line};
use super::statements::{Content, Statement};
use super::tokens::{Token, tokens};
use crate::club::SHORTEST_FULL_LINE;
use crate::command::{self, Action, MailCommand, Mistake, Parsed, Vocabulary};

/// The most lines that one plan is put together from.
const MOST_PIECES: usize = 8;

/// Adds the next line to a statement if it continues that statement, and returns whether it did.
pub fn join(last: &mut Statement, next: &Line, vocabulary: &Vocabulary) -> bool {
    if last.open_brackets > 0 {
        last.count_brackets(&next.folded);
    } else if let Some(content) = longer_command(last, next, vocabulary) {
        last.content = content;
    } else if add_text(last, next, vocabulary).is_none() {
        return false;
    }
    last.more_lines.push(next.typed.clone());
    true
}

/// What a statement becomes with the next line, if the two are to be parsed as one.
fn longer_command(last: &mut Statement, next: &Line, vocabulary: &Vocabulary) -> Option<Content> {
    let parse = |first: &str| vocabulary.parse(&format!("{first} {}", next.folded));
    match &last.content {
        Content::Command(written)
            if written.takes_options() && vocabulary.starts_with_option(&next.folded) =>
        {
            match parse(&written.line) {
                Parsed::Command(written) => Some(Content::Command(written)),
                Parsed::Wrong(mistake) => Some(Content::Wrong(mistake)),
                Parsed::Prose(_) => None,
            }
        }
        _ if next.starts_paragraph || last.more_lines.len() >= MOST_PIECES => None,
        Content::Command(written)
            if matches!(written.action(), Some(Action::Plan(_) | Action::Preview(_))) =>
        {
            let above = last.more_lines.last().unwrap_or(&last.line.typed);
            let whole = parse(&written.line)
                .command()
                .filter(|_| above.len() >= SHORTEST_FULL_LINE)?;
            last.evidence.push(Evidence::Wrapped);
            Some(Content::Command(whole))
        }
        Content::Prose(_) | Content::Wrong(_) => {
            let start = format!("{} {}", last.line.folded, last.more_lines.join(" "));
            broken_command(&command::fold(&start), &next.folded, vocabulary)
        }
        _ => None,
    }
}

/// "My move:" or "if c5 then" with the line below it.
fn broken_command(start: &str, next: &str, vocabulary: &Vocabulary) -> Option<Content> {
    let is_line_of_moves = ["if", "preview"]
        .iter()
        .any(|key| vocabulary.starts_with(start, key));
    if !is_line_of_moves && !start.ends_with(':') {
        return None;
    }
    let is_part = |it: &Token| {
        it.cell().is_some()
            || !it.is_content()
            || ["if", "then"]
                .iter()
                .any(|key| vocabulary.is_keyword(&it.plain, key))
    };
    match exact::parse(&format!("{start} {next}"), vocabulary).0 {
        Parsed::Command(written) if is_line_of_moves || written.is_move() => {
            Some(Content::Command(written))
        }
        // A plan may be wrapped more than once, so keep collecting lines although it does not parse
        // yet.
        _ if is_line_of_moves
            && tokens(next).iter().all(is_part)
            && tokens(start).iter().all(is_part) =>
        {
            Some(Content::Wrong(Mistake::usage("if d4 then e5")))
        }
        _ => None,
    }
}

/// Adds a line to a command that takes a text. All that follows a report is its text, even
/// a line that reads as a command.
fn add_text(last: &mut Statement, next: &Line, vocabulary: &Vocabulary) -> Option<()> {
    let Content::Command(written) = &mut last.content else {
        return None;
    };
    let as_command =
        exact::command_on(&next.folded, vocabulary).filter(|it| it.command != MailCommand::Thanks);
    let is_prose = as_command.is_none()
        && !matches!(vocabulary.parse(&next.folded), Parsed::Wrong(_))
        && !command::may_hold_password(&next.typed)
        && numbered(&next.folded, vocabulary).is_none_or(|it| !it.is_explicit);
    let takes_all = next.label != Label::Quoted && !command::surely_holds_password(&next.typed);
    let line_break = if next.starts_paragraph { "\n\n" } else { "\n" };
    match &mut written.command {
        MailCommand::InGame(_, Action::Say(text) | Action::Note(text))
            if is_prose && next.label == Label::Message =>
        {
            text.extend(["\n", &next.typed]);
        }
        MailCommand::ToOrganisers(note) if takes_all => {
            note.text.extend([line_break, &next.typed]);
            if as_command.is_some_and(|it| it.is_move())
                && last.line.folded.starts_with(char::is_uppercase)
                && !last.line.folded.contains(':')
            {
                last.evidence.push(Evidence::Rival);
            }
        }
        _ => return None,
    }
    Some(())
}
