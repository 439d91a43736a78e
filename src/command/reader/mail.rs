//! Reading the lines of a mail together: signatures, repeats, second thoughts, chat, and options
//! that run on.

use std::sync::LazyLock;

use regex::Regex;

use super::line::{self, Line};
use super::{fold, moves};
use crate::command::action::{Action, TypedMove};
use crate::command::catalog::MailCommand;
use crate::command::mistake::Mistake;
use crate::command::options;
use crate::command::reading::{Candidate, Reading};
use crate::command::spelling::pattern;
use crate::hex::{Cell, Move};
use crate::record;

/// The most commands that one mail may hold.
pub const MAX_COMMANDS: usize = 20;

/// The warning that a gateway puts above mail from outside.
static BANNER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^\W*(?-i:\p{Lu}{4,}(?: \p{Lu}+)*) ?[:\]]|^\[.*\]$",
        r"|\bextern|outside (?:of )?(?:the|your|our) org|often get email|phishing",
    ))
});

/// The typed parts of a mail.
#[derive(Clone, Copy, Default)]
pub struct Text<'a> {
    pub subject: Option<&'a str>,
    pub body: &'a [String],
    /// Lines that are probably a signature.
    pub closing: &'a [String],
    /// Lines that count only if nothing else looks like a command.
    pub below: &'a [String],
}

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Subject,
    Body,
    Signature,
    /// Under the quoted mail, where there may be a footer or a bottom-posted reply.
    Below,
}

impl Zone {
    fn is_margin(self) -> bool {
        matches!(self, Zone::Signature | Zone::Below)
    }
}

pub fn read(text: Text) -> Reading {
    let mut reader = Reader::default();
    if let Some(subject) = text.subject {
        reader.take(subject, Zone::Subject);
        reader.from_subject = reader.reading.candidates.first().cloned();
    }
    reader.take_all(text.body, Zone::Body);
    reader.take_all(text.closing, Zone::Signature);
    if reader.has_found_nothing() && reader.guess.is_none() {
        reader.take_all(text.below, Zone::Below);
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    reading: Reading,
    from_subject: Option<Candidate>,
    /// A gateway's warning has begun, and runs until the first command.
    in_banner: bool,
    /// The line before is a sentence that has not ended.
    mid_sentence: bool,
    /// What the first unclear line may have meant. Only worth saying if the mail has no command.
    guess: Option<Mistake>,
    /// A mistyped `undo`, `swap` or `resign`, which changes what a move after it means.
    slip: Option<Mistake>,
    slip_before_move: bool,
    /// The brackets of pasted SGF that are still open. Its lines could pass for moves.
    open_brackets: usize,
}

impl Reader {
    fn has_found_nothing(&self) -> bool {
        self.reading.candidates.is_empty() && self.reading.mistakes.is_empty()
    }

    fn take_all(&mut self, lines: &[String], zone: Zone) {
        for line in lines {
            self.take(line, zone);
        }
    }

    fn take(&mut self, typed: &str, zone: Zone) {
        let text = fold::fold(typed);
        if self.open_brackets > 0 {
            return self.count_brackets(&text);
        }
        if self.is_overfull()
            || self.continue_options(&text)
            || self.take_candidate_beside_record(&text, zone)
        {
            return;
        }
        let parsed = line::parse(&text);
        let is_prose = matches!(parsed, Line::Prose(_));
        match parsed {
            Line::Command { candidate, firm }
                if self.is_accidental(&candidate, firm, &text, zone) =>
            {
                // In a margin, only what starts in lower case was surely typed just now.
                if !zone.is_margin() || !text.starts_with(char::is_uppercase) {
                    self.add_rivals(moves::cells_in(&text));
                    self.guess
                        .get_or_insert(Mistake::DidYouMean(candidate.line));
                }
            }
            Line::Command { candidate, .. } => self.take_candidate(candidate, typed, &text),
            Line::Wrong(_) if zone.is_margin() && text.starts_with(char::is_uppercase) => {}
            Line::Wrong(mistake) => {
                self.drop_subject_repeated_by(&text);
                self.reading.mistakes.push(mistake);
            }
            Line::Prose(guess) => self.take_prose(typed, &text, guess, zone),
        }
        self.mid_sentence = is_prose
            && zone == Zone::Body
            && text.split(' ').count() >= 5
            && text.ends_with(char::is_alphanumeric);
    }

    /// Says whether the line has been dealt with, as a record or as a command with one after it.
    fn take_candidate_beside_record(&mut self, text: &str, zone: Zone) -> bool {
        let sgf = record::start_of_sgf(text).filter(|_| text.contains('['));
        let words = record::without_links(&text[..sgf.unwrap_or(text.len())]);
        if words == text {
            return false;
        }
        if let Some(start) = sgf.filter(|_| zone != Zone::Subject) {
            self.count_brackets(&text[start..]);
        }
        match line::parse(words.trim()) {
            Line::Command { candidate, .. } if candidate.takes_record() => {
                self.take_candidate(candidate, &words, &words)
            }
            // A link may be part of chat.
            _ if sgf.is_none() && !words.trim().is_empty() => return false,
            _ if zone.is_margin() => {}
            _ => self.guess = self.guess.take().or(Some(Mistake::RecordAlone)),
        }
        true
    }

    fn count_brackets(&mut self, sgf: &str) {
        self.open_brackets = (self.open_brackets + sgf.matches('(').count())
            .saturating_sub(sgf.matches(')').count());
    }

    /// Whether a line only happens to read as a command: an address or a slogan in a signature, a
    /// footer's "Unsubscribe", or the last word of a sentence.
    fn is_accidental(&self, candidate: &Candidate, firm: bool, text: &str, zone: Zone) -> bool {
        let stored = zone.is_margin() && text.starts_with(char::is_uppercase);
        match &candidate.command {
            _ if candidate.login.is_some() => false,
            MailCommand::InGame(_, Action::Move(_)) => {
                // "B4" alone may be a room number. Beside another move it makes a question.
                let room = stored
                    && zone == Zone::Signature
                    && text.len() <= 3
                    && self.reading.candidates.is_empty();
                room || (zone.is_margin() && !firm)
            }
            MailCommand::InGame(_, Action::Say(_) | Action::Ask(_) | Action::Print(_))
            | MailCommand::Challenge(..)
            | MailCommand::Name(_)
            | MailCommand::Learn(_)
            | MailCommand::Openings(_) => stored,
            MailCommand::Stop if text.starts_with("Unsubscribe") => {
                stored || !self.reading.chat.is_empty() || !self.reading.candidates.is_empty()
            }
            _ if candidate.is_final() => {
                stored || (self.mid_sentence && text.ends_with('.') && !text.starts_with('I'))
            }
            _ => false,
        }
    }

    fn take_candidate(&mut self, mut candidate: Candidate, typed: &str, text: &str) {
        match &mut candidate.command {
            MailCommand::InGame(_, Action::Move(TypedMove { mv, .. }))
                if candidate.login.is_none() =>
            {
                self.slip_before_move |= self.slip.is_some();
                self.add_rivals(moves::cells_in(text).filter(|&cell| Move::Place(cell) != *mv));
                if moves::has_remark(text) && !text.to_lowercase().starts_with("game") {
                    self.reading.chat.push(typed.to_owned());
                }
            }
            // Folding would turn Cyrillic chat into nonsense.
            MailCommand::InGame(_, Action::Say(said)) => {
                *said = line::said(typed).unwrap_or(said).to_owned()
            }
            _ => self.drop_subject_repeated_by(text),
        }
        let is_repeat = |other: &Candidate| {
            other.command == candidate.command && other.login == candidate.login
        };
        if !self.reading.candidates.iter().any(is_repeat) {
            self.reading.candidates.push(candidate);
        }
    }

    fn take_prose(&mut self, typed: &str, text: &str, guess: Option<Mistake>, zone: Zone) {
        let after_move = self
            .reading
            .candidates
            .last()
            .is_some_and(Candidate::is_move);
        self.add_rivals(moves::second_thoughts(text, after_move, zone.is_margin()));
        if zone.is_margin() {
            return;
        }
        if self.slip.is_none() && line::is_slip(text) {
            self.slip.clone_from(&guess);
        }
        self.guess = self.guess.take().or(guess);
        if zone == Zone::Body && line::is_chat(text) {
            self.take_chat(typed);
        }
    }

    /// Prose after `say` is more of the same.
    fn take_chat(&mut self, typed: &str) {
        let is_banner = BANNER.is_match(typed);
        self.in_banner |= is_banner;
        match self.reading.candidates.last_mut() {
            _ if is_banner => {}
            Some(Candidate {
                command: MailCommand::InGame(_, Action::Say(said)),
                line,
                ..
            }) => {
                said.extend(["\n", typed]);
                line.extend([" ", typed]);
            }
            None if self.in_banner => {}
            _ => self.reading.chat.push(typed.to_owned()),
        }
    }

    /// People often repeat a Subject of `play` in the body with more detail, and mean one game.
    fn drop_subject_repeated_by(&mut self, text: &str) {
        let repeated = |candidate: &mut Candidate| {
            candidate.takes_options()
                && line::command_word(text) == line::command_word(&candidate.line)
        };
        if let Some(candidate) = self.from_subject.take_if(repeated) {
            self.reading.candidates.retain(|other| *other != candidate);
        }
    }

    /// Options may stand on lines of their own below `play`.
    fn continue_options(&mut self, text: &str) -> bool {
        let Some(last) = self.reading.candidates.last_mut() else {
            return false;
        };
        if !last.takes_options() || !options::starts_with_option(text) {
            return false;
        }
        match line::parse(&format!("{} {text}", last.line)) {
            Line::Command { candidate, .. } => *last = candidate,
            Line::Wrong(mistake) => {
                self.reading.candidates.pop();
                self.reading.mistakes.push(mistake);
            }
            Line::Prose(_) => return false,
        }
        true
    }

    fn add_rivals(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            if !self.reading.rivals.contains(&cell) && self.reading.rivals.len() < MAX_COMMANDS {
                self.reading.rivals.push(cell);
            }
        }
    }

    fn is_overfull(&self) -> bool {
        self.reading
            .candidates
            .len()
            .max(self.reading.mistakes.len())
            > MAX_COMMANDS
    }

    /// Nobody means both to move and to give up, so one of the two lines is something else.
    fn contradiction(&self) -> Option<Mistake> {
        let candidates = &self.reading.candidates;
        for ending in candidates.iter().filter(|candidate| candidate.is_final()) {
            let clashes = |other: &&Candidate| match (&other.command, &ending.command) {
                (MailCommand::InGame(game, _), MailCommand::InGame(ended, _)) if game != ended => {
                    false
                }
                _ => other.is_move(),
            };
            if let Some(mv) = candidates.iter().find(clashes) {
                return Some(Mistake::MoveAndEnd(mv.line.clone(), ending.line.clone()));
            }
        }
        None
    }

    fn finish(mut self) -> Reading {
        let only = |mistake| Reading {
            mistakes: vec![mistake],
            ..Reading::default()
        };
        if self.is_overfull() {
            return only(Mistake::TooManyCommands);
        }
        if let Some(mistake) = self
            .contradiction()
            .or(self.slip.clone().filter(|_| self.slip_before_move))
        {
            return only(mistake);
        }
        self.reading.mistakes.extend(self.slip.take());
        if self.has_found_nothing() {
            return only(self.guess.unwrap_or(Mistake::NoCommand));
        }
        self.reading
    }
}
