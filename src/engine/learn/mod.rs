//! Uses the engine's own play to make the network's training data and the built-in tables.

mod chances;
mod gumbel;
pub(super) mod openings;
mod samples;
mod self_play;
mod stream;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::prelude::*;

pub use chances::chances;
pub use openings::{opening_count, openings};
pub use samples::samples;
pub use self_play::{SelfPlaySettings, games};
pub use stream::Stream;

/// How many games to play, how deeply to search, and on how many threads.
pub struct Workload {
    pub games: usize,
    pub simulations: u32,
    pub threads: usize,
    pub seed: u32,
}

impl Workload {
    fn rng(&self, game: usize) -> SmallRng {
        game_rng(self.seed, game)
    }
}

/// The random generator of one game. Each game has its own, so that the games do not depend on the
/// number of threads.
fn game_rng(seed: u32, game: usize) -> SmallRng {
    SmallRng::seed_from_u64(u64::from(seed) << 32 | game as u64)
}

/// Calls `work` for each number below `count` on several threads, and returns the results in order.
pub fn in_parallel<T: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Relaxed)).filter(|&job| job < count);
    let mut done: Vec<(usize, T)> = std::thread::scope(|scope| {
        let worker = || {
            std::iter::from_fn(take)
                .map(|job| (job, work(job)))
                .collect::<Vec<_>>()
        };
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
        let finished = workers.into_iter().map(|worker| {
            worker
                .join()
                .unwrap_or_else(|it| std::panic::resume_unwind(it))
        });
        finished.flatten().collect()
    });
    done.sort_by_key(|&(job, _)| job);
    done.into_iter().map(|(_, result)| result).collect()
}
