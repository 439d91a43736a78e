//! The positions of a game, from which a review picks the moves to study.

use super::Effort;
use super::critique::Comparison;
use crate::hex::{Cell, Color};
use crate::record::{Record, RecordPosition, RecordStep};

const MIN_WORK_PER_MOVE: u64 = 8;

/// A move of the game that placed a stone.
#[derive(Clone, Copy)]
pub struct PlayedMove<'a> {
    pub number: usize,
    /// The position before the move.
    pub position: &'a RecordPosition,
    pub cell: Cell,
}

impl PlayedMove<'_> {
    /// What the coach thinks of it so far.
    pub fn rated(self, effort: Effort) -> Comparison {
        Comparison::recalled(self.position, self.cell, effort)
    }
}

/// A game with an opinion of each position. Move `i` leads from position `i` to position `i + 1`.
pub struct AnalysedGame<'a> {
    moves: Vec<RecordStep>,
    positions: Vec<RecordPosition>,
    /// What each position got.
    pub effort: Effort<'a>,
}

impl<'a> AnalysedGame<'a> {
    /// Analyses the record, dividing the effort evenly among its positions.
    pub fn of(record: &Record, effort: Effort<'a>) -> AnalysedGame<'a> {
        let mut moves = Vec::new();
        let mut positions = Vec::new();
        for (mut position, step) in record.moves() {
            // The colours need not alternate in a record.
            if let RecordStep::Place(color, _) | RecordStep::Pass(color) = step {
                position.to_move = color;
            }
            moves.push(step);
            positions.push(position);
        }
        positions.push(record.end().clone());

        let work_per_move = (effort.work / positions.len() as u64).max(MIN_WORK_PER_MOVE);
        let effort = effort.with_work(work_per_move);
        // Work backwards, so that each search can use the proofs found for the later positions.
        effort.analyse_all(&Vec::from_iter(positions.iter().rev()));
        let game = AnalysedGame {
            moves,
            positions,
            effort,
        };
        game.follow_moves();
        game
    }

    /// Lets each position learn from its neighbours.
    pub fn follow_moves(&self) {
        for played in self.played_moves() {
            self.effort.follow(played.position, played.cell);
        }
    }

    /// Each move that placed a stone before a chain was complete.
    pub fn played_moves(&self) -> impl Iterator<Item = PlayedMove<'_>> {
        (0..self.moves.len()).filter_map(|at| {
            let RecordStep::Place(color, cell) = self.moves[at] else {
                return None;
            };
            let (position, next) = (&self.positions[at], &self.positions[at + 1]);
            // Set-up stones or a move out of turn may lie between the two positions.
            let follows = position.after(cell).board == next.board && next.to_move != color;
            (follows && position.board.winner().is_none()).then_some(PlayedMove {
                number: at + 1,
                position,
                cell,
            })
        })
    }

    /// Black's winning chance in position `at`.
    fn chance(&self, at: usize) -> f32 {
        let for_mover = self.effort.recall(&self.positions[at]).chance;
        match self.positions[at].to_move {
            Color::Black => for_mover,
            Color::White => 1.0 - for_mover,
        }
    }

    /// Black's winning chance after each move.
    pub fn chances(&self) -> Vec<f32> {
        (1..self.positions.len())
            .map(|at| self.chance(at))
            .collect()
    }

    /// Whether the position after each move is proved.
    pub fn are_chances_proved(&self) -> Vec<bool> {
        let is_proved = |position| self.effort.recall(position).proved;
        self.positions[1..].iter().map(is_proved).collect()
    }

    /// The first position from which every later one is a proved win for the same colour, and that
    /// colour.
    pub fn proved_from(&self) -> Option<(usize, Color)> {
        let at_the_end = self.chance(self.moves.len());
        let is_proved = |at: usize| self.effort.recall(&self.positions[at]).proved;
        let first = (0..self.positions.len())
            .rev()
            .take_while(|&at| is_proved(at) && self.chance(at) == at_the_end)
            .last()?;
        let winner = if at_the_end > 0.5 {
            Color::Black
        } else {
            Color::White
        };
        Some((first, winner))
    }

    /// Notes that the reader is given every position's chance. Returns whether they have had
    /// another figure for any of them.
    pub fn tell(&self) -> bool {
        let opinion = self.effort.opinion;
        let is_revised = |position| {
            let chance = self.effort.recall(position).chance;
            let told = opinion.told(position);
            told.is_some_and(|it| super::is_another_figure(it.chance, chance))
        };
        let is_revised = self.positions.iter().any(is_revised);
        for position in &self.positions {
            opinion.tell(position, 0);
        }
        is_revised
    }
}
