//! A player's rating over time.

use askama::Template;

use crate::clock::{self, DAY, Timestamp};

/// In the units of the SVG's view box.
const WIDTH: f64 = 290.0;
const HEIGHT: f64 = 100.0;
/// More would not show.
const MOST_POINTS: usize = 600;

#[derive(Template)]
#[template(path = "web/chart.html")]
pub struct Chart {
    /// In whole hundreds.
    low: f64,
    high: f64,
    points: String,
    /// The latest rating, which has a dot.
    end_y: String,
    first_day: String,
    last_day: String,
}

impl Chart {
    /// From the ratings after each game, oldest first. `None` without any.
    pub fn of(ratings: &[(Timestamp, f64)]) -> Option<Chart> {
        let &(start, first) = ratings.first()?;
        let &(end, last) = ratings.last()?;
        let values = || ratings.iter().map(|&(_, rating)| rating);
        let low = (values().fold(first, f64::min) / 100.0).floor() * 100.0;
        let high = (values().fold(low + 1.0, f64::max) / 100.0).ceil() * 100.0;
        // The games of a single day are spread out evenly.
        let share_to_come = |later_games: usize, at: Timestamp| match end - start {
            ..DAY => later_games as f64 / (ratings.len() - 1).max(1) as f64,
            span => (end - at) as f64 / span as f64,
        };
        let y = |rating: f64| HEIGHT * (high - rating) / (high - low);
        let drawn = ratings
            .iter()
            .rev()
            .enumerate()
            .step_by(ratings.len().div_ceil(MOST_POINTS));
        Some(Chart {
            low,
            high,
            points: drawn
                .map(|(later_games, &(at, rating))| {
                    let x = WIDTH * (1.0 - share_to_come(later_games, at));
                    format!("{x:.1},{:.1} ", y(rating))
                })
                .collect(),
            end_y: format!("{:.1}", y(last)),
            first_day: clock::readable_date(start),
            last_day: clock::readable_date(end),
        })
    }
}
