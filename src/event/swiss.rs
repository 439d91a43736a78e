//! Swiss pairing: players on the same points meet, and no two meet twice.
//!
//! From the top down, each player gets the best opponent who leaves the rest able to pair. A
//! maximum matching decides that, so a full pairing is found whenever there is one.

use std::cmp::Reverse;

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

use super::season::{OpeningBalance, Pairing, Score, Season, Seed};

/// How many more games a player should have moving first than second, or the reverse. The limit is
/// dropped if no pairing can keep to it.
const MOST_SURPLUS: i32 = 2;

/// Pairs the next round, or returns `None` if the remaining players cannot all have a new opponent.
pub fn next_round(season: &Season) -> Option<Vec<Pairing>> {
    let points = season.points();
    let mut players: Vec<Seed> = (0..season.entrants.len()).collect();
    players.retain(|&seed| !season.entrants[seed].has_left);
    players.sort_by_key(|&seed| Reverse(points[seed]));
    if players.len() < 2 {
        return None;
    }
    let history = season.pairings_by_seed();
    let openings = OpeningBalance::so_far(season);
    let pairers = [MOST_SURPLUS, i32::MAX].map(|most_surplus| RoundPairer {
        round: season.round() + 1,
        withheld_because: withheld_because(&history, &openings, most_surplus),
        points: &points,
        openings: &openings,
    });
    let pair = |players: &[Seed]| pairers.iter().find_map(|pairer| pairer.pair_all(players));
    if players.len().is_multiple_of(2) {
        return pair(&players);
    }

    // The bye is for the lowest of those who have had the fewest.
    let mut candidates: Vec<Seed> = players.iter().rev().copied().collect();
    candidates.sort_by_key(|&seed| {
        history[seed]
            .iter()
            .filter(|it| it.score == Score::Bye)
            .count()
    });
    candidates.into_iter().find_map(|idle| {
        let mut pairings = pair(&without(&players, idle))?;
        pairings.push(Pairing::bye(season.round() + 1, pairings.len(), idle));
        Some(pairings)
    })
}

/// For each seed, the players whom they may not meet.
fn withheld_because(
    history: &[Vec<&Pairing>],
    openings: &OpeningBalance,
    most_surplus: i32,
) -> Vec<Vec<Seed>> {
    let mut withheld_because = Vec::new();
    for (seed, pairings) in history.iter().enumerate() {
        let met = pairings.iter().filter_map(|it| it.opponent_of(seed));
        let clashing = (0..history.len())
            .filter(|&other| other != seed && openings.clash(seed, other, most_surplus));
        withheld_because.push(met.chain(clashing).collect());
    }
    withheld_because
}

fn without(players: &[Seed], seed: Seed) -> Vec<Seed> {
    players.iter().copied().filter(|&it| it != seed).collect()
}

struct RoundPairer<'a> {
    round: u32,
    withheld_because: Vec<Vec<Seed>>,
    points: &'a [u32],
    openings: &'a OpeningBalance,
}

impl RoundPairer<'_> {
    /// Pairs an even number of players, who are listed best first.
    fn pair_all(&self, players: &[Seed]) -> Option<Vec<Pairing>> {
        if !self.can_pair(players) {
            return None;
        }
        let mut pairings = Vec::new();
        let mut waiting = players.to_vec();
        while let Some((&top, others)) = waiting.split_first() {
            let mut choices = self.opponents_for(top, others).into_iter();
            let opponent = choices.find(|&it| self.can_pair(&without(others, it)))?;
            pairings.push(
                self.openings
                    .pair(self.round, pairings.len(), [top, opponent]),
            );
            waiting = without(others, opponent);
        }
        Some(pairings)
    }

    /// The possible opponents of `top`, best first. An opponent is better for being closer in
    /// points, then for being owed the other seat, and then for being halfway down the group with
    /// equal points.
    fn opponents_for(&self, top: Seed, others: &[Seed]) -> Vec<Seed> {
        let behind = |seed: Seed| self.points[top] - self.points[seed];
        let group = others.iter().filter(|&&seed| behind(seed) == 0).count();
        let ideal = group.saturating_sub(1) / 2;
        let mut choices: Vec<(usize, Seed)> = others.iter().copied().enumerate().collect();
        choices.retain(|(_, seed)| !self.withheld_because[top].contains(seed));
        choices.sort_by_cached_key(|&(at, seed)| {
            (
                behind(seed),
                self.openings.clash(top, seed, 1),
                at.abs_diff(ideal),
            )
        });
        choices.into_iter().map(|(_, seed)| seed).collect()
    }

    fn can_pair(&self, players: &[Seed]) -> bool {
        // By Dirac's theorem, all can be paired if each may meet at least half of the players.
        let has_choice = |&seed: &Seed| self.withheld_because[seed].len() < players.len() / 2;
        if players.iter().all(has_choice) {
            return true;
        }
        let mut graph = UnGraph::<(), ()>::default();
        let nodes: Vec<_> = players.iter().map(|_| graph.add_node(())).collect();
        for (one, &seed) in players.iter().enumerate() {
            for (other, opponent) in players[..one].iter().enumerate() {
                if !self.withheld_because[seed].contains(opponent) {
                    graph.add_edge(nodes[one], nodes[other], ());
                }
            }
        }
        maximum_matching(&graph).is_perfect()
    }
}
