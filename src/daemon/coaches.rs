//! The threads on which the coach works. They are apart from the bot's, and yield the processor to them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::Result;

use crate::coach::Report;
use crate::referee::{CoachRules, Job};
use crate::store::{self, Store};

pub(super) struct Finished {
    pub job: Job,
    /// `None` after a fault.
    pub report: Option<Report>,
}

pub(super) struct Coaches {
    rules: CoachRules,
    deliver: Arc<dyn Fn(Finished) + Send + Sync>,
    /// The errands that are being worked on, each with whether it is an exercise.
    busy: Vec<(i64, bool)>,
}

impl Coaches {
    pub fn new(rules: CoachRules, deliver: impl Fn(Finished) + Send + Sync + 'static) -> Coaches {
        Coaches {
            rules,
            deliver: Arc::new(deliver),
            busy: Vec::new(),
        }
    }

    /// Gives each free thread the next errand, and says whether any thread is at work.
    ///
    /// Exercises take a moment, and have a thread to themselves so that they never wait behind a review.
    pub fn assign(&mut self, store: &Store) -> Result<bool> {
        for (exercises, threads) in [(true, 1), (false, usize::from(self.rules.threads))] {
            for (id, errand) in store.read().errands(exercises, threads)? {
                let full = self.busy.iter().filter(|busy| busy.1 == exercises).count() >= threads;
                if full || self.busy.contains(&(id, exercises)) {
                    continue;
                }
                let (job, task) = match Job::start(store.read(), id, errand) {
                    (_, Err(error)) if store::cure_for(&error).is_some() => return Err(error),
                    started => started,
                };
                let (deliver, work) = (Arc::clone(&self.deliver), self.rules.positions.into());
                std::thread::Builder::new().spawn(move || {
                    stand_back();
                    let task = task
                        .inspect_err(|error| tracing::error!("the coach cannot start: {error:#}"))
                        .ok();
                    let report = task.and_then(|task| {
                        catch_unwind(AssertUnwindSafe(|| task.carry_out(work))).ok()
                    });
                    deliver(Finished { job, report });
                })?;
                self.busy.push((id, exercises));
            }
        }
        Ok(!self.busy.is_empty())
    }

    pub fn release(&mut self, finished: &Finished) {
        self.busy.retain(|busy| busy.0 != finished.job.id);
    }
}

/// Gives this thread the lowest priority. Elsewhere than on Linux, the call would slow the whole process.
fn stand_back() {
    if cfg!(target_os = "linux") {
        let _ = rustix::process::setpriority_process(None, 19);
    }
}
