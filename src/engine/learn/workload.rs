//! How much a run of self-play does, and how it is spread over threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::prelude::*;

pub struct Workload {
    pub games: usize,
    pub simulations: u32,
    pub threads: usize,
    pub seed: u32,
}

impl Workload {
    pub(super) fn rng(&self, game: usize) -> SmallRng {
        game_rng(self.seed, game)
    }
}

/// Each game has its own, so the games do not depend on the number of threads.
pub(super) fn game_rng(seed: u32, game: usize) -> SmallRng {
    SmallRng::seed_from_u64(u64::from(seed) << 32 | game as u64)
}

/// `work` for each number below `count`, in order.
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
