//! A game of the engine against itself, as examples for the weights.

use rand::prelude::*;

use crate::engine::board::Stones;
use crate::engine::eval::plain::{MoveFeatures, PositionFeatures, Weights};
use crate::engine::eval::{Evaluator, Judge, Verdict};
use crate::engine::params::plain_training::{EXPLORATION, LAMBDA, MISTAKE_RATE};
use crate::engine::params::playouts::TREE_ROUNDS;
use crate::engine::search::{Budget, SearchResult, Searcher};
use crate::hex::Size;

/// Enough for 13x13.
const W: usize = 3;

pub struct Example {
    pub position: PositionFeatures,
    /// The winning chance of the side to move.
    pub value: f32,
    /// Each move with its share of the search; none in a lost position.
    pub moves: Vec<(MoveFeatures, f32)>,
}

/// It starts with a few random stones, and ends when connections decide it.
pub fn game(size: Size, simulations: u64, mut rng: SmallRng) -> Vec<Example> {
    let mut searcher = Searcher::<W>::new(size, Evaluator::Plain, rng.random());
    let mut stones = Stones::empty();
    let mut last = None;
    for _ in 0..rng.random_range(1..=4) {
        last = searcher.judge.shape.free(&stones).iter().choose(&mut rng);
        stones = last.map_or(stones, |cell| stones.after(cell));
    }
    let budget = Budget {
        exploration: EXPLORATION,
        ..Budget::of(simulations)
    };
    let mut examples = Vec::new();
    let mut since_mistake = 0;
    while let Verdict::Open(estimate) = searcher.judge.judge(&stones, last, 1) {
        stones = *estimate.must_play.stones();
        let (value, visits, best) = targets(searcher.search(stones, last, budget));
        let best = best.unwrap_or(estimate.moves[0].0);
        let Some(example) = example(&mut searcher.judge, &stones, last, value, &visits) else {
            break;
        };
        examples.push(example);
        let mistake = estimate
            .moves
            .choose_weighted(&mut rng, |it| it.1.powf(0.7))
            .ok()
            .filter(|_| rng.random_bool(MISTAKE_RATE));
        let played = mistake.map_or(best, |it| it.0);
        if played != best {
            correct_values(&mut examples[since_mistake..]);
            since_mistake = examples.len();
        }
        stones = stones.after(played);
        last = Some(played);
    }
    correct_values(&mut examples[since_mistake..]);
    examples
}

/// The value, each move's visits, and the best move unless all are alike.
fn targets(result: SearchResult<W>) -> (f32, Vec<(usize, u32)>, Option<usize>) {
    match result {
        SearchResult::Proved(proof) => {
            let visits = Vec::from_iter(proof.key.map(|key| (key, 1)));
            (f32::from(proof.mover_wins), visits, proof.key)
        }
        SearchResult::Likely {
            best,
            value,
            branches,
        } => {
            // Any move with a fair prior gets one visit, so the first says nothing of its worth.
            let visits = branches
                .iter()
                .map(|it| (it.cell.into(), it.visits.saturating_sub(1)));
            (value, visits.collect(), Some(best))
        }
    }
}

/// Corrects each value that is not proved by the one after it, along a line of best moves.
fn correct_values(examples: &mut [Example]) {
    for at in (1..examples.len()).rev() {
        let later = 1.0 - examples[at].value;
        let value = &mut examples[at - 1].value;
        if *value > 0.0 && *value < 1.0 {
            *value += LAMBDA * (later - *value);
        }
    }
}

fn example(
    judge: &mut Judge<W>,
    stones: &Stones<W>,
    last: Option<usize>,
    value: f32,
    visits: &[(usize, u32)],
) -> Option<Example> {
    let must_play = judge.must_play(stones).ok()?;
    let evidence = judge.evidence(last, &must_play, TREE_ROUNDS);
    let moves = evidence.moves();
    let position = evidence.position(&Weights::built_in().rated(&moves));
    let visits_of = |cell| {
        visits
            .iter()
            .find(|it| it.0 == cell)
            .map_or(0.0, |it| it.1 as f32)
    };
    let total: f32 = moves.iter().map(|it| visits_of(it.0)).sum();
    let shares = moves
        .into_iter()
        .filter(|_| total > 0.0)
        .map(|(cell, features)| (features, visits_of(cell) / total));
    Some(Example {
        position,
        value,
        moves: shares.collect(),
    })
}
