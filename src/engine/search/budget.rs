//! How much work a search may do.

use std::time::Instant;

use crate::engine::eval::Judge;

#[derive(Clone, Copy)]
pub struct Budget {
    /// A simulation judges one new position.
    pub simulations: u64,
    pub deadline: Option<Instant>,
    /// The search stops once the judge's count of positions reaches this. The count includes the
    /// solver's.
    pub max_judged: u64,
    pub threads: usize,
    pub use_solver: bool,
}

impl Budget {
    pub const UNLIMITED: Budget = Budget::of(u64::MAX);

    /// Fixed work on one thread, which is repeatable.
    pub const fn of(simulations: u64) -> Budget {
        Budget {
            simulations,
            deadline: None,
            max_judged: u64::MAX,
            threads: 1,
            use_solver: false,
        }
    }

    pub fn until(self, deadline: Instant) -> Budget {
        Budget {
            deadline: Some(deadline),
            ..self
        }
    }

    /// This budget, further limited so that `judge` looks at no more than `work` more positions.
    pub fn capped<const W: usize>(self, judge: &Judge<W>, work: u64) -> Budget {
        Budget {
            max_judged: self.max_judged.min(judge.judged.saturating_add(work)),
            ..self
        }
    }

    /// Whether judging one more position could go past a limit.
    pub fn is_spent<const W: usize>(&self, judge: &Judge<W>) -> bool {
        let is_late = |deadline| Instant::now() + judge.pace >= deadline;
        judge.judged >= self.max_judged || self.deadline.is_some_and(is_late)
    }
}
