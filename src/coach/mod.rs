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

use crate::hex::Color;
use crate::record::Record;

pub use likeness::resembles;
pub use practice::{Attempt, Grade, Lesson, Part, Puzzle, Ruling, Source, puzzle_maker};
pub use reason::{Explanation, PlainConnection, Reason};
pub use study::{Advice, Critique, Highlight, Idea, OpeningMap, Question, Review};

use study::Effort;

/// Work that needs the engine.
#[derive(Clone, Debug)]
pub enum Task {
    Study {
        question: Question,
        record: Record,
        /// Whether the rules have a swap that is still open.
        swap: bool,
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
    Openings(OpeningMap),
    Review(Review),
    Exercise(Attempt, Ruling),
}

impl Task {
    /// `work` is how many positions the engine judges for one piece of advice.
    pub fn carry_out(self, work: u64, deadline: Instant) -> Report {
        match self {
            Task::Exercise(attempt) => {
                let ruling = attempt.rule(deadline);
                Report::Exercise(attempt, ruling)
            }
            Task::Study {
                question,
                record,
                swap,
                reader,
            } => {
                let effort = Effort { work, deadline };
                if let Some((position, cell)) = question.move_in(&record) {
                    Report::Critique(Box::new(Critique::of(&position, cell, effort)))
                } else if question.is_review_of(&record) {
                    Report::Review(Review::of(&record, reader, effort))
                } else if swap && record.moves().next().is_none() {
                    Report::Openings(OpeningMap::of(record.end().board.size()))
                } else {
                    Report::Advice(Advice::on(record.end(), question, swap, effort))
                }
            }
        }
    }
}
