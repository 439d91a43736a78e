//! Each format with each number of players from 2 to 64, played to its end with drop-outs and void
//! games.

use std::collections::HashSet;
use std::time::Instant;

use rand::prelude::*;

use super::season::OpeningBalance;
use super::*;
use crate::club::PlayerId;
use crate::hex::Seat;

pub(super) fn season_of(format: Format, players: usize) -> Season {
    let plan = EventPlan {
        format,
        rounds: None,
        division_size: 6,
        scores_unplayed_rounds: format == Format::Swiss,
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
    } else if next.is_over && season.has_round_to_come() {
        assert!(present.len() < 2, "a promised round was not played");
    }
}

/// Every way to pair these players, with a bye if their number is odd.
fn all_rounds(players: &[Seed]) -> Vec<Vec<(Seed, Option<Seed>)>> {
    let Some((&first, rest)) = players.split_first() else {
        return vec![Vec::new()];
    };
    let bye = rest.len().is_multiple_of(2).then_some(None);
    let mut rounds = Vec::new();
    for opponent in rest.iter().copied().map(Some).chain(bye) {
        let others = rest.iter().copied().filter(|&it| Some(it) != opponent);
        for mut round in all_rounds(&Vec::from_iter(others)) {
            round.push((first, opponent));
            rounds.push(round);
        }
    }
    rounds
}

/// A function that says what is wrong with a round, in the order of docs/events.md: its rematches,
/// the earlier byes and the points of whoever has the bye, its unfair openings, and its gaps.
fn faults_after(season: &Season) -> impl Fn(&[(Seed, Option<Seed>)]) -> [u32; 5] {
    let (met, byes, points) = (meetings(season), byes(season), season.points());
    let openings = OpeningBalance::so_far(season);
    move |round| {
        let mut faults = [0; 5];
        for &(one, other) in round {
            let Some(other) = other else {
                faults[1] = byes.iter().filter(|&&it| it == one).count() as u32;
                faults[2] = points[one];
                continue;
            };
            let seeds = [one.min(other), one.max(other)];
            faults[0] += met.iter().filter(|&&it| it == seeds).count() as u32;
            faults[3] += u32::from(openings.clash(one, other, 2));
            faults[4] += points[one].abs_diff(points[other]).pow(2);
        }
        faults
    }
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
        if is_calm {
            assert_eq!(repeats(season), 0);
            assert!(opening_surplus(season) <= 2);
            assert_eq!(season.round(), season.rounds());
            assert_eq!(
                HashSet::<Seed>::from_iter(byes(season)).len(),
                byes(season).len()
            );
        }
    });
}

#[test]
fn each_swiss_round_is_as_good_as_the_best_that_brute_force_finds() {
    let mut rng = SmallRng::seed_from_u64(1948);
    let mut rounds_with_rematches = 0;
    for players in (2..=10).cycle().take(90) {
        let mut season = season_of(Format::Swiss, players);
        season.plan.rounds = Some(9);
        loop {
            let next = next_pairings(&season);
            check_pairings(&season, &next);
            assert_eq!(next.pairings, next_pairings(&season).pairings);
            if next.is_over {
                break;
            }
            let chosen = Vec::from_iter(next.pairings.iter().map(|it| (it.first, it.second)));
            let present = Vec::from_iter(next.pairings.iter().flat_map(Pairing::seeds));
            let faults = faults_after(&season);
            let best = all_rounds(&present).iter().map(|it| faults(it)).min();
            assert_eq!(Some(faults(&chosen)), best, "{season:?}");
            rounds_with_rematches += usize::from(faults(&chosen)[0] > 0);
            drop(faults);
            season.pairings.extend(next.pairings);
            while !playing(&season).is_empty() {
                play_some(&mut season, &mut rng, 0.03);
            }
        }
    }
    assert!(rounds_with_rematches > 100);
}

/// Plays a Swiss round for each list of winners. If it has neither player, the better seed wins.
fn swiss_after(players: usize, winners: &[&[Seed]]) -> Season {
    let mut season = season_of(Format::Swiss, players);
    season.plan.rounds = Some(winners.len() as u32 + 1);
    for winners in winners {
        let mut pairings = next_pairings(&season).pairings;
        for pairing in pairings.iter_mut().filter(|it| it.second.is_some()) {
            let winner = pairing
                .seeds()
                .min_by_key(|it| (!winners.contains(it), *it));
            let seat = Seat::BOTH[usize::from(winner != Some(pairing.first))];
            pairing.score = Score::Won(seat);
        }
        season.pairings.extend(pairings);
    }
    season
}

#[test]
fn equal_points_meet_where_pairing_from_the_top_down_would_miss_it() {
    let season = swiss_after(8, &[&[0, 1, 2, 3], &[0, 3, 4, 6]]);
    let points = season.points();
    let pairings = next_pairings(&season).pairings;
    assert_eq!(pairings.len(), 4);
    for pairing in pairings {
        assert_eq!(points[pairing.first], points[pairing.second.unwrap()]);
    }
}

#[test]
fn the_bye_passes_over_a_winner_by_forfeit_and_a_late_entrant() {
    let mut season = swiss_after(4, &[&[]]);
    season.entrants.push(season.entrants[0].clone());
    let bye = |season: &Season| next_pairings(season).pairings.pop().unwrap().first;
    assert_eq!(bye(&season), 3);

    season.entrants[2].has_left = true;
    season.entrants[3].has_left = true;
    assert_eq!(bye(&season), 1);
    season.pairings[1].is_forfeit = true;
    assert_eq!(bye(&season), 0);
}

#[test]
fn unplayed_swiss_rounds_count_in_the_tie_breaks_as_fide_has_it() {
    // Seed 3 loses a game, forfeits the next and leaves. Seed 4 enters for round 2.
    let mut season = season_of(Format::Swiss, 5);
    let won = |round, seeds, is_forfeit| Pairing {
        score: Score::Won(Seat::First),
        is_forfeit,
        ..Pairing::game(round, 0, seeds)
    };
    season.pairings = vec![
        won(1, [0, 2], false),
        won(1, [1, 3], false),
        won(2, [0, 1], false),
        won(2, [4, 3], true),
        Pairing::bye(2, 2, 2),
        won(3, [0, 4], false),
        won(3, [1, 2], false),
    ];
    let shown = |season: &Season| {
        let rows = tie_breaks::tie_breaks(season).into_iter();
        Vec::from_iter(rows.map(|[first, second]| format!("{first} {second}")))
    };
    // The points are 3, 2, 1, 0 and 1, and seed 3 is worth a half to seeds 1 and 4.
    assert_eq!(shown(&season), ["4 4", "4½ 1½", "6 1", "2 0", "4½ ½"]);
    season.plan.scores_unplayed_rounds = false;
    assert_eq!(shown(&season), ["4 4", "4 1", "5 0", "3 0", "3 0"]);

    // Seed 2 has both points, but its bye is worth only a draw in each of the two rounds.
    let mut season = season_of(Format::Swiss, 3);
    season.pairings = vec![
        won(1, [0, 1], false),
        Pairing::bye(1, 1, 2),
        won(2, [2, 0], false),
        Pairing::bye(2, 1, 1),
    ];
    assert_eq!(shown(&season), ["3 1", "2 1", "2 2"]);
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
fn time_the_rounds_of_a_swiss_event_of_1000() {
    let mut rng = SmallRng::seed_from_u64(1942);
    let mut season = season_of(Format::Swiss, 1_000);
    season.plan.rounds = Some(30);
    for round in 1..=season.rounds() {
        let started = Instant::now();
        let pairings = next_pairings(&season).pairings;
        println!("round {round}: {:.0?}", started.elapsed());
        assert_eq!(pairings.len(), 500);
        season.pairings.extend(pairings);
        while !playing(&season).is_empty() {
            play_some(&mut season, &mut rng, 0.0);
        }
    }
    assert_eq!(repeats(&season), 0);
}
