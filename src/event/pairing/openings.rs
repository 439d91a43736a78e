//! Sharing out the opening move, where pairings are made a round at a time.

use crate::event::season::{Pairing, Season, Seed};

/// By seed: the games that a player has opened, less those that their opponents have.
pub struct Openings(Vec<i32>);

impl Openings {
    pub fn so_far(season: &Season) -> Openings {
        let mut surplus = vec![0; season.entrants.len()];
        for pairing in &season.pairings {
            if let Some(second) = pairing.second {
                surplus[pairing.first] += 1;
                surplus[second] -= 1;
            }
        }
        Openings(surplus)
    }

    /// Whoever has opened less opens. Between equals it alternates down the round.
    pub fn pair(&self, round: u32, slot: usize, mut seeds: [Seed; 2]) -> Pairing {
        seeds.rotate_left((round as usize + slot + 1) % 2);
        seeds.sort_by_key(|&seed| self.0[seed]);
        Pairing::game(round, slot, seeds)
    }

    /// Whether both are due the same seat, each by at least so many games.
    pub fn clash(&self, one: Seed, other: Seed, games: i32) -> bool {
        self.0[one].min(self.0[other]) >= games || self.0[one].max(self.0[other]) <= -games
    }
}
