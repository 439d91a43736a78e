//! Makes the engine's built-in tables from its own play.

mod fit;
pub(super) mod openings;
mod plain_play;
mod record;
mod samples;
mod self_play;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::prelude::*;

use super::for_size;
use super::guide::Guide;
use super::judge::Judge;
use super::shape::Shape;
use super::weights::Weights;
use crate::hex::Size;

pub use openings::{opening_count, openings};
pub use samples::samples;

/// The sizes that self-play takes in turn.
const SIDES: [usize; 8] = [11, 9, 11, 7, 11, 8, 11, 13];

pub struct Course {
    pub games: usize,
    pub simulations: u32,
    pub threads: usize,
    pub seed: u32,
}

impl Course {
    fn rng(&self, game: usize) -> SmallRng {
        SmallRng::seed_from_u64(u64::from(self.seed) << 32 | game as u64)
    }
}

/// Plays games with the built-in weights, and fits new ones to what the search found. `played` is called after each
/// game. Returns the text of `weights.txt`, and a line about the fit.
pub fn weights(course: &Course, played: &(dyn Fn() + Sync)) -> (String, String) {
    let games = in_parallel(course.games, course.threads, |game| {
        let rng = course.rng(game);
        let lessons = Size::new(SIDES[game % SIDES.len()])
            .map(|size| plain_play::game(size, course.simulations.into(), rng));
        played();
        lessons.unwrap_or_default()
    });
    let (held_out, lessons) = games.split_at(games.len() / 11);
    let [held_out, lessons] =
        [held_out, lessons].map(|games| games.iter().flatten().collect::<Vec<_>>());
    let fitted = fit::fit(&lessons, course.seed.into());
    let [before, after] =
        [Weights::built_in(), &fitted].map(|weights| fit::losses(weights, &held_out));
    let report = format!(
        "{} positions; on {} held out, the move loss went from {:.3} to {:.3} and the value loss from {:.3} to {:.3}",
        lessons.len(),
        held_out.len(),
        before.0,
        after.0,
        before.1,
        after.1
    );
    (fitted.to_string(), report)
}

/// Self-play on `sizes` in turn, as a line of JSON for each game. `played` is called after each.
pub fn games(
    course: &Course,
    sizes: &[Size],
    greed: f32,
    guide: Guide,
    played: &(dyn Fn() + Sync),
) -> String {
    fn line<const W: usize>(
        size: Size,
        simulations: u32,
        greed: f32,
        guide: Guide,
        mut rng: SmallRng,
    ) -> String {
        let shape = Shape::<W>::new(size);
        let record = self_play::game(
            &mut Judge::new(&shape, guide, rng.random()),
            simulations,
            greed,
            rng,
        );
        format!("{}\n", serde_json::json!(record))
    }
    let lines = in_parallel(course.games, course.threads, |game| {
        let size = sizes[game % sizes.len()];
        let line = for_size!(
            size,
            line(size, course.simulations, greed, guide, course.rng(game))
        );
        played();
        line
    });
    lines.concat()
}

/// `work` for each number below `count`, in order.
fn in_parallel<T: Send>(count: usize, threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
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
