//! Checks the calibration of the winning chances, by counting how often the side that the search
//! favours goes on to win.

use std::fmt;

use rand::prelude::*;

use super::self_play::random_start;
use super::{Workload, in_parallel};
use crate::engine::analysis::chance_to_show;
use crate::engine::board::for_size;
use crate::engine::eval::Evaluator;
use crate::engine::search::{Budget, SearchResult, Searcher};
use crate::hex::{Color, Size};

/// Each band ends at one of these percentages, and the first starts at 50.
const BAND_ENDS: [u8; 6] = [55, 65, 75, 85, 95, 100];
/// The share of the games that start from an even position. The others start from any random
/// stones, so that every band gets some positions.
const EVEN_STARTS: f64 = 0.5;

/// The unproved positions, grouped into bands by the winning chance of the favoured side.
#[derive(Default)]
pub struct Calibration([Band; BAND_ENDS.len()]);

#[derive(Clone, Copy, Default)]
struct Band {
    positions: u32,
    /// The sum of the chances.
    expected_wins: f32,
    wins: u32,
}

impl Calibration {
    /// Counts a position in which a side was given `chance`, and then `won` or lost.
    fn add(&mut self, chance: f32, won: bool) {
        if chance < 0.5 {
            return self.add(1.0 - chance, !won);
        }
        let at = BAND_ENDS.partition_point(|&end| f32::from(end) / 100.0 < chance);
        let band = &mut self.0[at.min(BAND_ENDS.len() - 1)];
        band.positions += 1;
        band.expected_wins += chance;
        band.wins += u32::from(won);
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "called   won  positions")?;
        for band in self.0.iter().filter(|band| band.positions > 0) {
            let percent = |wins: f32| 100.0 * wins / band.positions as f32;
            let (called, won) = (percent(band.expected_wins), percent(band.wins as f32));
            writeln!(f, "{called:5.0}% {won:4.0}% {:10}", band.positions)?;
        }
        Ok(())
    }
}

/// Plays games in which the search has both sides, and calls `played` after each.
pub fn chances(
    workload: &Workload,
    size: Size,
    evaluator: Evaluator,
    played: &(dyn Fn() + Sync),
) -> Calibration {
    let games = in_parallel(workload.games, workload.threads, |number| {
        let budget = Budget::of(workload.simulations.into());
        let game = for_size!(size, game(size, evaluator, budget, workload.rng(number)));
        played();
        game
    });
    let mut calibration = Calibration::default();
    for (predictions, winner) in games {
        for (mover, chance) in predictions {
            calibration.add(chance, mover == winner);
        }
    }
    calibration
}

/// Plays one game. Returns each position's mover with the chance that the coach would give it, and
/// the winner.
fn game<const W: usize>(
    size: Size,
    evaluator: Evaluator,
    budget: Budget,
    mut rng: SmallRng,
) -> (Vec<(Color, f32)>, Color) {
    let mut searcher = Searcher::<W>::new(size, evaluator, rng.random());
    let mut stones = random_start(&mut searcher.judge, EVEN_STARTS, &mut rng);
    let mut predictions = Vec::new();
    loop {
        let mover = stones.to_move;
        match searcher.search(stones, budget) {
            SearchResult::Proved(proof) if proof.mover_wins => return (predictions, mover),
            SearchResult::Proved(_) => return (predictions, mover.other()),
            SearchResult::Likely {
                best,
                value,
                branches,
            } => {
                predictions.push((mover, chance_to_show(best, value, &branches)));
                stones = stones.after(best);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_underdogs_loss_counts_as_the_favourites_win() {
        let mut calibration = Calibration::default();
        for (chance, won) in [(0.68, true), (0.28, false), (0.7, false), (0.0, false)] {
            calibration.add(chance, won);
        }
        assert_eq!(
            calibration.to_string(),
            "called   won  positions\n   70%   67%          3\n  100%  100%          1\n"
        );
    }

    #[test]
    fn a_clear_favourite_nearly_always_wins() {
        let workload = Workload {
            games: 12,
            simulations: 8,
            threads: 2,
            seed: 1,
        };
        let size = Size::new(8).unwrap();
        let Calibration([.., surest]) = chances(&workload, size, Evaluator::default(), &|| {});
        assert!(surest.positions >= 10 && surest.wins * 10 >= surest.positions * 9);
    }
}
