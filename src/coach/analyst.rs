//! Who judges positions for the coach, and how hard they look.

use std::cell::Cell as Flag;
use std::fmt;
use std::sync::Arc;
use std::time::Instant;

use super::evaluation::StoredEvaluation;
use super::opinion::Opinion;
use crate::engine::{self, Analysis};
use crate::hex::Cell;
use crate::record::RecordPosition;

/// The name under which our own search's evaluations are stored. Another version may judge
/// differently.
const BUILT_IN: &str = concat!("hexpost ", env!("CARGO_PKG_VERSION"));
/// Before another judge is asked, our search looks for a proof with the effort divided by this.
const PROOF_DIVISOR: u64 = 4;
/// The solver's work for a position whose result follows from the proof of the one before it.
const WORK_TO_REPEAT_A_PROOF: u64 = 1_000;

/// An engine that estimates positions in place of our search. Proofs and reasons stay ours.
pub trait Judge: fmt::Debug + Send + Sync {
    /// The name under which its evaluations are stored.
    fn name(&self) -> &str;

    /// Estimates a position in which no chain is complete. The analysis must have at least one
    /// move, and only free cells. `None` if the engine fails.
    fn estimate(&self, position: &RecordPosition, work: u64, deadline: Instant)
    -> Option<Analysis>;
}

/// A judge and its [`Opinion`], for answering one question.
#[derive(Debug, Default)]
pub struct Analyst {
    judge: Option<Arc<dyn Judge>>,
    has_judge_failed: Flag<bool>,
    /// Whether the reader has asked for a deeper look, so that an earlier verdict need not stand.
    pub is_reconsidering: bool,
    judges_opinion: Opinion,
    own_opinion: Opinion,
}

impl Analyst {
    /// `stored` has the reader's earlier evaluations. Without a `judge`, our own search judges.
    pub fn new(judge: Option<Arc<dyn Judge>>, stored: &[StoredEvaluation]) -> Analyst {
        let opinion = |name: &str| Opinion::from_stored(name, stored);
        Analyst {
            judges_opinion: Option::unwrap_or_default(judge.as_ref().map(|it| opinion(it.name()))),
            own_opinion: opinion(BUILT_IN),
            judge,
            ..Analyst::default()
        }
    }

    /// The name of the judge, if our own search had to stand in for it.
    pub fn failed_judge(&self) -> Option<&str> {
        let judge = self
            .judge
            .as_deref()
            .filter(|_| self.has_judge_failed.get());
        judge.map(Judge::name)
    }

    /// The evaluations that the answer has added or changed.
    pub fn to_store(&self) -> Vec<StoredEvaluation> {
        match self.working_judge() {
            Some(judge) => self.judges_opinion.to_store(judge.name()),
            None => self.own_opinion.to_store(BUILT_IN),
        }
    }

    /// Works out an answer. If the judge fails on the way, it starts again with our own search, so
    /// that no answer mixes two opinions.
    pub(super) fn answer<T>(
        &self,
        work: u64,
        deadline: Instant,
        answer: impl Fn(Effort) -> T,
    ) -> T {
        let had_judge = self.working_judge().is_some();
        let first = answer(self.effort(work, deadline));
        match had_judge && self.has_judge_failed.get() {
            true => answer(self.effort(work, deadline)),
            false => first,
        }
    }

    pub(super) fn effort(&self, work: u64, deadline: Instant) -> Effort<'_> {
        Effort {
            work,
            deadline,
            opinion: match self.working_judge() {
                Some(_) => &self.judges_opinion,
                None => &self.own_opinion,
            },
            analyst: self,
        }
    }

    fn working_judge(&self) -> Option<&dyn Judge> {
        self.judge
            .as_deref()
            .filter(|_| !self.has_judge_failed.get())
    }
}

/// How hard the analyst looks at one position.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// How many positions the engine may judge.
    pub work: u64,
    pub deadline: Instant,
    pub opinion: &'a Opinion,
    analyst: &'a Analyst,
}

impl Effort<'_> {
    pub fn with_work(self, work: u64) -> Self {
        Effort {
            work: work.max(1),
            ..self
        }
    }

    pub fn divided_by(self, parts: u64) -> Self {
        self.with_work(self.work / parts)
    }

    /// The opinion of a position, which is searched unless it has had about this much work.
    pub fn analyse(self, position: &RecordPosition) -> Analysis {
        self.analyse_all(&[position]);
        self.recall(position)
    }

    /// The opinion of a position, which is searched only if there is none.
    pub fn recall(self, position: &RecordPosition) -> Analysis {
        self.opinion.of(position).unwrap_or_else(|| {
            let search = self.search(&[position]).remove(0);
            self.opinion.add(position, search.clone());
            self.opinion.of(position).unwrap_or(search)
        })
    }

    /// Searches those of the positions that need it, in turn. Proofs carry over to the next.
    pub fn analyse_all(self, positions: &[&RecordPosition]) {
        let mut unknown = positions.to_vec();
        unknown.retain(|position| !self.is_known(position));
        for (position, search) in unknown.iter().zip(self.search(&unknown)) {
            self.opinion.add(position, search);
        }
    }

    /// The mover's winning chance after a move on this cell, which must be free.
    pub fn chance_after(self, position: &RecordPosition, cell: Cell) -> f32 {
        1.0 - self.analyse(&position.after(cell)).chance
    }

    /// Ties a position to the one after this move. Estimates then flow back, and a proof flows
    /// forward.
    pub fn follow(self, position: &RecordPosition, cell: Cell) {
        self.opinion.follow(position, cell);
        let next = position.after(cell);
        let is_decided = |it: Analysis| it.proved && (it.chance == 0.0 || it.best() == Some(cell));
        if self.opinion.of(position).is_some_and(is_decided)
            && self.opinion.of(&next).is_some_and(|it| !it.proved)
        {
            let (work, deadline) = (self.work.max(WORK_TO_REPEAT_A_PROOF), Some(self.deadline));
            if let Some(proof) = engine::prove(&next.board, next.to_move, work, deadline) {
                self.opinion.add(&next, proof);
            }
        }
    }

    pub fn is_reconsidering(self) -> bool {
        self.analyst.is_reconsidering
    }

    /// Whether an earlier verdict on this move stands. It does until the reader asks for a deeper
    /// look.
    pub fn has_verdict_on(self, position: &RecordPosition, cell: Cell) -> bool {
        self.opinion.has_compared(position, cell)
            && (!self.is_reconsidering() || self.is_known(position))
    }

    /// Whether the position is proved, or has had more than half of this work.
    fn is_known(self, position: &RecordPosition) -> bool {
        let is_enough = |it: Analysis| it.proved || it.work > self.work / 2;
        self.opinion.of(position).is_some_and(is_enough)
    }

    fn search(self, positions: &[&RecordPosition]) -> Vec<Analysis> {
        let boards = Vec::from_iter(positions.iter().map(|it| (&it.board, it.to_move)));
        if self.analyst.working_judge().is_none() {
            return engine::analyse(&boards, self.work, self.deadline);
        }
        let work = self.divided_by(PROOF_DIVISOR).work;
        let own = engine::analyse(&boards, work, self.deadline);
        let judged = |(own, position): (Analysis, &&RecordPosition)| {
            let Some(judge) = self.analyst.working_judge().filter(|_| !own.proved) else {
                return own;
            };
            let estimate = judge.estimate(position, self.work, self.deadline);
            self.analyst.has_judge_failed.set(estimate.is_none());
            estimate.unwrap_or(own)
        };
        own.into_iter().zip(positions).map(judged).collect()
    }
}
