//! A shallow analysis of every position of a game, from which a review picks the moves to study.

use super::Effort;
use crate::engine::{self, Analysis};
use crate::hex::{Board, Cell, Color};
use crate::record::{Record, RecordPosition, RecordStep};

const MIN_WORK_PER_MOVE: u64 = 8;

/// A move of the game, as the shallow analysis rates it.
pub struct PlayedMove<'a> {
    pub number: usize,
    /// The position before the move.
    pub position: &'a RecordPosition,
    pub cell: Cell,
    /// The mover's winning chance after the move.
    pub chance: f32,
    /// How much lower that chance is than it was before the move.
    pub loss: f32,
}

/// A game with an analysis of each position. Move `i` leads from position `i` to position `i + 1`.
pub struct AnalysedGame {
    moves: Vec<RecordStep>,
    positions: Vec<RecordPosition>,
    analyses: Vec<Analysis>,
}

impl AnalysedGame {
    /// Analyses the record, dividing the effort evenly among its positions.
    pub fn of(record: &Record, effort: Effort) -> AnalysedGame {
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

        // Work backwards, so that each analysis can use the proofs found for the later positions.
        let backwards: Vec<(&Board, Color)> = positions
            .iter()
            .rev()
            .map(|position| (&position.board, position.to_move))
            .collect();
        let work_per_move = (effort.work / positions.len() as u64).max(MIN_WORK_PER_MOVE);
        let mut analyses = engine::analyse(&backwards, work_per_move, effort.deadline);
        analyses.reverse();

        let mut game = AnalysedGame {
            moves,
            positions,
            analyses,
        };
        for at in (0..game.moves.len()).rev() {
            if let Some(corrected) = game.with_hindsight(at) {
                game.analyses[at] = corrected;
            }
        }
        game
    }

    /// Corrects the analysis of position `at` if the analysis of the next position shows that it
    /// misjudged the move that was played.
    fn with_hindsight(&self, at: usize) -> Option<Analysis> {
        let RecordStep::Place(color, played) = self.moves[at] else {
            return None;
        };
        let analysis = &self.analyses[at];
        let next = &self.positions[at + 1];
        let after = self.positions[at].board.with_stone(played, color);
        // Set-up stones or a move out of turn may lie between the two positions.
        let follows = after == next.board && next.to_move == color.other();
        if analysis.proved || !follows {
            return None;
        }

        let chance = self.chance_of(color, at + 1);
        if chance >= analysis.chance {
            return Some(Analysis {
                chance,
                proved: self.analyses[at + 1].proved && chance == 1.0,
                moves: vec![(played, chance)],
            });
        }
        let &(first_choice, _) = analysis.moves.first()?;
        if first_choice != played {
            return None;
        }
        // The search overrated the move that was played, so its second choice may be the better.
        let (best, chance) = match analysis.moves.get(1) {
            Some(&(second, its_chance)) if its_chance > chance => (second, its_chance),
            _ => (played, chance),
        };
        Some(Analysis {
            chance,
            proved: false,
            moves: vec![(best, chance)],
        })
    }

    fn chance_of(&self, color: Color, at: usize) -> f32 {
        let for_mover = self.analyses[at].chance;
        if self.positions[at].to_move == color {
            for_mover
        } else {
            1.0 - for_mover
        }
    }

    /// Each move that placed a stone.
    pub fn played_moves(&self) -> impl Iterator<Item = PlayedMove<'_>> {
        (0..self.moves.len()).filter_map(|at| {
            let RecordStep::Place(color, cell) = self.moves[at] else {
                return None;
            };
            let position = &self.positions[at];
            let &(best, _) = self.analyses[at].moves.first()?;
            let chance = self.chance_of(color, at + 1);
            Some(PlayedMove {
                number: at + 1,
                position,
                cell,
                chance,
                loss: if best == cell {
                    0.0
                } else {
                    self.chance_of(color, at) - chance
                },
            })
        })
    }

    /// Black's winning chance after each move.
    pub fn chances(&self) -> Vec<f32> {
        (1..self.positions.len())
            .map(|at| self.chance_of(Color::Black, at))
            .collect()
    }

    /// The first position from which every later one is a proved win for the same colour, and that
    /// colour.
    pub fn proved_from(&self) -> Option<(usize, Color)> {
        let for_black = |at| self.chance_of(Color::Black, at);
        let at_the_end = for_black(self.moves.len());
        let first = (0..self.positions.len())
            .rev()
            .take_while(|&at| self.analyses[at].proved && for_black(at) == at_the_end)
            .last()?;
        let winner = if at_the_end > 0.5 {
            Color::Black
        } else {
            Color::White
        };
        Some((first, winner))
    }
}
