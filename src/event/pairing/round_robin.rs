//! Everyone against everyone in their division, all at once.

use crate::event::season::{Pairing, Season};
use crate::event::setup::Format;

pub fn all_games(season: &Season) -> Vec<Pairing> {
    let mut pairings = Vec::new();
    for (higher, entrant) in season.entrants.iter().enumerate() {
        let below = season.entrants.iter().enumerate().skip(higher + 1);
        for (lower, _) in below.take_while(|(_, other)| other.division == entrant.division) {
            // Like the squares of a chessboard, so that each player opens half of their games.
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
