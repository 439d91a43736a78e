//! Reading the lines of a mail together: repeats, second thoughts, and options that run on.

use super::line::{self, Line};
use super::{Action, Command, MAX_COMMANDS, Mistake, Order, Reading, Text, fold, moves, options};
use crate::hex::{Cell, Move};

pub fn read(text: Text) -> Reading {
    let mut reader = Reader::default();
    if let Some(subject) = text.subject {
        reader.take(subject, false);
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
    from_subject: Option<Order>,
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
        match line::parse(&text) {
            // "B2, Riverside House" under a sign-off is an address.
            Line::Command { firm: false, .. } if in_closing && !self.reading.orders.is_empty() => {
                self.add_rivals(moves::second_thoughts(&text));
            }
            Line::Command { command, .. } => {
                if let Command::InGame(_, Action::Move(typed)) = command {
                    self.slip_before_move |= self.slip.is_some();
                    self.add_rivals(moves::cells_in(&text).filter(|&cell| Move::Place(cell) != typed.mv));
                } else {
                    self.drop_subject_repeated_by(&text);
                }
                if self.reading.orders.iter().all(|order| order.command != command) {
                    self.reading.orders.push(Order::new(command, text));
                }
            }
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
            }
        }
    }

    /// People often repeat a Subject of `play` in the body with more detail, and mean one game.
    fn drop_subject_repeated_by(&mut self, text: &str) {
        let repeated = |order: &mut Order| {
            matches!(order.command, Command::Play(_))
                && line::command_word(text) == line::command_word(&order.line)
        };
        if let Some(order) = self.from_subject.take_if(repeated) {
            self.reading.orders.retain(|other| *other != order);
        }
    }

    /// Options may stand on lines of their own below `play`.
    fn continue_options(&mut self, text: &str) -> bool {
        let Some(last) = self.reading.orders.last_mut() else { return false };
        if !matches!(last.command, Command::Play(_)) || !options::starts_with_option(text) {
            return false;
        }
        let joined = format!("{} {text}", last.line);
        match line::parse(&joined) {
            Line::Command { command, .. } => *last = Order { command, line: joined },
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
