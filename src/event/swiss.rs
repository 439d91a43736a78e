//! Swiss pairing. Each possible game has [`Costs`], and a weighted matching finds the round whose
//! games cost the least in all.

use std::cmp::Reverse;
use std::convert::Infallible;

use petgraph::graph::UnGraph;
use rustworkx_core::max_weight_matching::max_weight_matching;

use super::season::{OpeningBalance, Pairing, Score, Season, Seed};

/// How many more games a player should have moving first than second, or the reverse.
const MOST_SURPLUS: i32 = 2;

/// What speaks against a game or a bye. Any amount of one field outweighs all the later ones.
#[derive(Default)]
struct Costs {
    /// How often the two have been paired before.
    meetings: usize,
    /// How many players should have the bye sooner, going by free points and then by points.
    bye_claim: usize,
    /// One of the two would go past [`MOST_SURPLUS`].
    breaks_balance: bool,
    /// It is squared, so that two small gaps are better than one large one.
    gap_in_points: usize,
    /// The leader's points in a game with a gap, so that such games are as low down as possible.
    height_of_gap: usize,
    /// How many players are below the one who has the bye.
    bye_place: usize,
    /// Both are owed the first move, or both the second.
    owed_same_seat: bool,
    /// How far it is from the usual order: in a group with equal points, the top half meets the
    /// bottom half, and a player who is left over is the last, and meets the first of the next.
    disorder: usize,
}

impl Costs {
    fn in_order(&self) -> [u32; 8] {
        let costs = [
            self.meetings,
            self.bye_claim,
            self.breaks_balance.into(),
            self.gap_in_points,
            self.height_of_gap,
            self.bye_place,
            self.owed_same_seat.into(),
            self.disorder,
        ];
        costs.map(|cost| cost as u32)
    }
}

/// Pairs everyone who has not left, top board first. It is empty if fewer than two remain.
pub fn next_round(season: &Season) -> Vec<Pairing> {
    let field = Field::of(season);
    let count = field.seeds.len();
    if count < 2 {
        return Vec::new();
    }
    // An odd field gets one more place at its end, and whoever is paired with that has the bye.
    let pairs = cheapest_pairs(count + count % 2, |upper, lower| match lower < count {
        true => field.costs_of_game(upper, lower).in_order(),
        false => field.costs_of_bye(upper).in_order(),
    });
    let (games, bye): (Vec<_>, Vec<_>) = pairs.into_iter().partition(|&[_, lower]| lower < count);
    let round = season.round() + 1;
    let pairing = |(slot, [upper, lower]): (usize, [usize; 2])| match field.seeds.get(lower) {
        Some(&opponent) => field
            .openings
            .pair(round, slot, [field.seeds[upper], opponent]),
        None => Pairing::bye(round, slot, field.seeds[upper]),
    };
    let in_order = games.into_iter().chain(bye);
    in_order.enumerate().map(pairing).collect()
}

/// The players who are to be paired. A place is an index into `seeds`.
struct Field<'a> {
    /// By points, and then by seed.
    seeds: Vec<Seed>,
    points: Vec<u32>,
    history: Vec<Vec<&'a Pairing>>,
    openings: OpeningBalance,
    /// How many players have each number of points.
    group_sizes: Vec<usize>,
    /// For each place, what decides the bye. The least is the first in line.
    bye_claims: Vec<(usize, bool, u32)>,
}

impl Field<'_> {
    fn of(season: &Season) -> Field<'_> {
        let points = season.points();
        let history = season.pairings_by_seed();
        let round = season.round();
        let mut seeds: Vec<Seed> = (0..season.entrants.len()).collect();
        seeds.retain(|&seed| !season.entrants[seed].has_left);
        seeds.sort_by_key(|&seed| Reverse(points[seed]));
        let mut group_sizes = vec![0; round as usize + 1];
        for &seed in &seeds {
            group_sizes[points[seed] as usize] += 1;
        }
        let bye_claim = |&seed: &Seed| {
            let is_free_point = |it: &&&Pairing| {
                it.score == Score::Bye || (it.is_forfeit && it.winner() == Some(seed))
            };
            let free_points = history[seed].iter().filter(is_free_point).count();
            // Someone who has just joined or come back wants a game, and has earned no point.
            let was_away = history[seed].last().is_none_or(|it| it.round < round);
            (free_points, was_away, points[seed])
        };
        Field {
            bye_claims: seeds.iter().map(bye_claim).collect(),
            seeds,
            points,
            history,
            openings: OpeningBalance::so_far(season),
            group_sizes,
        }
    }

    fn costs_of_game(&self, upper: usize, lower: usize) -> Costs {
        let [one, other] = [upper, lower].map(|place| self.seeds[place]);
        let points = self.points[one] as usize;
        let gap = points - self.points[other] as usize;
        let opponents = self.history[one].iter().map(|it| it.opponent_of(one));
        let distance = lower - upper;
        Costs {
            meetings: opponents.filter(|&it| it == Some(other)).count(),
            breaks_balance: self.openings.clash(one, other, MOST_SURPLUS),
            gap_in_points: gap.pow(2),
            height_of_gap: if gap > 0 { points } else { 0 },
            owed_same_seat: self.openings.clash(one, other, 1),
            disorder: match gap {
                0 => distance.abs_diff(self.group_sizes[points] / 2).pow(2),
                _ => (distance - 1).pow(2),
            },
            ..Costs::default()
        }
    }

    fn costs_of_bye(&self, place: usize) -> Costs {
        let own = self.bye_claims[place];
        Costs {
            bye_claim: self.bye_claims.iter().filter(|&&it| it < own).count(),
            bye_place: self.seeds.len() - 1 - place,
            ..Costs::default()
        }
    }
}

/// Splits an even number of places into pairs, so that the sum of their first costs is the least,
/// then that of their second costs, and so on. Each pair, and the list, is in ascending order.
fn cheapest_pairs<const N: usize>(
    places: usize,
    costs_of: impl Fn(usize, usize) -> [u32; N],
) -> Vec<[usize; 2]> {
    // The costs become the digits of one number, each in a base that no round's sum can reach. With
    // 1,000 players and 30 rounds, that takes under 115 of the matching's 127 bits.
    let mut graph = UnGraph::<(), [u32; N]>::default();
    let nodes: Vec<_> = (0..places).map(|_| graph.add_node(())).collect();
    let mut bases = [1; N];
    for lower in 0..places {
        let mut most = [0; N];
        for upper in 0..lower {
            let costs = costs_of(upper, lower);
            most = std::array::from_fn(|at| most[at].max(costs[at]));
            graph.add_edge(nodes[upper], nodes[lower], costs);
        }
        bases = std::array::from_fn(|at| bases[at] + i128::from(most[at]));
    }
    let weight_of = |costs: &[u32; N]| {
        let digits = costs.iter().zip(bases);
        digits.fold(0, |weight, (&cost, base)| weight * base - i128::from(cost))
    };
    let Ok(matching) = max_weight_matching(
        &graph,
        true,
        |edge| Ok::<_, Infallible>(weight_of(edge.weight())),
        false,
    );
    // The matching is always the same, but it comes as a hash set, in any order.
    let ascending = |(one, other): (usize, usize)| [one.min(other), one.max(other)];
    let mut pairs: Vec<[usize; 2]> = matching.into_iter().map(ascending).collect();
    pairs.sort_unstable();
    pairs
}
