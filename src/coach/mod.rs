//! The coach: hints, reviews, puzzles and lessons. It works on positions, and knows nothing of mail
//! or players.
//!
//! A [`Question`] about a game is answered with [`Advice`], a [`Critique`] of one move or a
//! [`Review`] of the whole game. A [`Puzzle`] or a [`Lesson`] has an exercise, which the pupil
//! plays against the solver. Both kinds explain moves with a [`Reason`]. The slow part of either is
//! a [`CoachTask`], which runs as a background job. Against a [`WeakBot`], a [`SimpleHint`] and a
//! [`SimpleReview`] take the place of the engine's.
//!
//! Every evaluation is made by an [`Analyst`], which remembers it, so that all answers about one
//! position agree.

mod advice;
mod analysed_game;
mod analyst;
mod beginner;
mod board_line;
mod critique;
#[cfg(test)]
mod depth;
mod doubt;
mod evaluation;
mod exercise;
mod external_judge;
mod lesson;
mod likeness;
mod openings;
mod opinion;
mod puzzle;
pub mod puzzle_maker;
mod question;
mod reason;
mod review;
mod study;
#[cfg(test)]
mod tests;

use std::time::Instant;

use crate::engine::OpeningValue;
use crate::hex::{Cell, Color, Opening};
use crate::record::{Record, RecordPosition, RecordStep};
use analyst::Effort;

use advice::is_another_figure;
pub use advice::{Advice, Idea, as_percent};
pub use analyst::{Analyst, Judge};
pub use beginner::{Moment, Purpose, SimpleHint, SimpleReview, Slip, WeakBot};
pub use critique::Critique;
pub use doubt::Doubt;
pub use evaluation::StoredEvaluation;
pub use exercise::{Attempt, ExerciseSource, Ruling};
pub use lesson::{Lesson, Part};
pub use likeness::resembles;
pub use openings::{FirstStone, OpeningMap};
pub use puzzle::{Grade, Puzzle};
pub use question::{Question, Sides};
pub use reason::{Explanation, PlainConnection, Reason};
pub use review::{Highlight, Review};
pub use study::{Study, TurningPoint};

/// How many times the usual work and time a question gets with `deeper`.
pub const DEEPER_FACTOR: u32 = 30;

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
        /// Their opponent, if that is a weak bot.
        weak_bot: Option<WeakBot>,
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
    Review(Box<Review>),
    SimpleHint(SimpleHint),
    SimpleReview(Box<SimpleReview>),
    /// A weak bot's move, after the position in which it was played.
    SimpleReason(RecordPosition, Cell, Purpose),
    Exercise(Attempt, Ruling),
}

impl CoachTask {
    /// Does the task. `work` is how many positions the engine may judge for one answer.
    pub fn answer(self, analyst: &Analyst, work: u64, deadline: Instant) -> Report {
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
                weak_bot,
            } => analyst.answer(work, deadline, |effort| {
                asker
                    .zip(weak_bot)
                    .and_then(|pupil| for_beginner(question, &record, opening, pupil, effort))
                    .unwrap_or_else(|| study(question, &record, opening, asker, effort))
            }),
        }
    }
}

/// The simple answer for someone who plays this colour against a weak bot, if the question has one.
fn for_beginner(
    question: Question,
    record: &Record,
    opening: Option<Opening>,
    (color, bot): (Color, WeakBot),
    effort: Effort,
) -> Option<Report> {
    let end = record.end();
    let has_swap = opening.is_some_and(Opening::allows_swap);
    let is_worth_swapping = |stone| OpeningValue::of(end.board.size(), stone).is_worth_swapping();
    match (question, record.moves().count()) {
        (Question::Hint, 0) if has_swap => SimpleHint::for_opening(end).map(Report::SimpleHint),
        (Question::Hint, 1) if has_swap && end.last.is_some_and(is_worth_swapping) => None,
        (Question::Hint, _) => SimpleHint::on(end, bot, effort).map(Report::SimpleHint),
        (Question::Review, _) => {
            let review = SimpleReview::of(record, opening, color, bot, effort);
            Some(Report::SimpleReview(Box::new(review)))
        }
        _ => {
            let (position, cell) = question.move_in(record)?;
            let purpose = Purpose::of(&position, cell);
            let is_bots_reply = position.to_move != color && !position.is_start();
            is_bots_reply.then_some(Report::SimpleReason(position, cell, purpose))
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
    // Earlier positions of this line learn from what is found now.
    for (position, step) in record.moves() {
        if let RecordStep::Place(color, cell) = step
            && color == position.to_move
        {
            effort.opinion.follow(&position, cell);
        }
    }
    match question.move_in(record) {
        Some((position, cell)) if has_swap && position.is_start() => {
            Report::FirstStone(FirstStone::of(record, cell), openings())
        }
        Some((position, cell)) => Report::Critique(Box::new(Critique::of(&position, cell, effort))),
        None if question.is_review_of(record) => {
            let side = question.reviewed_color(asker);
            Report::Review(Box::new(Review::of(record, opening, side, effort)))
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
