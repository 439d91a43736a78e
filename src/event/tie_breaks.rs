//! The two scores that order players who have the same points.

use std::fmt;

use super::season::{Pairing, Score, Season, Seed};
use super::setup::Format;

/// A number of half points. Hex has no draws, but a round that a player misses can count as one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Halves(pub u32);

impl fmt::Display for Halves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 2, self.0 % 2) {
            (whole, 0) => write!(f, "{whole}"),
            (0, _) => write!(f, "½"),
            (whole, _) => write!(f, "{whole}½"),
        }
    }
}

/// Each seed's tie-breaks. The first is Buchholz (the opponents' points) in a Swiss event, and
/// otherwise the wins against players on the same points. The second is Sonneborn-Berger (the points
/// of those beaten).
pub fn tie_breaks(season: &Season) -> Vec<[Halves; 2]> {
    let points = season.points();
    let history = season.pairings_by_seed();
    let rounds = season.round();
    // Article 16 of FIDE's tie-break regulations of March 2026.
    let scores_unplayed = season.plan.scores_unplayed_rounds;
    let worth_as_opponent = |seed: Seed| match scores_unplayed {
        true => 2 * points[seed] + rounds_after_leaving(seed, &history[seed], rounds),
        false => 2 * points[seed],
    };
    let worth: Vec<u32> = (0..points.len()).map(worth_as_opponent).collect();

    let of_seed = |seed: Seed| {
        // An unplayed round is a game against a dummy who has the player's own points, up to a
        // limit: the worth of the opponent in a forfeit, and otherwise a draw in every round.
        let dummy = |limit: u32| match scores_unplayed {
            true => limit.min(2 * points[seed]),
            false => 0,
        };
        let unpaired_rounds = rounds.saturating_sub(history[seed].len() as u32);
        let mut buchholz = unpaired_rounds * dummy(rounds);
        let mut head_to_head = 0;
        let mut sonneborn_berger = 0;
        let counts = |it: &&&Pairing| it.score != Score::Playing && season.counts(it);
        for pairing in history[seed].iter().filter(counts) {
            let is_unplayed = pairing.is_forfeit || pairing.score == Score::Void;
            let worth = match pairing.opponent_of(seed) {
                None => dummy(rounds),
                Some(opponent) if scores_unplayed && is_unplayed => dummy(worth[opponent]),
                Some(opponent) => worth[opponent],
            };
            buchholz += worth;
            if pairing.winner() == Some(seed) || pairing.score == Score::Bye {
                head_to_head += 2 * u32::from(worth == 2 * points[seed]);
                sonneborn_berger += worth;
            }
        }
        match season.plan.format {
            Format::Swiss => [buchholz, sonneborn_berger].map(Halves),
            _ => [head_to_head, sonneborn_berger].map(Halves),
        }
    };
    (0..points.len()).map(of_seed).collect()
}

/// The rounds for which a player was not paired, after the last one for which they turned up. Each
/// counts as a draw for their opponents, who are not to blame for the missing points.
fn rounds_after_leaving(seed: Seed, pairings: &[&Pairing], rounds: u32) -> u32 {
    let is_missed =
        |it: &&&Pairing| it.score == Score::Void || (it.is_forfeit && it.winner() != Some(seed));
    let missed_games = pairings.iter().rev().take_while(is_missed).count();
    let last_present = pairings.iter().rev().nth(missed_games);
    (rounds - last_present.map_or(0, |it| it.round)).saturating_sub(missed_games as u32)
}
