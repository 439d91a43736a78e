//! The result of a match, with its confidence interval.

use std::time::Duration;

use super::{Finish, MatchGame};

/// The standard deviations in a 95% interval.
const Z: f64 = 1.959_964;

/// The totals of a match. Each array has the first entrant's figure, then the second's.
#[derive(Default)]
pub struct Score {
    pub wins: [usize; 2],
    pub wins_as_black: [usize; 2],
    pub forfeits: [usize; 2],
    pub longest_time: [Duration; 2],
    total_time: [Duration; 2],
    moves: [u32; 2],
}

impl Score {
    pub fn add(&mut self, game: &MatchGame) {
        self.wins[game.winner] += 1;
        self.wins_as_black[game.winner] += usize::from(game.winner == game.number % 2);
        self.forfeits[1 - game.winner] += usize::from(matches!(game.finish, Finish::Forfeit(_)));
        for (entrant, times) in game.times.iter().enumerate() {
            self.moves[entrant] += times.len() as u32;
            self.total_time[entrant] += times.iter().sum::<Duration>();
            self.longest_time[entrant] = times
                .iter()
                .copied()
                .fold(self.longest_time[entrant], Duration::max);
        }
    }

    pub fn mean_time(&self, entrant: usize) -> Duration {
        self.total_time[entrant] / self.moves[entrant].max(1)
    }

    /// The first entrant's win rate as `[low, estimate, high]`, by Wilson's 95% interval.
    ///
    /// The interval treats the games as independent. Playing each opening with both colours removes
    /// some luck, so it is a little too wide.
    pub fn win_rate(&self) -> [f64; 3] {
        let games = (self.wins[0] + self.wins[1]) as f64;
        let lowest = |wins: usize| {
            let wins = wins as f64;
            let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
            if wins == 0.0 {
                0.0
            } else {
                (wins + Z * Z / 2.0 - reach) / (games + Z * Z)
            }
        };
        [
            lowest(self.wins[0]),
            self.wins[0] as f64 / games,
            1.0 - lowest(self.wins[1]),
        ]
    }

    /// [`Self::win_rate`] as a difference in Elo, which is infinite if one side won every game.
    pub fn elo(&self) -> [f64; 3] {
        self.win_rate()
            .map(|rate| 400.0 * (rate / (1.0 - rate)).log10())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(wins: usize, losses: usize) -> Score {
        Score {
            wins: [wins, losses],
            ..Score::default()
        }
    }

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(
            score(75, 25).win_rate().map(|rate| (rate * 1e3).round()),
            [657.0, 750.0, 825.0]
        );
        assert_eq!(score(75, 25).elo().map(f64::round), [113.0, 191.0, 269.0]);
        assert_eq!(
            score(25, 75).elo().map(f64::round),
            [-269.0, -191.0, -113.0]
        );
    }

    #[test]
    fn a_clean_sweep_has_one_finite_bound() {
        assert_eq!(
            score(10, 0).elo().map(f64::round),
            [166.0, f64::INFINITY, f64::INFINITY]
        );
        assert_eq!(
            score(0, 10).elo().map(f64::round),
            [f64::NEG_INFINITY, f64::NEG_INFINITY, -166.0]
        );
    }
}
