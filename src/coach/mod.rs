//! Teaching. The coach knows positions and the engine, and nothing of mail or players.
//!
//! `study` answers questions about a game, and `practice` has the puzzles and lessons. Both explain
//! a move with a [`Reason`]. A [`Task`] is the part of either that needs the engine.

mod likeness;
mod practice;
mod reason;
mod study;
#[cfg(test)]
mod tests;

use std::time::Instant;

use crate::hex::{Color, Opening};
use crate::record::Record;

pub use likeness::resembles;
pub use practice::{Attempt, Grade, Lesson, Part, Puzzle, Ruling, Source, puzzle_maker};
pub use reason::{Explanation, PlainConnection, Reason};
pub use study::{Advice, Critique, FirstStone, Highlight, Idea, OpeningMap, Question, Review};

use study::Effort;

/// Work that needs the engine.
#[derive(Clone, Debug)]
pub enum Task {
    Study {
        question: Question,
        record: Record,
        /// `None` for a record from elsewhere, which does not say.
        opening: Option<Opening>,
        /// The colour of the one who asks, if they play.
        reader: Option<Color>,
    },
    /// Judges the pupil's last move or, if the pupil is to move, finds a clue.
    Exercise(Attempt),
}

/// The result of a [`Task`].
#[derive(Clone, Debug)]
pub enum Report {
    Advice(Advice),
    Critique(Box<Critique>),
    FirstStone(FirstStone, OpeningMap),
    Openings(OpeningMap),
    Review(Review),
    Exercise(Attempt, Ruling),
}

impl Task {
    /// `work` is how many positions the engine judges for one piece of advice.
    pub fn answer(self, work: u64, deadline: Instant) -> Report {
        match self {
            Task::Exercise(attempt) => {
                let ruling = attempt.rule(deadline);
                Report::Exercise(attempt, ruling)
            }
            Task::Study {
                question,
                record,
                opening,
                reader,
            } => study(
                question,
                &record,
                opening,
                reader,
                Effort { work, deadline },
            ),
        }
    }
}

fn study(
    question: Question,
    record: &Record,
    opening: Option<Opening>,
    reader: Option<Color>,
    effort: Effort,
) -> Report {
    let has_swap = opening.is_some_and(Opening::allows_swap);
    let openings = || OpeningMap::of(record.end().board.size());
    let moves = record.moves().count();
    match question.move_in(record) {
        Some((position, cell)) if has_swap && position.is_start() => {
            Report::FirstStone(FirstStone::of(record, cell), openings())
        }
        Some((position, cell)) => Report::Critique(Box::new(Critique::of(&position, cell, effort))),
        None if question.is_review_of(record) => {
            Report::Review(Review::of(record, opening, reader, effort))
        }
        None if has_swap && moves == 0 => Report::Openings(openings()),
        None => Report::Advice(Advice::on(
            record.end(),
            question,
            has_swap && moves == 1,
            effort,
        )),
    }
}
