//! Glicko-2 ratings, with each game as a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

const TAU: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Rating {
    /// What the database gives a new player.
    pub const FIRST: Rating = Rating {
        value: Rating::FIRST_VALUE,
        deviation: 350.0,
        volatility: 0.06,
    };
    pub const FIRST_VALUE: f64 = 1500.0;

    pub fn is_provisional(self, above_deviation: u16) -> bool {
        self.deviation > f64::from(above_deviation)
    }

    /// The rating after games against these opponents, each with whether it was won.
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
