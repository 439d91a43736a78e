//! Each format with each number of players from 2 to 64, played to its end with drop-outs and void
//! games.

use std::collections::HashSet;
use std::time::Instant;

use rand::prelude::*;

use super::*;
use crate::club::PlayerId;
use crate::hex::Seat;

pub(super) fn season_of(format: Format, players: usize) -> Season {
    let plan = EventPlan {
        format,
        rounds: None,
        division_size: 6,
    };
    seeded(plan, (0..players as i64).map(PlayerId).collect())
}

fn seeded(plan: EventPlan, order: Vec<PlayerId>) -> Season {
    let entrant = |(&player, division)| Entrant {
        player,
        name: String::new(),
        division,
        has_left: false,
        is_annulled: false,
    };
    let entrants = order.iter().zip(divisions(plan, order.len())).map(entrant);
    Season {
        plan,
        number: 1,
        entrants: entrants.collect(),
        pairings: Vec::new(),
    }
}

fn playing(season: &Season) -> Vec<usize> {
    let all = 0..season.pairings.len();
    all.filter(|&at| season.pairings[at].score == Score::Playing)
        .collect()
}

/// Ends some of the games in progress. `trouble` is the chance of a void game, and of a drop-out.
fn play_some(season: &mut Season, rng: &mut SmallRng, trouble: f64) {
    let mut games = playing(season);
    games.shuffle(rng);
    games.truncate(rng.random_range(1..=games.len()));
    for at in games {
        let winner = *Seat::BOTH.choose(rng).unwrap();
        season.pairings[at].score = if rng.random_bool(trouble) {
            Score::Void
        } else {
            Score::Won(winner)
        };
    }
    if rng.random_bool(trouble) {
        season.entrants.choose_mut(rng).unwrap().has_left = true;
    }
}

fn play_out(season: &mut Season, rng: &mut SmallRng, trouble: f64) {
    for _ in 0..1_000 {
        let next = next_pairings(season);
        check_pairings(season, &next);
        season.pairings.extend(next.pairings);
        assert_eq!(
            next.is_over,
            playing(season).is_empty(),
            "it is stuck, or has ended early"
        );
        if next.is_over {
            return;
        }
        play_some(season, rng, trouble);
    }
    panic!("it does not end");
}

fn check_pairings(season: &Season, next: &NextPairings) {
    let paired: Vec<Seed> = next.pairings.iter().flat_map(Pairing::seeds).collect();
    assert!(paired.iter().all(|&seed| !season.entrants[seed].has_left));
    if season.plan.format != Format::Swiss {
        return;
    }
    let mut present: Vec<Seed> = (0..season.entrants.len()).collect();
    present.retain(|&seed| !season.entrants[seed].has_left);
    if !paired.is_empty() {
        assert!(playing(season).is_empty());
        assert_eq!(paired.len(), present.len());
        assert_eq!(
            HashSet::<Seed>::from_iter(paired),
            HashSet::from_iter(present)
        );
    } else if next.is_over && season.round() < season.rounds() && present.len() > 1 {
        assert!(
            !can_pair(&meetings(season), &present, present.len() % 2 == 1),
            "a pairing was missed"
        );
    }
}

/// Whether the players can all get a new opponent, found by brute force.
fn can_pair(met: &[[Seed; 2]], players: &[Seed], has_bye: bool) -> bool {
    let Some((&first, rest)) = players.split_first() else {
        return true;
    };
    let works_with = |&other: &Seed| {
        let others: Vec<Seed> = rest.iter().copied().filter(|&it| it != other).collect();
        !met.contains(&[first, other]) && can_pair(met, &others, has_bye)
    };
    (has_bye && can_pair(met, rest, false)) || rest.iter().any(works_with)
}

/// The two seeds of each game, the better one first.
fn meetings(season: &Season) -> Vec<[Seed; 2]> {
    let seeds = |it: &Pairing| {
        it.second
            .map(|second| [it.first.min(second), it.first.max(second)])
    };
    season.pairings.iter().filter_map(seeds).collect()
}

fn repeats(season: &Season) -> usize {
    let meetings = meetings(season);
    meetings.len() - HashSet::<&[Seed; 2]>::from_iter(&meetings).len()
}

/// The largest difference between the games that a player has opened and those that they have not.
fn opening_surplus(season: &Season) -> usize {
    let surplus = |(seed, pairings): (Seed, &Vec<&Pairing>)| {
        let games = pairings.iter().filter(|it| it.second.is_some());
        let opened = games.clone().filter(|it| it.first == seed).count();
        (2 * opened).abs_diff(games.count())
    };
    season
        .pairings_by_seed()
        .iter()
        .enumerate()
        .map(surplus)
        .max()
        .unwrap()
}

fn byes(season: &Season) -> Vec<Seed> {
    let byes = season.pairings.iter().filter(|it| it.score == Score::Bye);
    byes.map(|it| it.first).collect()
}

/// Calls `check` at the end of each event, with whether that went without trouble.
fn for_each_field(format: Format, check: impl Fn(&Season, bool)) {
    let mut rng = SmallRng::seed_from_u64(1942);
    for players in 2..=64 {
        for trouble in [0.0, 0.15] {
            let mut season = season_of(format, players);
            play_out(&mut season, &mut rng, trouble);
            assert_eq!(standings(&season).len(), players);
            check(&season, trouble == 0.0);
        }
    }
}

#[test]
fn in_a_round_robin_all_meet_once_and_open_half_their_games() {
    for_each_field(Format::RoundRobin, |season, _| {
        let players = season.entrants.len();
        assert_eq!(season.pairings.len(), players * (players - 1) / 2);
        assert_eq!(repeats(season), 0);
        assert!(opening_surplus(season) <= 1);
    });
}

#[test]
fn in_a_double_round_robin_each_opens_once_against_each() {
    for_each_field(Format::DoubleRoundRobin, |season, _| {
        let players = season.entrants.len();
        let games: HashSet<_> = season
            .pairings
            .iter()
            .map(|it| (it.first, it.second))
            .collect();
        assert_eq!(
            [games.len(), season.pairings.len()],
            [players * (players - 1); 2]
        );
    });
}

#[test]
fn a_swiss_event_repeats_no_pairing_and_no_bye() {
    for_each_field(Format::Swiss, |season, is_calm| {
        assert_eq!(repeats(season), 0);
        assert!(opening_surplus(season) <= 2);
        if is_calm {
            assert_eq!(season.round(), season.rounds());
            assert_eq!(
                HashSet::<Seed>::from_iter(byes(season)).len(),
                byes(season).len()
            );
        }
    });
}

#[test]
fn a_long_swiss_event_goes_on_for_as_long_as_any_full_pairing_exists() {
    let mut rng = SmallRng::seed_from_u64(1948);
    let mut cut_short = 0;
    for players in (2..=12).cycle().take(110) {
        let mut season = season_of(Format::Swiss, players);
        season.plan.rounds = Some(20);
        play_out(&mut season, &mut rng, 0.05);
        assert_eq!(repeats(&season), 0);
        cut_short += usize::from(season.round() < season.rounds());
    }
    assert!(
        cut_short > 10,
        "too few endings were checked by brute force"
    );
}

#[test]
fn a_swiss_event_starts_with_half_against_half_and_then_pairs_equal_points() {
    let mut season = season_of(Format::Swiss, 8);
    season.pairings = next_pairings(&season).pairings;
    assert_eq!(meetings(&season), [[0, 4], [1, 5], [2, 6], [3, 7]]);
    for pairing in &mut season.pairings {
        pairing.score = Score::Won(Seat::First);
    }
    let points = season.points();
    for pairing in next_pairings(&season).pairings {
        assert_eq!(points[pairing.first], points[pairing.second.unwrap()]);
    }
}

#[test]
fn a_knockout_gives_its_byes_to_the_best_seeds_and_has_one_champion() {
    for_each_field(Format::Knockout, |season, is_calm| {
        let players = season.entrants.len();
        let losers = season
            .pairings
            .iter()
            .filter_map(|it| it.opponent_of(it.winner()?));
        let losers: Vec<Seed> = losers.collect();
        assert_eq!(HashSet::<&Seed>::from_iter(&losers).len(), losers.len());
        let left_in = standings(season).iter().filter(|it| !it.is_out).count();
        assert!(left_in <= 1);
        if is_calm {
            assert_eq!([losers.len(), left_in], [players - 1, 1]);
            let mut byes = byes(season);
            byes.sort();
            assert!(
                byes.into_iter()
                    .eq(0..players.next_power_of_two() - players)
            );
        }
    });
}

#[test]
fn a_knockout_match_waits_for_its_own_two_players_only_and_then_stands() {
    let mut season = season_of(Format::Knockout, 8);
    season.pairings = next_pairings(&season).pairings;
    assert_eq!(meetings(&season), [[0, 7], [3, 4], [1, 6], [2, 5]]);
    season.pairings[0].score = Score::Won(Seat::First);
    assert_eq!(next_pairings(&season).pairings, []);
    season.pairings[1].score = Score::Won(Seat::Second);
    season.pairings.extend(next_pairings(&season).pairings);
    assert_eq!(meetings(&season)[4..], [[0, 3]]);

    season.pairings[0].score = Score::Won(Seat::Second);
    assert_eq!(next_pairings(&season).pairings, []);
    assert!(
        standings(&season)
            .iter()
            .any(|it| it.seed == 7 && it.is_out)
    );
}

#[test]
fn a_league_plays_within_divisions_and_moves_the_top_up_and_the_bottom_down() {
    for_each_field(Format::League, |season, is_calm| {
        let division_of = |seed: Seed| season.entrants[seed].division;
        assert!(
            meetings(season)
                .iter()
                .all(|&[a, b]| division_of(a) == division_of(b))
        );
        let sizes = season
            .entrants
            .chunk_by(|a, b| a.division == b.division)
            .map(<[_]>::len);
        assert_eq!(
            season.pairings.len(),
            sizes.clone().map(|it| it * (it - 1) / 2).sum::<usize>()
        );
        assert!(season.divisions() == 1 || sizes.clone().all(|size| (3..=8).contains(&size)));
        assert!(opening_surplus(season) <= 1);

        let movements = Movement::of_each(season);
        let next = seeded(season.plan, next_order(season));
        for entrant in &next.entrants {
            let seed = season.seed_of(entrant.player).unwrap();
            let earned = movements[seed].division_after(division_of(seed));
            assert!(entrant.division == earned || !is_calm && entrant.division < earned);
        }
        let promoted = movements.iter().filter(|&&it| it == Movement::Up).count();
        assert!(!is_calm || promoted as u32 == 2 * (season.divisions() - 1));
    });
}

/// Run with `--nocapture` to see the times.
#[test]
#[ignore = "a measurement"]
fn time_the_rounds_of_a_swiss_event_of_500() {
    let mut rng = SmallRng::seed_from_u64(1942);
    let mut season = season_of(Format::Swiss, 500);
    season.plan.rounds = Some(15);
    for round in 1..=season.rounds() {
        let started = Instant::now();
        let pairings = next_pairings(&season).pairings;
        println!("round {round}: {:.0?}", started.elapsed());
        assert_eq!(pairings.len(), 250);
        season.pairings.extend(pairings);
        while !playing(&season).is_empty() {
            play_some(&mut season, &mut rng, 0.0);
        }
    }
    assert_eq!(repeats(&season), 0);
}
