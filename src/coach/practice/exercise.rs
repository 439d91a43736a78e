//! A position that the pupil is to win, played out against the solver.

use std::time::Instant;

use crate::coach::reason::PlainConnection;
use crate::engine;
use crate::hex::{Board, Cell, Color};
use crate::record::Moment;

/// The most positions that are judged for one ruling. The exercises need far fewer.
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
    /// Only bridges are left to fill, or nothing.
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
    pub(super) fn after(&self, moves: &[Cell]) -> Moment {
        let start = Moment {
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
        let Moment { board, to_move, .. } = self.after(moves);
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
