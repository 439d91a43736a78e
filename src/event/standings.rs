//! Who stands where in a season, and who has won it.

use std::cmp::Reverse;

use super::knockout::{Survivor, survivor_of};
use super::season::{Pairing, Season, Seed};
use super::setup::Format;
use super::tie_breaks::{Halves, tie_breaks};

/// If more players than this share first place, a season has no clear winner.
const MOST_WINNERS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub seed: Seed,
    /// The rank, from 1 in each division. Players whom no tie-break separates share it.
    pub rank: u32,
    pub points: u32,
    /// A knockout has none.
    pub tie_breaks: [Halves; 2],
    /// In a knockout, the round that they have reached. For the champion it is one past the final.
    pub round: u32,
    /// They have no game to come.
    pub is_out: bool,
}

/// The standings, division by division and best first. Those who share a rank are in the order of
/// their seeds.
pub fn standings(season: &Season) -> Vec<Standing> {
    let points = season.points();
    let tie_breaks = tie_breaks(season);
    let mut rows = Vec::new();
    for (seed, pairings) in season.pairings_by_seed().iter().enumerate() {
        let entrant = &season.entrants[seed];
        let mut standing = Standing {
            seed,
            rank: 1,
            points: points[seed],
            tie_breaks: Default::default(),
            round: 0,
            is_out: entrant.has_left,
        };
        let score_to_rank_by = if season.plan.format == Format::Knockout {
            let (round, is_in) = progress(season, seed, pairings);
            standing.round = round;
            standing.is_out |= !is_in;
            // Someone who got through a round and then left ranks above those who lost in it.
            let got_through = |last: &&Pairing| survivor_of(season, last) == Survivor::Player(seed);
            let left_unbeaten = entrant.has_left && pairings.last().is_some_and(got_through);
            let is_in = !standing.is_out;
            [round, u32::from(is_in), u32::from(left_unbeaten), 0]
        } else {
            standing.tie_breaks = tie_breaks[seed];
            let [Halves(first), Halves(second)] = standing.tie_breaks;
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

/// Who has won a season that is over. It is empty if there is no clear winner.
pub fn winners(season: &Season) -> Vec<Seed> {
    let has_won = |it: &Standing| {
        let has_scored = it.points > 0 || season.plan.format == Format::Knockout;
        it.rank == 1 && season.entrants[it.seed].division == 1 && !it.is_out && has_scored
    };
    let best = standings(season).into_iter().filter(has_won);
    let winners: Vec<Seed> = best.map(|it| it.seed).collect();
    match winners.len() {
        ..=MOST_WINNERS => winners,
        _ => Vec::new(),
    }
}

/// The round of a knockout that a player has reached, and whether they are still in it. The
/// champion has reached the round after the final.
fn progress(season: &Season, seed: Seed, pairings: &[&Pairing]) -> (u32, bool) {
    let Some(last) = pairings.last() else {
        return (0, true);
    };
    // The next match has been paired without them, or will be.
    let is_passed_over = season.match_at(last.round + 1, last.slot / 2).is_some()
        || (season.entrants[seed].has_left && season.in_progress().next().is_some());
    match survivor_of(season, last) {
        _ if is_passed_over => (last.round, false),
        Survivor::Unknown => (last.round, true),
        Survivor::Player(winner) if winner == seed => (last.round + 1, true),
        Survivor::Player(_) | Survivor::Nobody => (last.round, false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::event::Score;
    use crate::event::tests::season_of;
    use crate::hex::Seat;

    /// The seeds in order, each with its rank, after these wins of one seed over another.
    fn ranks(format: Format, players: usize, wins: &[[Seed; 2]]) -> Vec<(Seed, u32)> {
        let mut season = season_of(format, players);
        season.plan.scores_unplayed_rounds = false;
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
