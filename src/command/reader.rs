//! Reading the lines of a mail together: repeats, second thoughts, and options that run on.

use std::sync::LazyLock;

use regex::Regex;

use super::line::{self, Line};
use super::{Action, Command, MAX_COMMANDS, Mistake, Order, Reading, Text, TypedMove, fold, moves, options};
use crate::hex::{Cell, Move};

static BANNER: LazyLock<Regex> = LazyLock::new(|| {
    line::pattern(
        r"^\W*(?-i:\p{Lu}{4,}(?: \p{Lu}+)*) ?[:\]]|\bextern|outside (?:of )?(?:the|your|our) org|often get email|phishing|^\[.*\]$",
    )
});

pub fn read(text: Text) -> Reading {
    let mut reader = Reader::default();
    if let Some(subject) = text.subject {
        reader.in_subject = true;
        reader.take(subject, false);
        reader.in_subject = false;
        reader.from_subject = reader.reading.orders.first().cloned();
    }
    text.body.iter().for_each(|line| reader.take(line, false));
    text.closing.iter().for_each(|line| reader.take(line, true));
    if reader.reading.orders.is_empty() && reader.reading.mistakes.is_empty() && reader.guess.is_none() {
        text.below.iter().for_each(|line| reader.take(line, false));
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    reading: Reading,
    in_subject: bool,
    from_subject: Option<Order>,
    /// A gateway's warning has begun, and runs until the first command.
    in_banner: bool,
    /// What the first unclear line may have meant. Only worth saying if the mail has no command.
    guess: Option<Mistake>,
    /// A mistyped `undo`, `swap` or `resign`, which changes what a move after it means.
    slip: Option<Mistake>,
    slip_before_move: bool,
}

impl Reader {
    fn take(&mut self, typed: &str, in_closing: bool) {
        if self.reading.orders.len() > MAX_COMMANDS || self.reading.mistakes.len() > MAX_COMMANDS {
            return;
        }
        let text = fold::fold(typed);
        if self.continue_options(&text) {
            return;
        }
        let parsed = line::parse(&text);
        // Under a sign-off, "B2, Riverside House" is an address and "Say no to plastic" is a slogan.
        let signature = in_closing
            && !self.reading.orders.is_empty()
            && match &parsed {
                Line::Command { order: Order { command: Command::InGame(_, Action::Move(_)), .. }, firm } => {
                    !firm
                }
                _ => text.starts_with(char::is_uppercase),
            };
        match parsed {
            _ if signature => self.add_rivals(moves::second_thoughts(&text)),
            Line::Command { order, .. } => self.take_order(order, typed, &text),
            Line::Wrong(mistake) => {
                self.drop_subject_repeated_by(&text);
                self.reading.mistakes.push(mistake);
            }
            Line::Prose(guess) => {
                self.add_rivals(moves::second_thoughts(&text));
                if !in_closing && self.slip.is_none() && line::is_slip(&text) {
                    self.slip.clone_from(&guess);
                }
                if !in_closing && self.guess.is_none() {
                    self.guess = guess;
                }
                if !in_closing && !self.in_subject && line::is_chat(&text) {
                    self.take_chat(typed);
                }
            }
        }
    }

    fn take_order(&mut self, mut order: Order, typed: &str, text: &str) {
        match &mut order.command {
            Command::InGame(_, Action::Move(TypedMove { mv, .. })) if order.login.is_none() => {
                self.slip_before_move |= self.slip.is_some();
                self.add_rivals(moves::cells_in(text).filter(|&cell| Move::Place(cell) != *mv));
                if moves::has_remark(text) && !text.to_lowercase().starts_with("game") {
                    self.reading.chat.push(typed.to_owned());
                }
            }
            // Folding would turn Cyrillic chat into nonsense.
            Command::InGame(_, Action::Say(said)) => *said = line::said(typed).unwrap_or(said).to_owned(),
            _ => self.drop_subject_repeated_by(text),
        }
        if self
            .reading
            .orders
            .iter()
            .all(|other| (&other.command, &other.login) != (&order.command, &order.login))
        {
            self.reading.orders.push(order);
        }
    }

    /// Prose after `say` is more of the same.
    fn take_chat(&mut self, typed: &str) {
        self.in_banner |= BANNER.is_match(typed);
        match self.reading.orders.last_mut() {
            _ if BANNER.is_match(typed) => {}
            Some(Order { command: Command::InGame(_, Action::Say(said)), line, .. }) => {
                said.extend(["\n", typed]);
                line.extend([" ", typed]);
            }
            None if self.in_banner => {}
            _ => self.reading.chat.push(typed.to_owned()),
        }
    }

    /// People often repeat a Subject of `play` in the body with more detail, and mean one game.
    fn drop_subject_repeated_by(&mut self, text: &str) {
        let repeated = |order: &mut Order| {
            order.takes_options() && line::command_word(text) == line::command_word(&order.line)
        };
        if let Some(order) = self.from_subject.take_if(repeated) {
            self.reading.orders.retain(|other| *other != order);
        }
    }

    /// Options may stand on lines of their own below `play`.
    fn continue_options(&mut self, text: &str) -> bool {
        let Some(last) = self.reading.orders.last_mut() else { return false };
        if !last.takes_options() || !options::starts_with_option(text) {
            return false;
        }
        let joined = format!("{} {text}", last.line);
        match line::parse(&joined) {
            Line::Command { order, .. } => *last = order,
            Line::Wrong(mistake) => {
                self.reading.orders.pop();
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

    fn finish(mut self) -> Reading {
        let only = |mistake| Reading { mistakes: vec![mistake], ..Reading::default() };
        if self.reading.orders.len() > MAX_COMMANDS || self.reading.mistakes.len() > MAX_COMMANDS {
            return only(Mistake::TooManyCommands);
        }
        match self.slip {
            Some(slip) if self.slip_before_move => return only(slip),
            Some(slip) => self.reading.mistakes.push(slip),
            None => {}
        }
        if self.reading.orders.is_empty() && self.reading.mistakes.is_empty() {
            return only(self.guess.unwrap_or(Mistake::NoCommand));
        }
        self.reading
    }
}
