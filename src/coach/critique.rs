//! The answer to `why`: one move, compared with the best move in its position.

use super::opinion::HINDSIGHT_RATIO;
use super::{Effort, Explanation, Idea, is_another_figure};
use crate::engine::Analysis;
use crate::hex::Cell;
use crate::record::RecordPosition;

/// The smallest loss of winning chance that counts as a mistake. A smaller one may be noise from
/// the search.
const MIN_LOSS: f32 = 0.07;
/// Below this winning chance the game counts as lost, because even a bad move has little left to
/// lose.
const AS_GOOD_AS_LOST: f32 = 0.05;
/// How many moves that seem clearly better are searched as deeply as the one that was played.
const MAX_ALTERNATIVES: u64 = 2;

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
    /// Whether each of them is proved.
    pub proved: [bool; 2],
    /// For each of them, the figure that the reader was given before, if it was another.
    pub earlier: [Option<f32>; 2],
}

/// The analyses of the positions before and after a move, from which a critique is made.
pub(super) struct Comparison {
    position: RecordPosition,
    played: Cell,
    before: Analysis,
    after: Analysis,
}

impl Comparison {
    /// Searches the positions before and after the move, and after any move that seems clearly
    /// better, each with all of the effort. A verdict that has been reached before stands.
    pub fn of(position: &RecordPosition, played: Cell, effort: Effort) -> Comparison {
        let recall = || Comparison::recalled(position, played, effort);
        if effort.has_verdict_on(position, played) {
            return recall();
        }
        // A search that is too shallow would not count against the one of this position.
        let least = 2 * effort.analyse(position).work / HINDSIGHT_RATIO;
        let effort = effort.with_work(effort.work.max(least));
        let try_out = |cell| {
            effort.analyse(&position.after(cell));
            effort.follow(position, cell);
        };
        try_out(played);
        for _ in 0..MAX_ALTERNATIVES {
            if let Some(better) = recall().better() {
                try_out(better);
            }
        }
        effort.opinion.mark_compared(position, played);
        recall()
    }

    /// The comparison by what is known already.
    pub fn recalled(position: &RecordPosition, played: Cell, effort: Effort) -> Comparison {
        Comparison {
            after: effort.recall(&position.after(played)),
            before: effort.recall(position),
            position: position.clone(),
            played,
        }
    }

    /// The move that the search prefers, unless that is the one that was played.
    fn alternative(&self) -> Option<Cell> {
        self.before.best().filter(|&best| best != self.played)
    }

    fn better(&self) -> Option<Cell> {
        self.alternative().filter(|_| self.loss() >= MIN_LOSS)
    }

    /// The mover's winning chance after the move.
    pub fn chance(&self) -> f32 {
        1.0 - self.after.chance
    }

    /// How much of the mover's chance the move gives away.
    pub fn loss(&self) -> f32 {
        let loss = self.before.chance - self.chance();
        self.alternative().map_or(0.0, |_| loss)
    }

    /// The move that the search prefers, if the game is lost and another move was played.
    pub fn stubbornest(&self) -> Option<Cell> {
        self.alternative()
            .filter(|_| self.before.chance < AS_GOOD_AS_LOST)
    }

    pub fn explained(self, effort: Effort) -> Critique {
        let next = self.position.after(self.played);
        let answer = self.after.best();
        let explain = |cell| Explanation::of(&next.board, next.to_move, cell);
        let chances = [self.before.chance, self.chance()];
        let told = [
            effort.opinion.told_chance(&self.position),
            effort.opinion.told_after(&self.position, self.played),
        ];
        let idea = |cell| Idea::of(&self.position, cell, effort);
        Critique {
            played: idea(self.played),
            answer: answer.map(explain).unwrap_or_default(),
            better: self.better().map(idea),
            stubbornest: self.stubbornest(),
            chances,
            proved: [self.before.proved, self.after.proved],
            earlier: [0, 1].map(|at| told[at].filter(|&it| is_another_figure(it, chances[at]))),
            position: self.position,
        }
    }
}

impl Critique {
    /// Criticises a move, which must be on a free cell.
    pub fn of(position: &RecordPosition, played: Cell, effort: Effort) -> Critique {
        let share = effort.divided_by(2 + MAX_ALTERNATIVES);
        let next = position.after(played);
        if effort.is_reconsidering() {
            share.analyse_all(&[&next, position]);
        }
        let critique = Comparison::of(position, played, share).explained(share);
        // Only a mistake is given with the chance before it, and a lost game with no figure.
        let is_mistake = critique.better.is_some();
        if is_mistake || critique.earlier[0].is_some() {
            effort.opinion.tell(position, usize::from(is_mistake));
        }
        if critique.stubbornest.is_none() || critique.earlier[1].is_some() {
            effort.opinion.tell(&next, 0);
        }
        critique
    }

    pub fn leaves_game_lost(&self) -> bool {
        self.chances[1] < AS_GOOD_AS_LOST
    }

    /// The lesson that fits the mistake. It teaches the highest-ranked reason for the better move
    /// or for the opponent's answer. An elementary one fits only a newcomer's obvious oversight.
    pub fn lesson(&self, is_newcomer: bool) -> Option<&'static str> {
        let better = &self.better.as_ref()?.explanation;
        let oversight = better
            .main_reason()
            .filter(|it| is_newcomer && it.is_obvious());
        let reasons = better.reasons.iter().chain(&self.answer.reasons).copied();
        let taught = reasons.filter(|it| it.lesson().is_some() && !it.is_elementary());
        oversight.or(taught.min_by_key(|it| it.rank()))?.lesson()
    }
}
