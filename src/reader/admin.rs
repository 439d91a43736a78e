//! An organiser's `admin` lines, which are taken out of a mail before the rest is read as a player's.
//!
//! None of them changes anything without a `yes`, so nothing is weighed here. A line counts wherever it
//! was typed, even below the sign-off.

use std::sync::LazyLock;

use regex::Regex;

use super::exact::{command_on, is_courtesy};
use super::lines::{Subject, is_notice};
use super::scene::Scene;
use super::tokens::tokens;
use crate::command::{self, MailCommand, MailedAdminCommand, Written, fold, pattern};
use crate::mail::{Typed, unwrapped};

/// Matches a folded line that starts with `admin`, perhaps after a bullet, a number or "PS".
static ADMIN_LINE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?i)^(?:p\.?s\b|[a-z]\))?[^\p{L}>|▸"'`]*admin(?:[ :,]+(?<text>.*))?$"#)
});

/// A mail that has `admin` lines.
pub struct AdminMail {
    pub commands: Vec<Written>,
    /// The lines that are those commands, or belong to them.
    pub own_lines: Vec<String>,
    /// The mail without them.
    pub rest: Typed,
    /// Whether the Subject starts with `admin`, and so is no part of the rest.
    pub has_subject: bool,
    /// The lines of the rest that say something: not a greeting, a sign-off or a gateway's banner.
    pub other_lines: Vec<String>,
}

pub fn split(subject: Subject, typed: &Typed, scene: &Scene) -> Option<AdminMail> {
    let in_subject = match subject {
        Subject::Typed(line) | Subject::Tapped(line) => text_in(line, false, scene),
        Subject::None | Subject::Reply(_) => None,
    };
    let lines = &typed.whole;
    let in_line = |at: usize| {
        let is_signed = !typed.body.contains(&lines[at])
            && lines[..at].last().is_some_and(|above| {
                !above.is_empty() && !above.ends_with(':') && !ADMIN_LINE.is_match(&fold(above))
            });
        text_in(&lines[at], !is_signed, scene)
    };
    let mut starts = Vec::from_iter((0..lines.len()).filter_map(|at| Some((at, in_line(at)?))));
    if let Some(last) = starts.iter().position(|(_, it)| has_verb(it, "announce")) {
        starts.truncate(last + 1);
    } else if in_subject.iter().any(|it| has_verb(it, "announce")) {
        starts.clear();
    }
    let has_subject = in_subject.is_some();
    // "Admin results" above a list of them is only a title, and a button repeats its Subject.
    let in_subject = in_subject.filter(|text| {
        starts.is_empty() || (text.contains(' ') && starts.iter().all(|(_, it)| it != text))
    });
    if in_subject.is_none() && starts.is_empty() {
        return None;
    }

    // Each piece is a command, with the lines down to the next one.
    let mut texts = vec![in_subject];
    texts.extend(starts.iter().map(|(_, text)| Some(text.clone())));
    let mut pieces = Vec::new();
    let mut from = 0;
    for end in starts.iter().map(|(at, _)| *at).chain([lines.len()]) {
        pieces.push(unwrapped(&Vec::from_iter(
            lines[from..end].iter().map(String::as_str),
        )));
        from = end;
    }
    let mut mail = AdminMail {
        commands: Vec::new(),
        own_lines: Vec::new(),
        rest: typed.clone(),
        has_subject,
        other_lines: Vec::new(),
    };
    let mut left = Vec::new();
    for (at, (mut text, mut below)) in texts.into_iter().zip(pieces).enumerate() {
        if at > 0 {
            let line = below.remove(0);
            // A long line has been joined with the next.
            text = text_in(&line, true, scene).or(text);
            if text.as_deref().is_some_and(has_known_verb) {
                mail.own_lines.push(line);
            }
        }
        if let Some(text) = text {
            let command = mail.take_command(text, &mut below, scene);
            mail.commands.push(command);
        }
        mail.add_other_lines(&below, at == starts.len());
        left.extend(below);
    }
    mail.rest.retain(|line| left.contains(line));
    Some(mail)
}

impl AdminMail {
    /// The command with this text, and with as many of the lines below it as belong to it.
    fn take_command(
        &mut self,
        mut text: String,
        below: &mut Vec<String>,
        scene: &Scene,
    ) -> Written {
        let line = format!("admin {text}").trim_end().to_owned();
        if has_verb(&text, "announce") {
            let is_text = |line: &mut String| !command::surely_holds_password(line);
            for line in below.extract_if(.., is_text) {
                text.extend(["\n", &line]);
                self.own_lines.push(line);
            }
        }
        while let Some(next) = below.first().map(|line| fold(line))
            && goes_on(&text, &next, scene)
        {
            text.extend([" ", &next]);
            self.own_lines.push(below.remove(0));
        }
        match command::parse(&line).command() {
            Some(written) if !matches!(written.command, MailCommand::Admin(_)) => written,
            _ => Written::new(MailCommand::Admin(text), &line),
        }
    }

    /// A banner runs to the end of its paragraph, and so does a signature below the last command.
    fn add_other_lines(&mut self, lines: &[String], are_last: bool) {
        for paragraph in lines.split(String::is_empty) {
            for line in paragraph {
                let folded = fold(line);
                let tokens = tokens(&folded);
                let is_courtesy = is_courtesy(&tokens);
                if is_notice(&folded, &tokens) || (are_last && (is_courtesy || line == "--")) {
                    break;
                }
                let has_words = line.contains(char::is_alphanumeric);
                if has_words && !is_courtesy && !command::may_hold_password(line) {
                    self.other_lines.push(line.clone());
                }
            }
        }
    }
}

/// What follows `admin` on a line, if that is meant as a command. With a capital and an unknown verb
/// it may be a title, such as "Admin Officer", unless the line `is_in_message`.
fn text_in(line: &str, is_in_message: bool, scene: &Scene) -> Option<String> {
    let line = fold(line);
    let found = ADMIN_LINE.captures(&line)?;
    let text = found.name("text").map_or("", |it| it.as_str());
    let is_meant = match scene.is_organiser {
        true => is_in_message || has_known_verb(text) || line.starts_with("admin"),
        // A player is refused, and no line of the text may act as a command of theirs.
        false => is_in_message && has_verb(text, "announce"),
    };
    is_meant.then(|| text.to_owned())
}

/// Whether a folded line is more of the command above it: an option, a further address to invite, or
/// the rest of a reason's sentence.
fn goes_on(text: &str, next: &str, scene: &Scene) -> bool {
    let is_lower_case = next.trim_start_matches('-').starts_with(char::is_lowercase);
    let is_option = is_lower_case && next.starts_with('-');
    let is_more = (is_lower_case && text.contains("-reason"))
        || (text.ends_with("-reason") && !next.is_empty())
        || (has_verb(text, "invite") && next.contains('@'));
    (is_option || (is_more && command_on(next, &scene.vocabulary).is_none()))
        && !command::may_hold_password(next)
}

fn has_verb(text: &str, verb: &str) -> bool {
    MailedAdminCommand::verb_in(text) == Some(verb)
}

fn has_known_verb(text: &str) -> bool {
    MailedAdminCommand::verb_in(text).is_some()
}
