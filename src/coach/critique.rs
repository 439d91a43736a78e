//! One move, weighed against the best.

use super::{Effort, Explanation, Idea};
use crate::engine::Analysis;
use crate::hex::Cell;
use crate::record::Moment;

/// The least fall in the mover's winning chance that is more than the search's own noise.
const MIN_LOSS: f32 = 0.07;
/// Below this chance every move falls little, however bad it is.
const AS_GOOD_AS_LOST: f32 = 0.05;

#[derive(Clone, Debug)]
pub struct Critique {
    /// Before the move.
    pub position: Moment,
    pub played: Idea,
    /// What the opponent's best answer does, which is the second move of the line.
    pub answer: Explanation,
    /// `None` if the move is about as good as any.
    pub better: Option<Idea>,
    /// Where all moves lose, one that would have resisted better.
    pub stubbornest: Option<Cell>,
    /// The mover's winning chance with the best move, and with this one.
    pub chances: [f32; 2],
    /// Whether both are proved.
    pub proved: bool,
}

/// The searches that a critique rests on.
pub(super) struct Comparison {
    position: Moment,
    played: Cell,
    before: Analysis,
    after: Analysis,
}

impl Comparison {
    /// Each of the two positions gets all of the effort.
    pub fn of(position: &Moment, played: Cell, effort: Effort) -> Comparison {
        Comparison {
            position: position.clone(),
            played,
            before: effort.analyse(position),
            after: effort.analyse(&position.after(played)),
        }
    }

    /// The search's choice, unless it is the move itself.
    fn alternative(&self) -> Option<Cell> {
        let &(best, _) = self.before.moves.first()?;
        (best != self.played).then_some(best)
    }

    /// How much of the mover's chance the move gives away.
    pub fn loss(&self) -> f32 {
        let loss = self.before.chance - (1.0 - self.after.chance);
        self.alternative().map_or(0.0, |_| loss)
    }

    /// The search's choice in a game that is lost, unless it is the move itself.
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
    /// For a move on a free cell.
    pub fn of(position: &Moment, played: Cell, effort: Effort) -> Critique {
        let half = effort.divided_by(2);
        Comparison::of(position, played, half).explained(half)
    }

    pub fn leaves_game_lost(&self) -> bool {
        self.chances[1] < AS_GOOD_AS_LOST
    }

    /// The lesson on the most telling reason for the better move, or for the punishment.
    pub fn lesson(&self) -> Option<&'static str> {
        let better = &self.better.as_ref()?.explanation;
        let reasons = better.reasons.iter().chain(&self.answer.reasons);
        let taught = reasons.filter(|reason| reason.lesson().is_some());
        taught.min_by_key(|reason| reason.rank())?.lesson()
    }
}
