//! A pupil's progress through an exercise, in a form that can be stored.

use std::fmt;
use std::time::Instant;

use super::exercise::{Exercise, Ruling};
use super::{Lesson, Puzzle};
use crate::hex::Cell;
use crate::record::Moment;

/// Where an exercise comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Puzzle(&'static Puzzle),
    Lesson(&'static Lesson),
}

impl Source {
    pub fn exercise(self) -> &'static Exercise {
        match self {
            Source::Puzzle(puzzle) => &puzzle.exercise,
            Source::Lesson(lesson) => &lesson.exercise,
        }
    }

    /// As it is stored: a puzzle's number, or a lesson's name.
    pub fn name(self) -> String {
        match self {
            Source::Puzzle(puzzle) => puzzle.number.to_string(),
            Source::Lesson(lesson) => lesson.name().to_owned(),
        }
    }

    fn named(name: &str) -> Option<Source> {
        match name.parse() {
            Ok(number) => Puzzle::numbered(number).map(Source::Puzzle),
            Err(_) => Lesson::named(name).map(Source::Lesson),
        }
    }
}

/// An exercise and the moves so far, the pupil's first. Every one was on a free cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub source: Source,
    moves: Vec<Cell>,
    /// The move that the pupil has just tried here, and the answer that it lost to.
    pub refutation: Option<[Cell; 2]>,
}

impl Attempt {
    pub fn at(source: Source) -> Attempt {
        Attempt {
            source,
            moves: Vec::new(),
            refutation: None,
        }
    }

    /// Reads what an attempt displays as.
    pub fn named(text: &str) -> Option<Attempt> {
        if let Some((moves, refutation)) = text.split_once(" / ") {
            let (tried, answer) = refutation.split_once(' ')?;
            let attempt = Attempt::named(moves)?.after(tried.parse().ok()?)?;
            let answer = answer
                .parse()
                .ok()
                .filter(|&it| attempt.position().board.is_free(it))?;
            return Some(attempt.refuted_by(answer));
        }
        let mut words = text.split(' ');
        let mut attempt = Attempt::at(Source::named(words.next()?)?);
        for cell in words {
            attempt = attempt.after(cell.parse().ok()?)?;
        }
        Some(attempt)
    }

    /// `None` unless the cell is free.
    pub fn after(mut self, cell: Cell) -> Option<Attempt> {
        if !self.position().board.is_free(cell) {
            return None;
        }
        self.moves.push(cell);
        self.refutation = None;
        Some(self)
    }

    /// As it was before the pupil's last move.
    pub fn taken_back(mut self) -> Attempt {
        // The pupil's moves are at the even indices.
        let pupils_last = self.moves.len().saturating_sub(1) / 2 * 2;
        self.moves.truncate(pupils_last);
        self.refutation = None;
        self
    }

    /// The same, because that move loses to this answer.
    pub fn refuted_by(self, answer: Cell) -> Attempt {
        let refutation = self.moves.last().map(|&tried| [tried, answer]);
        Attempt {
            refutation,
            ..self.taken_back()
        }
    }

    pub fn position(&self) -> Moment {
        self.source.exercise().after(&self.moves)
    }

    pub(in crate::coach) fn rule(&self, deadline: Instant) -> Ruling {
        self.source.exercise().rule(&self.moves, Some(deadline))
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source.name())?;
        for cell in &self.moves {
            write!(f, " {cell}")?;
        }
        if let Some([tried, answer]) = self.refutation {
            write!(f, " / {tried} {answer}")?;
        }
        Ok(())
    }
}
