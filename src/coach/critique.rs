//! The answer to `why`: one move, compared with the best move in its position.

use super::{Effort, Explanation, Idea};
use crate::engine::Analysis;
use crate::hex::Cell;
use crate::record::RecordPosition;

/// The smallest loss of winning chance that counts as a mistake. A smaller one may be noise from
/// the search.
const MIN_LOSS: f32 = 0.07;
/// Below this winning chance the game counts as lost, because even a bad move has little left to
/// lose.
const AS_GOOD_AS_LOST: f32 = 0.05;

#[derive(Clone, Debug)]
pub struct Critique {
    /// The position before the move.
    pub position: RecordPosition,
    pub played: Idea,
    /// The explanation of the opponent's best answer, which is the second move of `played.line`.
    pub answer: Explanation,
    /// A clearly better move, if there is one.
    pub better: Option<Idea>,
    /// In a lost game, a move that would have put up more resistance.
    pub stubbornest: Option<Cell>,
    /// The mover's winning chance with the best move, and with this one.
    pub chances: [f32; 2],
    /// Whether both chances are proved.
    pub proved: bool,
}

/// The analyses of the positions before and after a move, from which a critique is made.
pub(super) struct Comparison {
    position: RecordPosition,
    played: Cell,
    before: Analysis,
    after: Analysis,
}

impl Comparison {
    /// Each of the two positions gets all of the effort.
    pub fn of(position: &RecordPosition, played: Cell, effort: Effort) -> Comparison {
        Comparison {
            position: position.clone(),
            played,
            before: effort.analyse(position),
            after: effort.analyse(&position.after(played)),
        }
    }

    /// The move that the search prefers, unless that is the one that was played.
    fn alternative(&self) -> Option<Cell> {
        let &(best, _) = self.before.moves.first()?;
        (best != self.played).then_some(best)
    }

    /// How much of the mover's chance the move gives away.
    pub fn loss(&self) -> f32 {
        let loss = self.before.chance - (1.0 - self.after.chance);
        self.alternative().map_or(0.0, |_| loss)
    }

    /// The move that the search prefers, if the game is lost and another move was played.
    pub fn stubbornest(&self) -> Option<Cell> {
        self.alternative()
            .filter(|_| self.before.chance < AS_GOOD_AS_LOST)
    }

    pub fn explained(self, effort: Effort) -> Critique {
        let better = self.alternative().filter(|_| self.loss() >= MIN_LOSS);
        let next = self.position.after(self.played);
        let answer = self.after.moves.first().map(|&(cell, _)| cell);
        let explain = |cell| Explanation::of(&next.board, next.to_move, cell);
        let start = Vec::from_iter([self.played].into_iter().chain(answer));
        Critique {
            played: Idea::of(&self.position, &start, effort),
            answer: answer.map(explain).unwrap_or_default(),
            better: better.map(|cell| Idea::of(&self.position, &[cell], effort)),
            stubbornest: self.stubbornest(),
            chances: [self.before.chance, 1.0 - self.after.chance],
            proved: self.before.proved && self.after.proved,
            position: self.position,
        }
    }
}

impl Critique {
    /// Criticises a move, which must be on a free cell.
    pub fn of(position: &RecordPosition, played: Cell, effort: Effort) -> Critique {
        let half = effort.divided_by(2);
        Comparison::of(position, played, half).explained(half)
    }

    pub fn leaves_game_lost(&self) -> bool {
        self.chances[1] < AS_GOOD_AS_LOST
    }

    /// The lesson that fits the mistake. It teaches the highest-ranked reason for the better move
    /// or for the opponent's answer.
    pub fn lesson(&self) -> Option<&'static str> {
        let better = &self.better.as_ref()?.explanation;
        let reasons = better.reasons.iter().chain(&self.answer.reasons);
        let taught = reasons.filter(|reason| reason.lesson().is_some());
        taught.min_by_key(|reason| reason.rank())?.lesson()
    }
}
