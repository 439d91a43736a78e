//! The games that the network learns from.

use serde::Deserialize;

use crate::engine::Evaluator;
use crate::engine::learn::{self, SelfPlaySettings, Workload};
use crate::hex::Size;

#[derive(Debug, Deserialize, PartialEq)]
struct Game {
    size: usize,
    lessons: Vec<Position>,
    ending: String,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Position {
    cells: String,
    value: f32,
    shares: Vec<(usize, u32)>,
}

fn usual() -> SelfPlaySettings {
    SelfPlaySettings {
        greed: 16.0,
        light_moves: 0.0,
        even_starts: 0.0,
        early_stops: 0.0,
        horizon: 0.0,
    }
}

fn play(games: usize, sides: &[usize], threads: usize, settings: SelfPlaySettings) -> Vec<Game> {
    let sizes: Vec<Size> = sides.iter().map(|&side| Size::new(side).unwrap()).collect();
    let workload = Workload {
        games,
        simulations: 24,
        threads,
        seed: 1,
    };
    let text = learn::games(&workload, &sizes, Evaluator::default(), settings, &|| {});
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn it_is_repeatable_and_teaches_only_free_cells() {
    let settings = SelfPlaySettings {
        light_moves: 0.5,
        even_starts: 0.5,
        early_stops: 0.5,
        ..usual()
    };
    let games = play(4, &[7, 8], 2, settings);
    assert_eq!(games, play(4, &[7, 8], 1, settings));
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| game.size)),
        [7, 8, 7, 8]
    );
    let positions: Vec<&Position> = games.iter().flat_map(|game| &game.lessons).collect();
    assert!(positions.len() > 10);
    for position in positions {
        let total: u32 = position.shares.iter().map(|it| it.1).sum();
        let is_lost = total == 0 && position.value == 0.0;
        assert!((0.0..=1.0).contains(&position.value), "{position:?}");
        assert!(total.abs_diff(1_000) < 30 || is_lost, "{position:?}");
        for &(cell, _) in &position.shares {
            assert_eq!(position.cells.as_bytes()[cell], b'.', "{position:?}");
        }
    }
}

#[test]
fn greed_sharpens_the_priors_that_it_teaches() {
    // Only a game's first position is the same under both.
    let top_shares = |greed: f32| -> u32 {
        let top_share = |game: &Game| game.lessons[0].shares.iter().map(|it| it.1).max().unwrap();
        play(4, &[9], 2, SelfPlaySettings { greed, ..usual() })
            .iter()
            .map(top_share)
            .sum()
    };
    assert!(top_shares(64.0) > top_shares(1.0));
}

#[test]
fn an_early_stop_cuts_the_same_game_short_and_still_has_an_ending() {
    let whole = play(
        6,
        &[8],
        2,
        SelfPlaySettings {
            early_stops: 1e-9,
            ..usual()
        },
    );
    let cut = play(
        6,
        &[8],
        2,
        SelfPlaySettings {
            early_stops: 1.0 - 1e-9,
            ..usual()
        },
    );
    let length = |games: &[Game]| games.iter().map(|game| game.lessons.len()).sum::<usize>();
    assert!(length(&cut) < length(&whole));
    for (cut, whole) in cut.iter().zip(&whole) {
        assert!(
            cut.lessons
                .iter()
                .zip(&whole.lessons)
                .all(|(a, b)| a.cells == b.cells)
        );
        let free = |cells: &str| cells.matches('.').count();
        assert!(
            cut.lessons
                .iter()
                .all(|it| free(&cut.ending) < free(&it.cells))
        );
    }
}

#[test]
fn a_far_horizon_moves_the_first_values_of_the_same_games_towards_their_results() {
    let [near, far] =
        [0.0, 1.0].map(|horizon| play(8, &[9], 2, SelfPlaySettings { horizon, ..usual() }));
    let endings = |games: &[Game]| Vec::from_iter(games.iter().map(|game| game.ending.clone()));
    assert_eq!(endings(&near), endings(&far));
    let miss = |game: &Game| {
        let [first, last] = [0, game.lessons.len() - 1].map(|at| game.lessons[at].value);
        let same_side_moves = game.lessons.len() % 2 == 1;
        (first - if same_side_moves { last } else { 1.0 - last }).abs()
    };
    assert!(far.iter().map(miss).sum::<f32>() < near.iter().map(miss).sum());
}

#[test]
fn even_starts_are_nearer_to_even() {
    let lead = |even_starts: f64| -> f32 {
        let settings = SelfPlaySettings {
            even_starts,
            light_moves: 1.0,
            early_stops: 1.0,
            ..usual()
        };
        let lead = |game: &Game| {
            game.lessons
                .first()
                .map_or(0.5, |it| (it.value - 0.5).abs())
        };
        play(16, &[8], 2, settings).iter().map(lead).sum()
    };
    assert!(lead(1.0) < lead(0.0));
}
