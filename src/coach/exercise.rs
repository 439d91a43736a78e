//! A position that the pupil is to win, played out against the solver.

use std::fmt;

use super::links::Links;
use super::{Lesson, Puzzle, Reason};
use crate::engine;
use crate::hex::{Board, Cell, Color};
use crate::record::Moment;

/// The most positions that are judged for one ruling. The exercises need far fewer.
const WORK: u64 = 50_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub board: Board,
    /// Is to move.
    pub pupil: Color,
    /// A winning move, which tests hold the exercise to.
    pub key: Cell,
}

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
        let puzzle = name.parse().ok().and_then(Puzzle::numbered);
        puzzle
            .map(Source::Puzzle)
            .or_else(|| Lesson::named(name).map(Source::Lesson))
    }
}

/// An exercise and the moves so far, the pupil's first. Every one was on a free cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub source: Source,
    moves: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    /// Only bridges are left to fill, or nothing.
    Solved,
    /// The move wins, and this is the best defence.
    Holds(Cell),
    /// The move loses to this answer.
    Fails(Cell),
    /// A move that wins for the pupil.
    Clue(Cell, Option<Reason>),
    Unsettled,
}

impl Attempt {
    pub fn at(source: Source) -> Attempt {
        Attempt {
            source,
            moves: Vec::new(),
        }
    }

    /// Reads what an attempt displays as.
    pub fn named(text: &str) -> Option<Attempt> {
        let mut words = text.split(' ');
        let start = Attempt::at(Source::named(words.next()?)?);
        words.try_fold(start, |attempt, cell| attempt.after(cell.parse().ok()?))
    }

    /// `None` unless the cell is free.
    pub fn after(mut self, cell: Cell) -> Option<Attempt> {
        self.position()
            .board
            .is_free(cell)
            .then(|| self.moves.push(cell))?;
        Some(self)
    }

    /// As it was before the pupil's last move.
    pub fn taken_back(mut self) -> Attempt {
        self.moves
            .truncate(self.moves.len().saturating_sub(1) / 2 * 2);
        self
    }

    pub fn position(&self) -> Moment {
        self.source.exercise().after(&self.moves)
    }

    pub(super) fn rule(&self) -> Ruling {
        self.source.exercise().rule(&self.moves)
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source.name())?;
        self.moves.iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

impl Exercise {
    fn after(&self, moves: &[Cell]) -> Moment {
        let mut position = Moment {
            board: self.board.clone(),
            to_move: self.pupil,
            last: moves.last().copied(),
        };
        for &cell in moves {
            position.board.set(cell, Some(position.to_move));
            position.to_move = position.to_move.other();
        }
        position
    }

    pub(super) fn rule(&self, moves: &[Cell]) -> Ruling {
        let Moment { board, to_move, .. } = self.after(moves);
        if to_move != self.pupil && Links::new(&board, self.pupil).is_secure() {
            return Ruling::Solved;
        }
        if moves.is_empty() {
            return Ruling::Clue(self.key, Reason::of(&board, to_move, self.key));
        }
        match engine::prove(&board, to_move, WORK).and_then(|proof| proof.moves.first().copied()) {
            Some((cell, 1.0)) if to_move == self.pupil => {
                Ruling::Clue(cell, Reason::of(&board, to_move, cell))
            }
            Some((cell, 1.0)) => Ruling::Fails(cell),
            Some((cell, _)) if to_move != self.pupil => Ruling::Holds(cell),
            _ => Ruling::Unsettled,
        }
    }

    /// How many moves the pupil needs by following the clues; `None` if they do not solve it.
    pub(super) fn length(&self) -> Option<usize> {
        let mut moves = Vec::new();
        loop {
            match self.rule(&moves) {
                Ruling::Clue(cell, _) | Ruling::Holds(cell) => moves.push(cell),
                Ruling::Solved => return Some(moves.len().div_ceil(2)),
                Ruling::Fails(_) | Ruling::Unsettled => return None,
            }
        }
    }
}
