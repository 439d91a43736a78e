//! Ranks, with their tie-breaks.

use std::cmp::Reverse;

use super::knockout::{Survivor, survivor_of};
use super::season::{Pairing, Score, Season, Seed};
use super::setup::Format;

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub seed: Seed,
    /// The rank, from 1 in each division. Players whom no tie-break separates share it.
    pub rank: u32,
    pub points: u32,
    /// The first tie-break is Buchholz (the opponents' points) in a Swiss event, and otherwise the
    /// wins against players on the same points. The second is Sonneborn-Berger (the points of those
    /// beaten). A knockout has none.
    pub tie_breaks: [u32; 2],
    /// They have no game to come.
    pub is_out: bool,
}

/// The standings, division by division and best first. Those who share a rank are in the order of
/// their seeds.
pub fn standings(season: &Season) -> Vec<Standing> {
    let points = season.points();
    let mut rows = Vec::new();
    for (seed, pairings) in season.pairings_by_seed().iter().enumerate() {
        let entrant = &season.entrants[seed];
        let mut standing = Standing {
            seed,
            rank: 1,
            points: points[seed],
            tie_breaks: [0; 2],
            is_out: entrant.has_left,
        };
        let score_to_rank_by = if season.plan.format == Format::Knockout {
            let (round, is_in) = progress(season, seed, pairings);
            standing.is_out |= !is_in;
            [round, u32::from(!standing.is_out), 0, 0]
        } else {
            standing.tie_breaks = tie_breaks(season, &points, seed, pairings);
            let [first, second] = standing.tie_breaks;
            let is_ranked = !entrant.has_left && !entrant.is_annulled;
            [u32::from(is_ranked), standing.points, first, second]
        };
        rows.push(((entrant.division, Reverse(score_to_rank_by)), standing));
    }
    rows.sort_by_key(|&(order, _)| order);

    let rank_of = |order: (u32, _)| {
        let above = rows.partition_point(|&(other, _)| other < order);
        let in_higher_divisions = rows.partition_point(|&((division, _), _)| division < order.0);
        (above - in_higher_divisions + 1) as u32
    };
    let ranked = rows.iter().map(|&(order, standing)| Standing {
        rank: rank_of(order),
        ..standing
    });
    ranked.collect()
}

fn tie_breaks(season: &Season, points: &[u32], seed: Seed, pairings: &[&Pairing]) -> [u32; 2] {
    let mut buchholz = 0;
    let mut head_to_head = 0;
    let mut sonneborn_berger = 0;
    let counts = |it: &&&Pairing| it.score != Score::Playing && season.counts(it);
    for pairing in pairings.iter().filter(counts) {
        let Some(opponent) = pairing.opponent_of(seed) else {
            continue;
        };
        buchholz += points[opponent];
        if pairing.winner() == Some(seed) {
            head_to_head += u32::from(points[opponent] == points[seed]);
            sonneborn_berger += points[opponent];
        }
    }
    match season.plan.format {
        Format::Swiss => [buchholz, sonneborn_berger],
        _ => [head_to_head, sonneborn_berger],
    }
}

/// The round of a knockout that a player has reached, and whether they are still in it. The
/// champion has reached the round after the final.
fn progress(season: &Season, seed: Seed, pairings: &[&Pairing]) -> (u32, bool) {
    let Some(last) = pairings.last() else {
        return (0, true);
    };
    let is_passed_over = season.match_at(last.round + 1, last.slot / 2).is_some();
    match survivor_of(season, last) {
        _ if is_passed_over => (last.round, false),
        Survivor::Unknown => (last.round, true),
        Survivor::Player(winner) if winner == seed => (last.round + 1, true),
        // They won, and then withdrew.
        Survivor::Nobody if last.winner() == Some(seed) => (last.round + 1, false),
        Survivor::Player(_) | Survivor::Nobody => (last.round, false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::event::tests::season_of;
    use crate::hex::Seat;

    /// The seeds in order, each with its rank, after these wins of one seed over another.
    fn ranks(format: Format, players: usize, wins: &[[Seed; 2]]) -> Vec<(Seed, u32)> {
        let mut season = season_of(format, players);
        for &seeds in wins {
            let score = Score::Won(Seat::First);
            season.pairings.push(Pairing {
                score,
                ..Pairing::game(1, 0, seeds)
            });
        }
        standings(&season)
            .iter()
            .map(|it| (it.seed, it.rank))
            .collect()
    }

    #[test]
    fn a_round_robins_tie_goes_to_the_winner_of_the_game_between_them() {
        let wins = [[1, 0], [0, 2], [0, 3], [1, 3], [2, 1], [3, 2]];
        assert_eq!(
            ranks(Format::RoundRobin, 4, &wins),
            [(1, 1), (0, 2), (3, 3), (2, 4)]
        );
    }

    #[test]
    fn three_who_beat_each_other_in_a_ring_share_a_rank() {
        let wins = [[0, 1], [1, 2], [2, 0], [0, 3], [1, 3], [2, 3]];
        assert_eq!(
            ranks(Format::RoundRobin, 4, &wins),
            [(0, 1), (1, 1), (2, 1), (3, 4)]
        );
    }

    #[test]
    fn a_swiss_tie_goes_to_the_one_with_the_stronger_opponents() {
        // Seeds 1 and 2 have a point each, and seed 2 has met the leader.
        let wins = [[0, 2], [0, 4], [2, 3], [1, 5]];
        assert_eq!(
            ranks(Format::Swiss, 6, &wins)[..3],
            [(0, 1), (2, 2), (1, 3)]
        );
    }
}
