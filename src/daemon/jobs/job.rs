//! A piece of the engine's work. It holds all that it needs, and never touches the database.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use super::bot_move::Turn;
use crate::coach::{Report, Task};
use crate::gtp_client::KillSwitch;
use crate::referee::{BotMove, StartedCoachJob};

pub enum Job {
    Move(Box<Turn>),
    Coaching {
        job: Box<StartedCoachJob>,
        /// `None` if what is stored cannot be read.
        task: Option<Task>,
        /// How many the engine judges for one piece of advice.
        positions: u64,
    },
}

pub enum Done {
    Move(BotMove),
    Coaching(Box<Coaching>),
}

pub struct Coaching {
    pub job: StartedCoachJob,
    /// `None` after a fault.
    pub report: Option<Report>,
}

impl Job {
    /// At the deadline, a search stops and answers with the best that it has.
    pub fn run(self, deadline: Instant, engines: &KillSwitch) -> Done {
        match self {
            Job::Move(turn) => Done::Move(turn.play(deadline, engines)),
            Job::Coaching {
                job,
                task,
                positions,
            } => {
                let work = || Some(task?.answer(positions, deadline));
                let report = catch_unwind(AssertUnwindSafe(work)).ok().flatten();
                Done::Coaching(Box::new(Coaching { job: *job, report }))
            }
        }
    }
}
