//! The threads that do jobs. Each priority has its own, so that no job waits behind a slower kind.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::job::{Done, Job};
use crate::gtp_client::KillSwitch;

#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    /// A level that answers in a fraction of a second.
    QuickMove,
    SlowMove,
    /// A move in a puzzle or a lesson.
    Exercise,
    /// A hint, an analysis or a review.
    Study,
}

/// Dropping it discards the jobs that have not begun, and ends any engine that a job has started.
pub struct Pool {
    shared: Arc<Shared>,
    /// The most threads, by priority.
    threads: [usize; 4],
}

struct Shared {
    lanes: [Mutex<Lane>; 4],
    deliver: Box<dyn Fn(Done) + Send + Sync>,
    engines: KillSwitch,
}

#[derive(Default)]
struct Lane {
    /// Each with the time that it may take, once it has begun.
    waiting: VecDeque<(Job, Duration)>,
    workers: usize,
}

impl Pool {
    pub fn new(
        slow_threads: usize,
        study_threads: usize,
        deliver: impl Fn(Done) + Send + Sync + 'static,
    ) -> Pool {
        let shared = Shared {
            lanes: Default::default(),
            deliver: Box::new(deliver),
            engines: KillSwitch::default(),
        };
        Pool {
            shared: Arc::new(shared),
            threads: [1, slow_threads, 1, study_threads],
        }
    }

    pub fn threads(&self, priority: Priority) -> usize {
        self.threads[priority as usize]
    }

    /// A thread lives only while there is work for it, so an idle server holds no engine's memory.
    pub fn submit(&self, job: Job, priority: Priority, time_limit: Duration) -> Result<()> {
        let mut lane = self.shared.lane(priority);
        if lane.workers < self.threads(priority) {
            let shared = Arc::clone(&self.shared);
            std::thread::Builder::new().spawn(move || shared.work(priority))?;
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
        self.shared.engines.pull();
    }
}

impl Shared {
    fn lane(&self, priority: Priority) -> MutexGuard<'_, Lane> {
        lock(&self.lanes[priority as usize])
    }

    fn work(&self, priority: Priority) {
        if matches!(priority, Priority::Exercise | Priority::Study) {
            yield_processor();
        }
        while let Some((job, time_limit)) = self.next_or_retire(priority) {
            (self.deliver)(job.run(Instant::now() + time_limit, &self.engines));
        }
    }

    fn next_or_retire(&self, priority: Priority) -> Option<(Job, Duration)> {
        let mut lane = self.lane(priority);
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

/// Lets the bot's threads go first. Elsewhere than on Linux, the call would slow the whole process.
fn yield_processor() {
    if cfg!(target_os = "linux") {
        let _ = rustix::process::setpriority_process(None, 19);
    }
}
