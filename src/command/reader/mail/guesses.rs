//! The best of the guesses about a mail in which no line is a command.

use crate::command::mistake::Mistake;
use crate::command::reader::line::guess;
use crate::command::reading::{Candidate, Reading};

/// The first of each kind, from the strongest evidence to the weakest.
#[derive(Default)]
pub(super) struct Guesses {
    /// A move or a mistyped command, and the line that has it.
    likely: Option<(Candidate, String)>,
    /// What is wrong with a line that only starts like a command.
    hint: Option<Mistake>,
    /// A command that prose names.
    mentioned: Option<Candidate>,
}

impl Guesses {
    pub fn note_likely(&mut self, guess: impl FnOnce() -> Option<Candidate>, typed: &str) {
        if self.likely.is_none() {
            self.likely = guess().map(|guess| (guess, typed.to_owned()));
        }
    }

    pub fn note_words(&mut self, text: &str, hint: Option<Mistake>) {
        self.hint = self.hint.take().or(hint);
        self.mentioned = self.mentioned.take().or_else(|| guess::mentioned(text));
    }

    pub fn has_likely(&self) -> bool {
        self.likely.is_some()
    }

    pub fn put_best_in(self, reading: &mut Reading) {
        let is_vague = |hint: &Mistake| {
            matches!(
                hint,
                Mistake::UnknownOption { nearest: None, .. } | Mistake::Usage(_)
            )
        };
        match (self.likely, self.hint, self.mentioned) {
            (_, Some(Mistake::RecordAlone), _) => reading.mistakes.push(Mistake::RecordAlone),
            (Some((guess, line)), ..) => {
                reading.candidates.push(guess);
                reading.telling_lines.push(line);
            }
            (_, Some(hint), mentioned) if mentioned.is_none() || !is_vague(&hint) => {
                reading.mistakes.push(hint)
            }
            (.., mentioned) => reading.candidates.extend(mentioned),
        }
    }
}
