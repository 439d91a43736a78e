//! Reading the lines of a mail together: which are commands, and what the rest say about them.

use super::chat;
use super::guesses::Guesses;
use super::neighbours::Neighbours;
use super::run_on;
use super::source::{Place, Source};
use super::unwrap::{Joined, join_broken_commands};
use crate::club::GameId;
use crate::command::action::{Action, TypedMove};
use crate::command::catalog::MailCommand;
use crate::command::mistake::Mistake;
use crate::command::options;
use crate::command::reader::line::fold::fold;
use crate::command::reader::line::pbem::may_hold_password;
use crate::command::reader::line::words::{cells_in, is_only_courtesy, numbers_in};
use crate::command::reader::line::{self, Line};
use crate::command::reader::line::{doubt, guess, moves};
use crate::command::reading::{Candidate, Doubt, Mention, Reading};
use crate::hex::{Cell, Move};
use crate::mail::Typed;
use crate::record;

/// The most commands that one mail may hold.
pub const MAX_COMMANDS: usize = 20;
/// The most words in a line such as `In game 2:`.
const HEADING_WORDS: usize = 3;

/// What only the club knows about a mail.
#[derive(Clone, Default)]
pub struct Known {
    /// The games of the mail that it answers, if that was about several.
    pub games: Vec<GameId>,
    /// A line that gives one of these commands is prose.
    pub talk: Vec<MailCommand>,
}

/// `subject` is that of a fresh mail.
pub fn read(subject: Option<&str>, typed: &Typed, known: Known) -> Reading {
    let mut reader = Reader {
        known,
        ..Reader::default()
    };
    if let Some(subject) = subject {
        reader.take_all(&[subject.to_owned()], Place::Subject);
        reader.from_subject = reader.reading.candidates.first().cloned();
    }
    reader.take_all(&typed.body, Place::Body);
    reader.take_all(&typed.closing, Place::Closing);
    reader.take_all(&typed.signature, Place::Signature);
    reader.take_all(&typed.inline, Place::Inline);
    if reader.has_found_nothing() && !reader.guesses.has_likely() {
        reader.take_all(&typed.below, Place::Inline);
    }
    reader.finish()
}

/// Reads the lines of candidates again, each on its own.
pub fn read_lines(lines: &[String]) -> Reading {
    let body = lines
        .iter()
        .flat_map(|line| [line.clone(), String::new()])
        .collect();
    read(
        None,
        &Typed {
            body,
            ..Typed::default()
        },
        Known::default(),
    )
}

#[derive(Default)]
struct Reader {
    known: Known,
    reading: Reading,
    from_subject: Option<Candidate>,
    guesses: Guesses,
    neighbours: Neighbours,
    has_retraction: bool,
    has_thanks: bool,
    after_gap: bool,
    /// A banner or a footer has begun, and runs to the end of its paragraph.
    in_notice: bool,
    /// The brackets of pasted SGF that are still open. Its lines could pass for moves.
    open_brackets: usize,
}

impl Reader {
    fn take_all(&mut self, lines: &[String], place: Place) {
        self.neighbours.note_start_of_part();
        if let Some(last) = self
            .reading
            .candidates
            .last_mut()
            .filter(|_| !lines.is_empty())
        {
            // Each part is a new paragraph of any text that runs on.
            run_on::absorb(last, "", place, true);
        }
        for Joined {
            typed,
            is_ambiguous,
        } in join_broken_commands(lines)
        {
            let text = fold(&typed);
            if self.run_on(&typed, place) {
                continue;
            }
            if text.is_empty() {
                self.in_notice = false;
                self.neighbours.note_gap();
            } else if self.open_brackets > 0 {
                self.count_brackets(&text);
            } else if !self.is_overfull() {
                self.take(
                    Source {
                        typed: &typed,
                        text: &text,
                        place,
                    },
                    is_ambiguous,
                );
            }
        }
    }

    fn take(&mut self, source: Source, is_wrapped: bool) {
        if self.continue_options(source.text) || self.take_beside_record(source) {
            return;
        }
        if let Some((game, rest)) = line::numbered(source.text) {
            if self.known.games.contains(&game) && source.place != Place::Signature {
                return self.take_line_of_game(game, rest, source);
            }
            if source.text.starts_with(char::is_numeric) {
                self.reading.bare_numbers.push(game);
            }
        }
        match line::parse(source.text) {
            Line::Command { candidate, .. } if candidate.command == MailCommand::Thanks => {
                self.has_thanks = true;
                self.neighbours.note_other();
                self.take_chat(source);
            }
            Line::Command { candidate, .. } if self.known.talk.contains(&candidate.command) => {
                self.take_prose(source, None);
            }
            Line::Command {
                mut candidate,
                has_remark,
            } => {
                let has_sentence = self.neighbours.has_sentence;
                if source.is_accident(&candidate, has_remark, &self.reading, has_sentence) {
                    return self.take_accident(candidate, has_remark, source);
                }
                if is_wrapped {
                    candidate = candidate.doubted(Doubt::Wrapped);
                } else if !is_beyond_doubt(&candidate)
                    && self.neighbours.hedge(&candidate, source.text)
                {
                    candidate = candidate.doubted(Doubt::Hedged);
                }
                self.take_command(candidate, has_remark, source);
            }
            Line::Wrong(_) if source.may_be_stored() || source.place == Place::Signature => {}
            Line::Wrong(mistake) => {
                self.drop_subject_repeated_by(source.text);
                self.reading.mistakes.push(mistake);
                self.mark_telling(source.typed);
                self.neighbours.note_mistake();
            }
            Line::Prose(hint) => self.take_prose(source, hint),
        }
    }

    /// A line such as `3: f6` in reply to a mail about several games. Nothing else looks like that,
    /// and it says nothing about the lines around it.
    fn take_line_of_game(&mut self, game: GameId, rest: &str, source: Source) {
        match line::parse(source.text) {
            Line::Command {
                candidate,
                has_remark,
            } if candidate.game() == Some(game) => {
                let names_others = candidate.is_move() && cells_in(rest).count() > 1;
                let candidate = if names_others {
                    candidate.doubted(Doubt::Hedged)
                } else {
                    candidate
                };
                let rivals = self.reading.rivals.len();
                self.take_command(candidate, has_remark, source);
                self.reading.rivals.truncate(rivals);
            }
            _ => match guess::likely(rest).filter(|_| line::command_word(rest) != Some("if")) {
                Some(guess) => self.reading.candidates.push(guess.in_game(game)),
                None if may_hold_password(rest) => {}
                None => self.reading.unread.push((game, source.typed.to_owned())),
            },
        }
        self.mark_telling(source.typed);
        self.neighbours.note_other();
    }

    fn take_accident(&mut self, candidate: Candidate, has_remark: bool, source: Source) {
        let was_typed_now = source.place != Place::Signature || !source.may_be_stored();
        if candidate.is_move() && !has_remark && was_typed_now {
            self.add_rivals(cells_in(source.text).map(|(cell, _)| cell));
            self.guesses
                .note_likely(|| Some(candidate.doubted(Doubt::Signature)), "");
        }
        self.take_prose(source, None);
    }

    fn take_command(&mut self, mut candidate: Candidate, has_remark: bool, source: Source) {
        // A second cell in capitals may be a signature, which the next mail will show.
        let is_second_move =
            candidate.is_move() && self.reading.candidates.iter().any(Candidate::is_move);
        if !is_second_move
            || candidate.game().is_some()
            || source.text.starts_with(char::is_lowercase)
        {
            self.mark_telling(source.typed);
        }
        let is_own_move = candidate.is_move() && !candidate.has_password();
        match &mut candidate.command {
            MailCommand::InGame(game, Action::Move(TypedMove { mv, .. })) if is_own_move => {
                let cells = cells_in(source.text).map(|(cell, _)| cell);
                self.add_rivals(cells.filter(|&cell| Move::Place(cell) != *mv));
                if game.is_none() && (has_remark || moves::has_courtesy(source.text)) {
                    self.take_chat(source);
                }
            }
            // Folding would turn Cyrillic chat into nonsense.
            MailCommand::InGame(_, Action::Say(said) | Action::Note(said)) => {
                *said = line::said(source.typed).unwrap_or(said).to_owned();
            }
            MailCommand::Answer(_) | MailCommand::InGame(None, Action::Accept) if has_remark => {
                self.take_chat(source)
            }
            _ => self.drop_subject_repeated_by(source.text),
        }
        if has_remark {
            self.reading.has_other_words = true;
            self.add_mentions(source.text, false);
        }
        if run_on::may_be_chat(&candidate) && !self.has_found_nothing() {
            candidate.doubt.get_or_insert(Doubt::Hedged);
        }
        let is_talk = matches!(candidate.command, MailCommand::InGame(_, Action::Say(_)))
            || (has_remark && !candidate.is_move());
        if is_talk {
            self.neighbours.note_talk(source.text);
        } else {
            self.neighbours.note_command(&candidate, source.text);
        }
        let is_repeat = |other: &Candidate| {
            other.command == candidate.command && other.login == candidate.login
        };
        if !self.reading.candidates.iter().any(is_repeat) {
            self.reading.candidates.push(candidate);
        }
        self.in_notice = false;
    }

    fn take_prose(&mut self, source: Source, hint: Option<Mistake>) {
        if self.continue_saying(source) {
            return;
        }
        let Source { text, place, .. } = source;
        let is_first = self.reading.candidates.is_empty();
        self.take_cells(source);
        self.doubt_what_is_above(source);
        self.neighbours.note_other();
        if place == Place::Signature {
            return;
        }
        if is_only_courtesy(&format!(" {text}")) && !text.contains('?') {
            return self.take_chat(source);
        }
        self.reading.has_other_words |= place != Place::Subject;
        if place == Place::Closing || (place == Place::Inline && !is_first) {
            return;
        }
        if guess::is_slip(text) {
            self.reading.candidates.extend(guess::mistyped(text));
        }
        self.guesses.note_words(text, hint);
        let is_short = text.split(' ').count() <= HEADING_WORDS;
        self.add_mentions(text, is_first && is_short);
        // However often they come, these are no signature.
        if place == Place::Body
            && (text.ends_with(':') || (is_short && numbers_in(text).next().is_some()))
        {
            self.mark_telling(source.typed);
        }
        self.take_chat(source);
        if place != Place::Subject && (!self.in_notice || text.ends_with(':')) {
            self.neighbours.note_sentence(text);
        }
    }

    fn take_cells(&mut self, source: Source) {
        let text = source.text;
        // In a margin, a cell in capitals is part of an address or the make of a phone.
        let is_postscript = text.replace('.', "").to_lowercase().starts_with("ps");
        let capitals_count = !source.is_margin() || is_postscript || doubt::retracts(text);
        let cells = cells_in(text).filter(|&(_, is_capital)| capitals_count || !is_capital);
        let cells: Vec<Cell> = cells.map(|(cell, _)| cell).collect();
        if !source.is_margin() || !cells.is_empty() {
            self.guesses
                .note_likely(|| guess::likely(text), source.typed);
        }
        if source.place == Place::Body && cells_in(text).any(|(_, is_capital)| !is_capital) {
            self.mark_telling(source.typed);
        }
        self.add_rivals(cells);
    }

    fn doubt_what_is_above(&mut self, source: Source) {
        let Some(last) = self.reading.candidates.last_mut() else {
            return;
        };
        if self.neighbours.is_address_with(source.text) {
            last.doubt.get_or_insert(Doubt::Signature);
        }
        if doubt::retracts(source.text) || self.neighbours.is_continued_by(source.text) {
            self.has_retraction = true;
            self.mark_telling(source.typed);
        }
    }

    fn take_chat(&mut self, source: Source) {
        let is_above = self.reading.candidates.is_empty()
            && line::command_word(source.text).is_none()
            && cells_in(source.text).next().is_none();
        self.in_notice |= chat::starts_notice(source.text, is_above);
        if source.place == Place::Body && !self.in_notice && !chat::is_private(source.text) {
            self.reading.chat.push(source.typed.to_owned());
        }
    }

    /// Prose after `say` or `note` is more of the same.
    fn continue_saying(&mut self, source: Source) -> bool {
        let Some(last) = self.reading.candidates.last_mut() else {
            return false;
        };
        let MailCommand::InGame(_, Action::Say(said) | Action::Note(said)) = &mut last.command
        else {
            return false;
        };
        self.in_notice |= chat::starts_notice(source.text, false);
        if source.place != Place::Body || self.in_notice || chat::is_private(source.text) {
            return false;
        }
        said.extend(["\n", source.typed]);
        last.line.extend([" ", source.typed]);
        self.neighbours.note_talk(source.text);
        true
    }

    fn run_on(&mut self, typed: &str, place: Place) -> bool {
        let last = self.reading.candidates.last_mut();
        let has_run_on = last.is_some_and(|it| run_on::absorb(it, typed, place, self.after_gap));
        self.after_gap = typed.is_empty();
        has_run_on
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
            Line::Command { candidate, .. } => {
                *last = Candidate {
                    doubt: last.doubt,
                    ..candidate
                }
            }
            Line::Wrong(mistake) => {
                self.reading.candidates.pop();
                self.reading.mistakes.push(mistake);
            }
            Line::Prose(_) => return false,
        }
        self.mark_telling(text);
        true
    }

    /// Says whether the line has been dealt with, as a record or as a command with one after it.
    fn take_beside_record(&mut self, source: Source) -> bool {
        let text = source.text;
        let sgf = record::start_of_sgf(text).filter(|_| text.contains('['));
        let words = record::without_links(&text[..sgf.unwrap_or(text.len())]);
        if words == text {
            return false;
        }
        if let Some(start) = sgf.filter(|_| source.place != Place::Subject) {
            self.count_brackets(&text[start..]);
        }
        match line::parse(words.trim()) {
            Line::Command { candidate, .. } if candidate.takes_record() => {
                self.take_command(candidate, false, source)
            }
            // A link may be part of chat.
            _ if sgf.is_none() && !words.trim().is_empty() => return false,
            _ if source.is_margin() => {}
            _ => self.guesses.note_words("", Some(Mistake::RecordAlone)),
        }
        self.mark_telling(source.typed);
        true
    }

    fn count_brackets(&mut self, sgf: &str) {
        let opened = self.open_brackets + sgf.matches('(').count();
        self.open_brackets = opened.saturating_sub(sgf.matches(')').count());
    }

    /// People often repeat a Subject of `play` in the body with more detail, and mean one game.
    fn drop_subject_repeated_by(&mut self, text: &str) {
        let is_repeated = |it: &mut Candidate| {
            it.takes_options() && line::command_word(text) == line::command_word(&it.line)
        };
        if let Some(repeated) = self.from_subject.take_if(is_repeated) {
            self.reading.candidates.retain(|other| *other != repeated);
        }
    }

    fn mark_telling(&mut self, typed: &str) {
        if !may_hold_password(typed) {
            self.reading.telling_lines.push(typed.to_owned());
        }
    }

    fn add_rivals(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            if !self.reading.rivals.contains(&cell) && self.reading.rivals.len() < MAX_COMMANDS {
                self.reading.rivals.push(cell);
            }
        }
    }

    fn add_mentions(&mut self, text: &str, is_heading: bool) {
        let room = MAX_COMMANDS - self.reading.mentions.len();
        let mentions = numbers_in(text).map(|game| Mention { game, is_heading });
        self.reading.mentions.extend(mentions.take(room));
    }

    fn has_found_nothing(&self) -> bool {
        let reading = &self.reading;
        reading.candidates.is_empty() && reading.mistakes.is_empty() && reading.unread.is_empty()
    }

    fn is_overfull(&self) -> bool {
        self.reading
            .candidates
            .len()
            .max(self.reading.mistakes.len() + self.reading.unread.len())
            > MAX_COMMANDS
    }

    fn finish(mut self) -> Reading {
        if self.is_overfull() {
            return Reading {
                mistakes: vec![Mistake::TooManyCommands],
                ..Reading::default()
            };
        }
        self.keep_complaint_from_opponent();
        if self.has_found_nothing() {
            return self.best_guess();
        }
        for candidate in &mut self.reading.candidates {
            if is_beyond_doubt(candidate) {
                continue;
            }
            if self.has_retraction {
                candidate.doubt.get_or_insert(Doubt::Hedged);
            }
            if self.reading.has_other_words && candidate.is_costly() {
                candidate.doubt = Some(Doubt::NotAlone);
            }
        }
        self.reading
    }

    fn keep_complaint_from_opponent(&mut self) {
        let reading = &mut self.reading;
        let is_note = |it: &Candidate| matches!(it.command, MailCommand::ToOrganisers(_));
        if reading.candidates.iter().any(is_note) {
            reading.chat.clear();
        } else if reading.chat.iter().any(|line| chat::may_be_complaint(line)) {
            reading.chat.clear();
            reading.mistakes.push(Mistake::MaybeForOrganisers);
        }
    }

    /// For a mail in which no line is a command.
    fn best_guess(mut self) -> Reading {
        self.guesses.put_best_in(&mut self.reading);
        let has_no_more = self.reading.candidates.is_empty() && self.reading.mistakes.is_empty();
        let says_more = self
            .reading
            .chat
            .iter()
            .any(|line| !is_only_courtesy(&format!(" {}", fold(line))));
        self.reading.is_only_thanks = self.has_thanks && has_no_more && !says_more;
        self.reading
    }
}

/// A line with a password is a program's or an old hand's, and one that only asks for something
/// costs no more than a question would.
fn is_beyond_doubt(candidate: &Candidate) -> bool {
    let has_password =
        candidate.has_password() || matches!(candidate.command, MailCommand::Signup { .. });
    has_password
        || candidate.is_harmless()
        || matches!(
            candidate.command,
            MailCommand::InGame(_, Action::Say(_) | Action::Note(_)) | MailCommand::ToOrganisers(_)
        )
}
