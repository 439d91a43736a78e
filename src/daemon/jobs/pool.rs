//! The engine's jobs, and the threads that run them. Each class of job has its own threads, so that
//! a quick job never waits behind a slow one.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::bot_move::MoveJob;
use crate::coach::{CoachTask, Report};
use crate::referee::{BotMove, StartedCoachJob};

/// A piece of the engine's work. It holds all that it needs, and never touches the database.
pub enum Job {
    Move(Box<MoveJob>),
    Coaching {
        job: Box<StartedCoachJob>,
        /// `None` if the stored question cannot be read.
        task: Option<CoachTask>,
        /// How many positions the engine evaluates for one piece of advice.
        positions: u64,
    },
}

pub enum JobResult {
    Move(BotMove),
    Coaching(Box<Coaching>),
}

pub struct Coaching {
    pub job: StartedCoachJob,
    /// `None` if the job could not be read, or panicked.
    pub report: Option<Report>,
}

impl Job {
    /// Does the work. At the deadline, a search stops and answers with the best that it has found.
    pub fn run(self, deadline: Instant) -> JobResult {
        match self {
            Job::Move(turn) => JobResult::Move(turn.play(deadline)),
            Job::Coaching {
                job,
                task,
                positions,
            } => {
                let work = || Some(task?.answer(&job.analyst, positions, deadline));
                let report = catch_unwind(AssertUnwindSafe(work)).ok().flatten();
                JobResult::Coaching(Box::new(Coaching { job: *job, report }))
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum JobClass {
    /// A move at a level that answers in a fraction of a second.
    QuickMove,
    SlowMove,
    /// A move in a puzzle or a lesson.
    Exercise,
    /// A hint, an analysis or a review.
    Study,
    /// One of those again, for `deeper`.
    DeepStudy,
}

/// The threads that run jobs. Dropping it discards the jobs that have not begun.
pub struct Pool {
    shared: Arc<Shared>,
    /// The most threads for each [`JobClass`].
    threads: [usize; 5],
}

struct Shared {
    lanes: [Mutex<Lane>; 5],
    deliver: Box<dyn Fn(JobResult) + Send + Sync>,
}

/// The queue and the threads of one class of job.
#[derive(Default)]
struct Lane {
    /// The jobs that have not begun, each with its time limit.
    waiting: VecDeque<(Job, Duration)>,
    workers: usize,
}

impl Pool {
    pub fn new(
        slow_threads: usize,
        study_threads: usize,
        deliver: impl Fn(JobResult) + Send + Sync + 'static,
    ) -> Pool {
        let shared = Shared {
            lanes: Default::default(),
            deliver: Box::new(deliver),
        };
        Pool {
            shared: Arc::new(shared),
            threads: [1, slow_threads, 1, study_threads, 1],
        }
    }

    pub fn threads(&self, class: JobClass) -> usize {
        self.threads[class as usize]
    }

    /// Queues a job. A thread lives only while there is work for it, so an idle server does not
    /// hold the engine's memory.
    pub fn submit(&self, job: Job, class: JobClass, time_limit: Duration) -> Result<()> {
        let mut lane = self.shared.lane(class);
        if lane.workers < self.threads(class) {
            let shared = Arc::clone(&self.shared);
            std::thread::Builder::new().spawn(move || shared.work(class))?;
            lane.workers += 1;
        }
        lane.waiting.push_back((job, time_limit));
        Ok(())
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        for lane in &self.shared.lanes {
            lock(lane).waiting.clear();
        }
    }
}

impl Shared {
    fn lane(&self, class: JobClass) -> MutexGuard<'_, Lane> {
        lock(&self.lanes[class as usize])
    }

    fn work(&self, class: JobClass) {
        match class {
            JobClass::QuickMove | JobClass::SlowMove => {}
            JobClass::Exercise | JobClass::Study => lower_priority(10),
            JobClass::DeepStudy => lower_priority(19),
        }
        while let Some((job, time_limit)) = self.next_or_retire(class) {
            (self.deliver)(job.run(Instant::now() + time_limit));
        }
    }

    fn next_or_retire(&self, class: JobClass) -> Option<(Job, Duration)> {
        let mut lane = self.lane(class);
        let next = lane.waiting.pop_front();
        if next.is_none() {
            lane.workers -= 1;
        }
        next
    }
}

fn lock(lane: &Mutex<Lane>) -> MutexGuard<'_, Lane> {
    lane.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives this thread a `nice` value, so that more urgent ones go first. It is only done on Linux,
/// because elsewhere the call affects the whole process.
fn lower_priority(nice: i32) {
    if cfg!(target_os = "linux") {
        let _ = rustix::process::setpriority_process(None, nice);
    }
}
