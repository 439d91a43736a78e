//! Labelling each line of a mail, once, by whose words it is.

use super::exact::is_courtesy;
use super::tokens::{Kind, Token, tokens};
use super::words::{List, count_in};
use crate::command::{MailCommand, Parsed, Vocabulary, Written, fold};
use crate::mail::Typed;

/// A line of this many words that ends in a full stop is a sentence, and not part of a postal
/// address.
const SHORTEST_SENTENCE: usize = 4;

/// What the Subject says, where that was not simply kept from our mail.
#[derive(Clone, Copy, Default)]
pub enum Subject<'a> {
    #[default]
    None,
    /// The Subject of a new mail.
    Typed(&'a str),
    /// The command of one of our links. An old link has it only in the body.
    Tapped(&'a str),
    /// The Subject of a reply, which may have been changed to name another game.
    Reply(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Subject,
    /// Typed just now, and fit to be passed on.
    Message,
    /// Probably typed just now, but below the sign-off or among quoted lines. It is never passed on.
    Margin,
    /// Probably stored text, such as an address.
    Signature,
    /// Inside a quote of our mail, or in or under a copy of it.
    Quoted,
    /// A mail system's banner or footer.
    Notice,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub typed: String,
    /// See [`fold`].
    pub folded: String,
    pub label: Label,
    pub starts_paragraph: bool,
}

impl Label {
    /// Whether the line is taken for what its writer is saying now.
    pub fn is_said(self) -> bool {
        matches!(self, Label::Subject | Label::Message | Label::Margin)
    }
}

pub fn label(subject: Subject, typed: &Typed, vocabulary: &Vocabulary) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Subject::Typed(subject) = subject {
        lines.extend(part(&[subject.to_owned()], vocabulary, |_, _| {
            Label::Subject
        }));
    }
    let mut body = part(&typed.body, vocabulary, |_, _| Label::Message);
    label_notices(&mut body, vocabulary);
    if let Subject::Tapped(command) = subject {
        add_tap(&mut body, command, vocabulary);
    }
    let is_greeting =
        |line: &Line| line.label == Label::Notice || is_courtesy(&tokens(&line.folded));
    let has_said_nothing = body.iter().all(is_greeting);
    let in_margin = |line: &str, tokens: &[Token]| match () {
        _ if is_notice(line, tokens) => Label::Notice,
        _ if is_postscript(line, tokens) || is_sentence(line, tokens) => Label::Margin,
        _ => Label::Signature,
    };
    lines.extend(body);
    lines.extend(part(&typed.closing, vocabulary, in_margin));
    lines.extend(part(&typed.signature, vocabulary, |line, tokens| {
        match is_postscript(line, tokens) && !is_notice(line, tokens) {
            true => Label::Margin,
            false => Label::Notice,
        }
    }));
    // Someone may type a greeting above the quote, and their whole reply below it.
    let under_quote = |line: &str, tokens: &[Token], otherwise| {
        let is_move = vocabulary
            .parse(line)
            .command()
            .is_some_and(|it| it.is_move());
        match in_margin(line, tokens) {
            Label::Notice => Label::Notice,
            label if has_said_nothing && (is_move || label == Label::Margin) => Label::Margin,
            _ => otherwise,
        }
    };
    lines.extend(part(&typed.inline, vocabulary, |line, tokens| {
        under_quote(line, tokens, in_margin(line, tokens))
    }));
    lines.extend(part(&typed.below, vocabulary, |line, tokens| {
        under_quote(line, tokens, Label::Quoted)
    }));
    lines.extend(part(&typed.in_quote, vocabulary, |_, _| Label::Quoted));
    lines
}

fn part(
    typed: &[String],
    vocabulary: &Vocabulary,
    label: impl Fn(&str, &[Token]) -> Label,
) -> Vec<Line> {
    let mut lines = Vec::new();
    for (at, line) in typed.iter().enumerate() {
        let folded = fold(line);
        if !folded.is_empty() {
            lines.push(Line {
                typed: line.clone(),
                label: match folded.as_str() {
                    line if !lines.is_empty() && is_footer_link(line, vocabulary) => Label::Notice,
                    line => label(line, &tokens(line)),
                },
                folded,
                starts_paragraph: at > 0 && typed[at - 1].is_empty(),
            });
        }
    }
    lines
}

/// Below other lines, "Unsubscribe" or "Abmelden" is the text of a link and no command.
fn is_footer_link(line: &str, vocabulary: &Vocabulary) -> bool {
    let is_stop = |it: Written| it.command == MailCommand::Stop;
    line.starts_with(char::is_uppercase)
        && line.ends_with(char::is_lowercase)
        && !vocabulary.is_shown_for(line, "stop")
        && vocabulary.parse(line).command().is_some_and(is_stop)
}

/// Labels banners and footers, each of which runs to the end of its paragraph. A sender's usual
/// ones have been removed already, so this matters for the first mail that has them.
fn label_notices(body: &mut [Line], vocabulary: &Vocabulary) {
    let mut in_notice = false;
    let mut notice_goes_on = false;
    let is_alone = body.len() == 1;
    for (at, line) in body.iter_mut().enumerate() {
        let tokens = tokens(&line.folded);
        let is_typed = match vocabulary.parse(&line.folded) {
            // A notice may parse as a command, as "NOTE: This mail comes from outside" and
            // "Unsubscribe" do.
            Parsed::Command(written) => written.is_move() || !tokens[0].is_capitalised || is_alone,
            _ => tokens
                .iter()
                .any(|it| it.cell().is_some() && !it.is_capitalised),
        };
        in_notice &= !line.starts_paragraph;
        in_notice = !is_typed && (in_notice || is_notice(&line.folded, &tokens));
        // "Warning: ..." at the top may be a banner in words that we lack, or a real warning.
        let has_heading = line.folded.starts_with(['[', '*', '#', '=', '!', '⚠'])
            || tokens.iter().take(3).any(|it| it.plain == ":");
        if in_notice && !is_alone {
            line.label = Label::Notice;
        } else if in_notice || (at == 0 && has_heading && !is_alone && !is_typed) {
            line.label = Label::Margin;
        } else if notice_goes_on && line.folded.starts_with(char::is_uppercase) {
            line.label = Label::Signature;
        }
        notice_goes_on = in_notice && breaks_off(&line.folded);
    }
}

/// Whether a line ends one sentence with a full stop, and leaves the next one unfinished, as in "I
/// am out of the office. Please go to room".
fn breaks_off(line: &str) -> bool {
    line.contains(". ") && line.ends_with(|c: char| c.is_alphanumeric() || c == ':')
}

/// Puts the command of a link among the lines of the body, which should repeat it.
fn add_tap(body: &mut Vec<Line>, command: &str, vocabulary: &Vocabulary) {
    // Some mail programs leave the `%20` in it.
    let repeats = |line: &Line| {
        percent_encoding::percent_decode_str(&line.folded).decode_utf8_lossy() == command
    };
    let tapped = part(&[command.to_owned()], vocabulary, |_, _| Label::Message);
    let is_command = |line: &Line| super::exact::command_on(&line.folded, vocabulary).is_some();
    let first = body.iter().find(|line| line.label != Label::Notice);
    if let Some(at) = body.iter().position(repeats) {
        body.splice(at..=at, tapped);
    } else if !first.is_some_and(is_command) {
        // The mail program has dropped the body, so whatever stands there is a signature.
        for line in body
            .iter_mut()
            .filter(|it| !is_postscript(&it.folded, &tokens(&it.folded)))
        {
            line.label = Label::Signature;
        }
        body.splice(0..0, tapped);
    }
}

pub fn is_notice(line: &str, tokens: &[Token]) -> bool {
    // "Ignore this message" may be the writer's own retraction, so a line like that needs a second
    // sign.
    let needed = 1 + count_in(tokens, List::Retractions).min(1);
    !line.starts_with(char::is_lowercase) && count_in(tokens, List::Notices) >= needed
}

/// Whether a line below the sign-off was typed just now. A stored signature starts with a capital,
/// and does not take anything back.
fn is_postscript(line: &str, tokens: &[Token]) -> bool {
    let start: String = tokens.iter().take(3).map(|it| it.plain.as_str()).collect();
    let is_address = tokens.len() == 1 && tokens[0].kind == Kind::Address;
    let is_typed = line.starts_with(char::is_lowercase) && !is_address;
    is_typed
        || ["ps", "pd"].contains(&tokens.first().map_or("", |it| &it.plain))
        || ["p.s", "p.d"].contains(&start.as_str())
        || count_in(tokens, List::Retractions) > 0
}

fn is_sentence(line: &str, tokens: &[Token]) -> bool {
    let lower_case = tokens
        .iter()
        .filter(|it| it.is_content() && !it.is_capitalised);
    line.ends_with(['.', '!', '?']) && lower_case.count() + 1 >= SHORTEST_SENTENCE
}
