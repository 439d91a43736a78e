//! Which games a season starts next, and whether it is over.

use super::season::{Pairing, Score, Season};
use super::setup::Format;
use super::{knockout, swiss};

pub struct NextPairings {
    /// Games to start now, and byes.
    pub pairings: Vec<Pairing>,
    /// No game is in progress or about to start, so the season is over.
    pub is_over: bool,
}

/// The pairings to make now. This may be called at any time. Afterwards a season that is not over
/// always has a game in progress, and should be asked again when a game ends.
pub fn next_pairings(season: &Season) -> NextPairings {
    let waits = season.in_progress().next().is_some();
    let pairings = match season.plan.format {
        Format::Knockout => knockout::ready_matches(season),
        Format::Swiss if !waits && season.has_round_to_come() => swiss::next_round(season),
        Format::RoundRobin | Format::DoubleRoundRobin | Format::League if season.round() == 0 => {
            round_robin(season)
        }
        _ => Vec::new(),
    };
    NextPairings {
        is_over: !waits && !pairings.iter().any(|it| it.score == Score::Playing),
        pairings,
    }
}

/// Pairs everyone with everyone else in their division, all at once.
fn round_robin(season: &Season) -> Vec<Pairing> {
    let mut pairings = Vec::new();
    for (higher, entrant) in season.entrants.iter().enumerate() {
        let below = season.entrants.iter().enumerate().skip(higher + 1);
        for (lower, _) in below.take_while(|(_, other)| other.division == entrant.division) {
            // The first move alternates like the colours of a chessboard, so that each player has
            // it in half of their games.
            let mut seeds = [higher, lower];
            seeds.rotate_left((higher + lower + 1) % 2);
            pairings.push(Pairing::game(1, pairings.len(), seeds));
            if season.plan.format == Format::DoubleRoundRobin {
                seeds.reverse();
                pairings.push(Pairing::game(1, pairings.len(), seeds));
            }
        }
    }
    pairings
}
