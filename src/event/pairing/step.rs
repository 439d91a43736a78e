//! From the results so far to new pairings, or to the end.

use super::{knockout, round_robin, swiss};
use crate::event::season::{Pairing, Score, Season};
use crate::event::setup::Format;

pub struct Step {
    /// Games to start now, and byes.
    pub pairings: Vec<Pairing>,
    /// With those, nothing is left to play.
    pub is_over: bool,
}

/// It may be asked at any time. A season that is not over always has a game in progress afterwards,
/// whose end is the time to ask again.
pub fn next_step(season: &Season) -> Step {
    let is_playing = |pairing: &Pairing| pairing.score == Score::Playing;
    let waits = season.pairings.iter().any(is_playing);
    let pairings = match season.plan.format {
        Format::Knockout => knockout::ready_matches(season),
        Format::Swiss if !waits && season.round() < season.rounds() => {
            swiss::next_round(season).unwrap_or_default()
        }
        Format::RoundRobin | Format::DoubleRoundRobin | Format::League if season.round() == 0 => {
            round_robin::all_games(season)
        }
        _ => Vec::new(),
    };
    Step {
        is_over: !waits && !pairings.iter().any(is_playing),
        pairings,
    }
}
