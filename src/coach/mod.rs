//! Teaching: advice, reviews, puzzles and lessons. It knows positions and the engine, and nothing of mail or players.

mod advice;
mod exercise;
mod lesson;
mod likeness;
mod links;
mod puzzle;
pub mod puzzle_maker;
mod reason;
mod review;
#[cfg(test)]
mod tests;

use crate::hex::{Board, Color, Size};
use crate::record::Record;

pub use advice::{Advice, OpeningMap};
pub use exercise::{Attempt, Exercise, Ruling, Source};
pub use lesson::{Lesson, Part};
pub use likeness::resembles;
pub use puzzle::{Grade, Puzzle};
pub use reason::Reason;
pub use review::Review;

/// What may be asked about a game or a record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Hint,
    Analysis,
    Review,
}

impl Question {
    /// The command, which is also the name in the database.
    pub fn name(self) -> &'static str {
        match self {
            Question::Hint => "hint",
            Question::Analysis => "analyze",
            Question::Review => "review",
        }
    }

    /// With a chain complete there is no move to advise on, so any question gets a review.
    pub fn is_review_of(self, record: &Record) -> bool {
        self == Question::Review || record.end().board.winner().is_some()
    }

    pub fn named(name: &str) -> Option<Question> {
        [Question::Hint, Question::Analysis, Question::Review]
            .into_iter()
            .find(|it| it.name() == name)
    }
}

/// Work that needs the engine.
#[derive(Clone, Debug)]
pub enum Task {
    /// `swap` says that the rules have a swap which is still open.
    Study {
        question: Question,
        record: Record,
        swap: bool,
    },
    /// Judges the pupil's last move, or finds the next if it has been answered.
    Exercise(Attempt),
}

#[derive(Clone, Debug)]
pub enum Report {
    Advice(Advice),
    Openings(OpeningMap),
    Review(Review),
    Exercise(Attempt, Ruling),
}

impl Task {
    /// `work` is how many positions the engine judges for one piece of advice.
    pub fn carry_out(self, work: u64) -> Report {
        match self {
            Task::Exercise(attempt) => {
                let ruling = attempt.rule();
                Report::Exercise(attempt, ruling)
            }
            Task::Study {
                question, record, ..
            } if question.is_review_of(&record) => Report::Review(Review::of(&record, work)),
            Task::Study {
                record, swap: true, ..
            } if record.moves().next().is_none() => {
                Report::Openings(OpeningMap::of(record.end().board.size()))
            }
            Task::Study {
                question,
                record,
                swap,
            } => Report::Advice(Advice::on(record.end(), question, swap, work)),
        }
    }
}

/// A board from `5 | c3 d2 | b4`: its side, Black's stones and White's. Returns what follows a third bar too.
fn read_board(text: &str) -> Option<(Board, &str)> {
    let mut fields = text.splitn(4, '|');
    let mut board = Board::new(Size::new(fields.next()?.trim().parse().ok()?).ok()?);
    for color in [Color::Black, Color::White] {
        for cell in fields.next()?.split_whitespace() {
            board.set(
                cell.parse().ok().filter(|&cell| board.is_free(cell))?,
                Some(color),
            );
        }
    }
    Some((board, fields.next().unwrap_or_default().trim()))
}
