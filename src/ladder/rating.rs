//! Glicko-2 ratings, with each game as a rating period of its own.

use std::ops::RangeInclusive;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// Glicko-2's system constant, which limits how fast the volatility changes.
const TAU: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Rating {
    /// The rating of a new player. The `player` table has the same values as its defaults.
    pub const FIRST: Rating = Rating {
        value: 1500.0,
        deviation: 350.0,
        volatility: 0.06,
    };

    /// The values that an organiser may give. The range is narrow enough to show that the comma in
    /// `1,843` separates thousands.
    pub const PLAUSIBLE: RangeInclusive<u32> = 100..=4_000;
    /// The deviation of a rating that an organiser gives without one. It is just low enough not to
    /// count as provisional.
    pub const SETTLED_DEVIATION: f64 = 100.0;

    /// Whether the rating is still too uncertain to be relied on.
    pub fn is_provisional(self, above_deviation: u16) -> bool {
        self.deviation > f64::from(above_deviation)
    }

    /// The rating after some games, each given as the opponent's rating and whether it was won.
    pub fn after(self, games: &[(Rating, bool)]) -> Rating {
        let mut results = Vec::new();
        for &(opponent, won) in games {
            let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
            results.push((opponent.to_glicko2(), outcome));
        }
        let config = Glicko2Config {
            tau: TAU,
            ..Glicko2Config::new()
        };
        let new = glicko2_rating_period(&self.to_glicko2(), &results, &config);
        Rating {
            value: new.rating,
            deviation: new.deviation,
            volatility: new.volatility,
        }
    }

    fn to_glicko2(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.value,
            deviation: self.deviation,
            volatility: self.volatility,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glickmans_example() {
        let rating = |value, deviation| Rating {
            value,
            deviation,
            volatility: 0.06,
        };
        let games = [
            (rating(1400.0, 30.0), true),
            (rating(1550.0, 100.0), false),
            (rating(1700.0, 300.0), false),
        ];
        let new = rating(1500.0, 200.0).after(&games);
        assert!((new.value - 1464.06).abs() < 0.02, "{new:?}");
        assert!((new.deviation - 151.52).abs() < 0.02, "{new:?}");
        assert!((new.volatility - 0.05999).abs() < 0.00001, "{new:?}");
    }
}
