//! How a game was won and lost.

use std::time::Instant;

use crate::coach::Reason;
use crate::engine::{self, Analysis};
use crate::hex::{Board, Cell, Color};
use crate::record::{Moment, Record, Step};

/// A review may take this many times the work of one piece of advice.
const WORK_FACTOR: u64 = 4;
const LEAST_WORK_A_MOVE: u64 = 8;
/// The least fall in the mover's winning chance that makes a turning point.
const LEAST_FALL: f32 = 0.15;
const MOST_TURNING_POINTS: usize = 3;

#[derive(Clone, Debug)]
pub struct Review {
    /// Black's winning chance after each move.
    pub chances: Vec<f32>,
    /// The largest, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
    /// The number of the move after which every position is a proved win for one colour, and that
    /// colour. 0 is the start.
    pub proved: Option<(usize, Color)>,
}

#[derive(Clone, Debug)]
pub struct TurningPoint {
    pub number: usize,
    /// Before the move.
    pub position: Moment,
    pub played: Cell,
    pub better: Cell,
    pub reason: Option<Reason>,
    /// The mover's winning chance with the better move, and with the one that was played.
    pub chances: [f32; 2],
    /// Whether both are proved.
    pub proved: bool,
}

impl TurningPoint {
    fn fall(&self) -> f32 {
        let [with_better, with_played] = self.chances;
        with_better - with_played
    }
}

impl Review {
    pub fn of(record: &Record, work: u64, deadline: Instant) -> Review {
        let game = AnalysedGame::of(record, work, deadline);
        Review {
            chances: (1..game.positions.len())
                .map(|at| game.chance_of(Color::Black, at))
                .collect(),
            turning_points: game.largest_turning_points(),
            proved: game.proved_from(),
        }
    }
}

/// Move `at` leads from position `at` to the next, and each position has its analysis.
struct AnalysedGame {
    moves: Vec<Step>,
    positions: Vec<Moment>,
    analyses: Vec<Analysis>,
}

impl AnalysedGame {
    fn of(record: &Record, work: u64, deadline: Instant) -> AnalysedGame {
        let mut moves = Vec::new();
        let mut positions = Vec::new();
        for (mut position, step) in record.moves() {
            // A record need not keep to turns.
            if let Step::Place(color, _) | Step::Pass(color) = step {
                position.to_move = color;
            }
            moves.push(step);
            positions.push(position);
        }
        positions.push(record.end().clone());

        // From the end, so that each position gains from what is known of the next.
        let backwards: Vec<(&Board, Color)> = positions
            .iter()
            .rev()
            .map(|position| (&position.board, position.to_move))
            .collect();
        let work_a_move = (WORK_FACTOR * work / positions.len() as u64).max(LEAST_WORK_A_MOVE);
        let mut analyses = engine::analyse(&backwards, work_a_move, deadline);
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

    /// A better analysis of a position, where the next one shows that its own misjudged the move
    /// that was played.
    fn with_hindsight(&self, at: usize) -> Option<Analysis> {
        let Step::Place(color, played) = self.moves[at] else {
            return None;
        };
        let analysis = &self.analyses[at];
        let next = &self.positions[at + 1];
        let mut after = self.positions[at].board.clone();
        after.set(played, Some(color));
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

    fn largest_turning_points(&self) -> Vec<TurningPoint> {
        // Under a swap rule the first move is weak on purpose, so it is left out.
        let starts_empty = self.positions[0].board.stones().iter().all(Option::is_none);
        let first = usize::from(starts_empty);
        let mut points: Vec<_> = (first..self.moves.len())
            .filter_map(|at| self.turning_point(at))
            .collect();
        points.sort_by(|a, b| b.fall().total_cmp(&a.fall()));
        points.truncate(MOST_TURNING_POINTS);
        points.sort_by_key(|point| point.number);
        points
    }

    fn turning_point(&self, at: usize) -> Option<TurningPoint> {
        let Step::Place(color, played) = self.moves[at] else {
            return None;
        };
        let &(better, _) = self.analyses[at].moves.first()?;
        let before = self.chance_of(color, at);
        let after = self.chance_of(color, at + 1);
        if better == played || before - after < LEAST_FALL {
            return None;
        }
        let position = self.positions[at].clone();
        Some(TurningPoint {
            number: at + 1,
            reason: Reason::of(&position.board, color, better),
            position,
            played,
            better,
            chances: [before, after],
            proved: self.analyses[at].proved && self.analyses[at + 1].proved,
        })
    }

    /// The first position from which on one colour's win is always proved, and that colour.
    fn proved_from(&self) -> Option<(usize, Color)> {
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
