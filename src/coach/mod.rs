//! The coach: hints, reviews, puzzles and lessons. It works on positions, and knows nothing of mail
//! or players.
//!
//! A [`Question`] about a game is answered with [`Advice`], a [`Critique`] of one move or a
//! [`Review`] of the whole game. A [`Puzzle`] or a [`Lesson`] has an exercise, which the pupil
//! plays against the solver. Both kinds explain moves with a [`Reason`]. The slow part of either is
//! a [`CoachTask`], which runs as a background job.

mod advice;
mod analysed_game;
mod board_line;
mod critique;
mod exercise;
mod lesson;
mod likeness;
mod openings;
mod puzzle;
pub mod puzzle_maker;
mod question;
mod reason;
mod review;
#[cfg(test)]
mod tests;

use std::time::Instant;

use crate::hex::{Color, Opening};
use crate::record::Record;
use advice::Effort;

pub use advice::{Advice, Idea};
pub use critique::Critique;
pub use exercise::{Attempt, ExerciseSource, Ruling};
pub use lesson::{Lesson, Part};
pub use likeness::resembles;
pub use openings::{FirstStone, OpeningMap};
pub use puzzle::{Grade, Puzzle};
pub use question::Question;
pub use reason::{Explanation, PlainConnection, Reason};
pub use review::{Highlight, Review};

/// Work that needs the engine.
#[derive(Clone, Debug)]
pub enum CoachTask {
    Study {
        question: Question,
        record: Record,
        /// `None` for a record that was sent in, since a record does not state its opening rule.
        opening: Option<Opening>,
        /// The colour of the person who asks, if they play in the game.
        asker: Option<Color>,
    },
    /// Checks the pupil's last move or, if the pupil is to move, finds a clue.
    Exercise(Attempt),
}

/// The result of a [`CoachTask`].
#[derive(Clone, Debug)]
pub enum Report {
    Advice(Advice),
    Critique(Box<Critique>),
    FirstStone(FirstStone, OpeningMap),
    Openings(OpeningMap),
    Review(Review),
    Exercise(Attempt, Ruling),
}

impl CoachTask {
    /// Does the task. `work` is how many positions the engine may judge for one answer.
    pub fn answer(self, work: u64, deadline: Instant) -> Report {
        match self {
            CoachTask::Exercise(attempt) => {
                let ruling = attempt.rule(deadline);
                Report::Exercise(attempt, ruling)
            }
            CoachTask::Study {
                question,
                record,
                opening,
                asker,
            } => study(question, &record, opening, asker, Effort { work, deadline }),
        }
    }
}

fn study(
    question: Question,
    record: &Record,
    opening: Option<Opening>,
    asker: Option<Color>,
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
            Report::Review(Review::of(record, opening, asker, effort))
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
