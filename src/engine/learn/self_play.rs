//! Games of the engine against itself, as training data for the network.

use rand::prelude::*;

use super::gumbel::{self, GumbelSearch};
use super::samples::{SelfPlayGame, TrainingPosition, board_text};
use super::{Workload, in_parallel};
use crate::engine::board::{Stones, for_size};
use crate::engine::eval::{Evaluator, Judge, Verdict};
use crate::engine::params::self_play::{
    CANDIDATES, DECIDED, DECIDED_MOVES, EVEN_START_TRIES, LIGHT_CANDIDATES, MIN_LAMBDA,
    MISTAKE_RATE, RANDOM_START_RATE,
};
use crate::engine::proof::Proof;
use crate::engine::search::Node;
use crate::hex::{Color, Size};

/// How the games are played. The shares are from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlaySettings {
    /// How strongly the search's values override the priors. See [`GumbelSearch::greed`].
    pub greed: f32,
    /// The share of the moves that get a light search.
    pub light_moves: f64,
    /// The share of the games whose last random stone is chosen to make the position even.
    pub even_starts: f64,
    /// The share of the games that stop once they are as good as decided.
    pub early_stops: f64,
    /// How many later moves correct a position's value, as a share of its free cells.
    pub horizon: f64,
}

/// Plays games on `sizes` in turn, and returns a line of JSON for each. It calls `played` after
/// each game.
pub fn games(
    workload: &Workload,
    sizes: &[Size],
    evaluator: Evaluator,
    settings: SelfPlaySettings,
    played: &(dyn Fn() + Sync),
) -> String {
    let lines = in_parallel(workload.games, workload.threads, |number| {
        let size = sizes[number % sizes.len()];
        let rng = workload.rng(number);
        let line = line(size, workload.simulations, evaluator, settings, rng);
        played();
        line
    });
    lines.concat()
}

/// Plays one game, and gives its line of JSON.
pub(super) fn line(
    size: Size,
    simulations: u32,
    evaluator: Evaluator,
    settings: SelfPlaySettings,
    rng: SmallRng,
) -> String {
    let game = for_size!(size, play(size, simulations, evaluator, settings, rng));
    format!("{}\n", serde_json::json!(game))
}

/// The result of searching one position: its training targets, and the move to play.
struct Turn {
    value: f32,
    policy: Vec<(u16, u16)>,
    played: usize,
    /// The value of the move that was played, if the search tried it.
    expected: Option<f32>,
}

fn play<const W: usize>(
    size: Size,
    simulations: u32,
    evaluator: Evaluator,
    settings: SelfPlaySettings,
    mut rng: SmallRng,
) -> SelfPlayGame {
    let mut judge = Judge::<W>::new(size, evaluator, rng.random());
    let mut stones = random_start(&mut judge, settings.even_starts, &mut rng);
    let stops_early = rng.random_bool(settings.early_stops);
    let mut verdict = judge.judge(&stones);
    let mut search = GumbelSearch::new(judge, stones, verdict.clone(), settings.greed);
    let mut positions = Vec::new();
    let mut corrections = Vec::new();
    while let Verdict::Open(estimate) = &verdict {
        let is_light = rng.random_bool(settings.light_moves);
        let turn = turn(
            &mut search,
            (!is_light).then_some(simulations),
            &estimate.moves,
            &mut rng,
        );
        positions.push(TrainingPosition {
            cells: board_text(size, estimate.must_play.stones()),
            black_moves: stones.to_move == Color::Black,
            value: turn.value,
            policy: turn.policy,
        });
        let free = search.judge.shape.free(estimate.must_play.stones()).len();
        corrections.push(Correction {
            expected: turn.expected,
            lambda: lambda(settings.horizon as f32 * free as f32),
        });
        stones = estimate
            .must_play
            .after(&search.judge.shape, turn.played)
            .stones;
        verdict = search.move_root(stones);
        if stops_early && is_decided(&positions) {
            break;
        }
    }
    let result = match verdict {
        Verdict::Proved(proof) => Some(f32::from(proof.mover_wins)),
        Verdict::Open(_) => None,
    };
    correct_values(&mut positions, &corrections, result);
    let ending = board_text(size, &final_owners(&mut search.judge, stones, verdict));
    SelfPlayGame {
        size: size.side(),
        positions,
        ending,
    }
}

/// A starting position with one random stone, or sometimes up to five. With the probability
/// `even_starts`, the last stone is chosen to make the position even.
pub(super) fn random_start<const W: usize>(
    judge: &mut Judge<W>,
    even_starts: f64,
    rng: &mut SmallRng,
) -> Stones<W> {
    let count = if rng.random_bool(RANDOM_START_RATE) {
        rng.random_range(0..=5)
    } else {
        1
    };
    let is_even = rng.random_bool(even_starts);
    let mut stones = Stones::empty();

    for number in 1..=count {
        let tries = if is_even && number == count {
            EVEN_START_TRIES
        } else {
            1
        };
        let cells = judge.shape.free(&stones).iter().sample(rng, tries);
        let with_lead = |cell| match judge.judge(&stones.after(cell)) {
            Verdict::Open(estimate) => (cell, estimate.odds.abs()),
            Verdict::Proved(_) => (cell, f32::INFINITY),
        };
        let evenest = cells
            .into_iter()
            .map(with_lead)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        stones = evenest.map_or(stones, |(cell, _)| stones.after(cell));
    }
    stones
}

/// Searches the tree's root and picks a move. The search is a light one if `simulations` is `None`
/// or the game is as good as decided.
fn turn<const W: usize>(
    search: &mut GumbelSearch<W>,
    simulations: Option<u32>,
    priors: &[(usize, f32)],
    rng: &mut SmallRng,
) -> Turn {
    let plausible = priors
        .choose_weighted(rng, |it| it.1.sqrt())
        .unwrap_or(&priors[0])
        .0;
    let is_open = matches!(search.tree.root(), Node::Open(open) if !is_lopsided(open.value));
    let chosen = match simulations {
        Some(simulations) if is_open => {
            search.choose(CANDIDATES, gumbel::first_round(simulations), rng)
        }
        _ => search.choose(LIGHT_CANDIDATES, 1, rng),
    };
    match search.tree.root() {
        &Node::Proved(Proof {
            mover_wins, key, ..
        }) => Turn {
            value: f32::from(mover_wins),
            policy: Vec::from_iter(key.map(|key| (key as u16, 1_000))),
            played: key.unwrap_or(plausible),
            expected: None,
        },
        Node::Open(open) => {
            let makes_mistake = rng.random_bool(MISTAKE_RATE);
            let played = chosen.filter(|_| !makes_mistake).unwrap_or(plausible);
            let mut tried = open.branches.iter().filter(|branch| branch.visits > 0);
            let branch = tried.find(|branch| usize::from(branch.cell) == played);
            let (value, policy) = gumbel::improved_policy(open, search.greed);
            Turn {
                value,
                policy,
                played,
                expected: branch.map(|branch| branch.value),
            }
        }
    }
}

fn is_lopsided(value: f32) -> bool {
    value.min(1.0 - value) < DECIDED
}

/// Whether the last few searches all gave the same side next to no chance.
fn is_decided(positions: &[TrainingPosition]) -> bool {
    let black_leads = |it: &TrainingPosition| it.black_moves == (it.value > 0.5);
    positions.last_chunk::<DECIDED_MOVES>().is_some_and(|last| {
        last.iter()
            .all(|it| is_lopsided(it.value) && black_leads(it) == black_leads(&last[0]))
    })
}

/// What [`correct_values`] needs to know about a move: the value that the search expected of it,
/// and how much of the difference to the outcome is passed back.
struct Correction {
    expected: Option<f32>,
    lambda: f32,
}

/// The lambda with which a correction fades over about `moves` moves, but at least `MIN_LAMBDA`.
fn lambda(moves: f32) -> f32 {
    (1.0 - moves.recip()).max(MIN_LAMBDA)
}

/// Applies TD(lambda): each unproved value is corrected by how much better or worse than expected
/// its move turned out. So a deliberate mistake does not lower the value of the position before it.
/// `later` is the value after the last move, if it is known.
fn correct_values(
    positions: &mut [TrainingPosition],
    corrections: &[Correction],
    mut later: Option<f32>,
) {
    for (position, correction) in positions.iter_mut().zip(corrections).rev() {
        if let (Some(expected), Some(later)) = (correction.expected, later) {
            let surprise = 1.0 - later - expected;
            position.value = (position.value + correction.lambda * surprise).clamp(0.0, 1.0);
        }
        later = Some(position.value);
    }
}

/// Finds who owns each cell at the end. It plays the moves with the best priors until connections
/// decide the game, and then gives the winner the carrier of the proof.
fn final_owners<const W: usize>(
    judge: &mut Judge<W>,
    mut stones: Stones<W>,
    mut verdict: Verdict<W>,
) -> Stones<W> {
    loop {
        match verdict {
            Verdict::Open(estimate) => {
                let (cell, _) = estimate.moves[0];
                stones = estimate.must_play.after(&judge.shape, cell).stones;
                verdict = judge.judge(&stones);
            }
            Verdict::Proved(proof) => {
                let mover = stones.to_move;
                stones.add(
                    proof.carrier,
                    if proof.mover_wins {
                        mover
                    } else {
                        mover.other()
                    },
                );
                return stones;
            }
        }
    }
}
