//! An exercise is a position that the pupil has to win against the solver. An attempt is the
//! pupil's progress through one.

use std::fmt;
use std::time::Instant;

use super::{Lesson, PlainConnection, Puzzle};
use crate::engine;
use crate::hex::{Board, Cell, Color};
use crate::record::RecordPosition;

/// The most positions that the solver may judge for one ruling. The exercises need far fewer.
const WORK: u64 = 50_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub board: Board,
    /// The colour that the pupil plays, which is to move.
    pub pupil: Color,
    /// A winning move. Tests prove that it wins.
    pub key: Cell,
}

/// What the solver says of the moves so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    /// The pupil's chain is complete, or has only bridges left to fill.
    Solved,
    /// The move wins, and this is the best defence.
    Holds(Cell),
    /// The move loses to this answer.
    Fails(Cell),
    /// A move that wins for the pupil.
    Clue(Cell),
    /// The solver found no proof in time, or found that the pupil has already lost.
    Unsettled,
}

impl Exercise {
    fn after(&self, moves: &[Cell]) -> RecordPosition {
        let start = RecordPosition {
            board: self.board.clone(),
            to_move: self.pupil,
            last: None,
        };
        moves
            .iter()
            .fold(start, |position, &cell| position.after(cell))
    }

    /// Judges the last of the moves if it is the pupil's, and otherwise gives a clue.
    pub fn rule(&self, moves: &[Cell], deadline: Option<Instant>) -> Ruling {
        let RecordPosition { board, to_move, .. } = self.after(moves);
        let pupil_to_move = to_move == self.pupil;
        if !pupil_to_move && PlainConnection::of_bridges(&board, self.pupil).is_some() {
            return Ruling::Solved;
        }
        if moves.is_empty() {
            return Ruling::Clue(self.key);
        }
        let proof = engine::prove(&board, to_move, WORK, deadline);
        let Some((best, chance)) = proof.and_then(|proof| proof.moves.first().copied()) else {
            return Ruling::Unsettled;
        };
        let mover_wins = chance == 1.0;
        match (pupil_to_move, mover_wins) {
            (true, true) => Ruling::Clue(best),
            (true, false) => Ruling::Unsettled,
            (false, true) => Ruling::Fails(best),
            (false, false) => Ruling::Holds(best),
        }
    }

    /// How many moves the pupil needs by following the clues; `None` if they do not solve it.
    pub fn length(&self) -> Option<usize> {
        let mut moves = Vec::new();
        loop {
            match self.rule(&moves, None) {
                Ruling::Clue(cell) | Ruling::Holds(cell) => moves.push(cell),
                Ruling::Solved => return Some(moves.len().div_ceil(2)),
                Ruling::Fails(_) | Ruling::Unsettled => return None,
            }
        }
    }
}

/// The puzzle or lesson that an exercise belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExerciseSource {
    Puzzle(&'static Puzzle),
    Lesson(&'static Lesson),
}

impl ExerciseSource {
    pub fn exercise(self) -> &'static Exercise {
        match self {
            ExerciseSource::Puzzle(puzzle) => &puzzle.exercise,
            ExerciseSource::Lesson(lesson) => &lesson.exercise,
        }
    }

    /// The name that it is stored under: a puzzle's number, or a lesson's name.
    pub fn name(self) -> String {
        match self {
            ExerciseSource::Puzzle(puzzle) => puzzle.number.to_string(),
            ExerciseSource::Lesson(lesson) => lesson.name().to_owned(),
        }
    }

    fn named(name: &str) -> Option<ExerciseSource> {
        match name.parse() {
            Ok(number) => Puzzle::numbered(number).map(ExerciseSource::Puzzle),
            Err(_) => Lesson::named(name).map(ExerciseSource::Lesson),
        }
    }
}

/// An exercise and the moves played in it so far, starting with the pupil's. All of them are legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub source: ExerciseSource,
    moves: Vec<Cell>,
    /// The move that the pupil has just tried here, and the answer that it lost to.
    pub refutation: Option<[Cell; 2]>,
}

impl Attempt {
    pub fn at(source: ExerciseSource) -> Attempt {
        Attempt {
            source,
            moves: Vec::new(),
            refutation: None,
        }
    }

    /// Parses the `Display` form, such as `handicap d4 a1`. A refutation follows a slash, as in
    /// `handicap d4 a1 / a2 b1`.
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
        let mut attempt = Attempt::at(ExerciseSource::named(words.next()?)?);
        for cell in words {
            attempt = attempt.after(cell.parse().ok()?)?;
        }
        Some(attempt)
    }

    /// The attempt after one more move, or `None` if the cell is not free.
    pub fn after(mut self, cell: Cell) -> Option<Attempt> {
        if !self.position().board.is_free(cell) {
            return None;
        }
        self.moves.push(cell);
        self.refutation = None;
        Some(self)
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The attempt as it was before the pupil's last move.
    pub fn taken_back(mut self) -> Attempt {
        // The pupil's moves are at the even indices.
        let pupils_last = self.moves.len().saturating_sub(1) / 2 * 2;
        self.moves.truncate(pupils_last);
        self.refutation = None;
        self
    }

    /// Takes back the pupil's last move, and remembers that it lost to `answer`.
    pub fn refuted_by(self, answer: Cell) -> Attempt {
        let refutation = self.moves.last().map(|&tried| [tried, answer]);
        Attempt {
            refutation,
            ..self.taken_back()
        }
    }

    pub fn position(&self) -> RecordPosition {
        self.source.exercise().after(&self.moves)
    }

    pub(super) fn rule(&self, deadline: Instant) -> Ruling {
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
