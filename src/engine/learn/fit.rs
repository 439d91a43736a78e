//! Fits the plain model's weights to examples, by gradient descent on cross-entropy.

use rand::prelude::*;

use super::plain_play::{self, Example};
use super::workload::{Workload, in_parallel};
use crate::engine::eval::chance;
use crate::engine::eval::plain::Weights;
use crate::engine::params::plain_training::{
    BATCH, EPOCHS, MOVE_RATE, POSITION_RATE, WEIGHT_DECAY,
};
use crate::hex::Size;

/// The sizes that self-play takes in turn.
const SIDES: [usize; 8] = [11, 9, 11, 7, 11, 8, 11, 13];

/// Plays games with the built-in weights, and fits new ones to what the search found. `played` is
/// called after each game. Returns the text of `weights.txt`, and a line about the fit.
pub fn weights(workload: &Workload, played: &(dyn Fn() + Sync)) -> (String, String) {
    let games = in_parallel(workload.games, workload.threads, |game| {
        let rng = workload.rng(game);
        let examples = Size::new(SIDES[game % SIDES.len()])
            .map(|size| plain_play::game(size, workload.simulations.into(), rng));
        played();
        examples.unwrap_or_default()
    });
    let (held_out, examples) = games.split_at(games.len() / 11);
    let [held_out, examples] =
        [held_out, examples].map(|games| games.iter().flatten().collect::<Vec<_>>());
    let fitted = fit(&examples, workload.seed.into());
    let [before, after] = [Weights::built_in(), &fitted].map(|weights| losses(weights, &held_out));
    let report = format!(
        "{} positions; on {} held out, \
         the move loss went from {:.3} to {:.3} and the value loss from {:.3} to {:.3}",
        examples.len(),
        held_out.len(),
        before.0,
        after.0,
        before.1,
        after.1
    );
    (fitted.to_string(), report)
}

fn fit(examples: &[&Example], seed: u64) -> Weights {
    let mut weights = Weights::zero();
    let mut examples = examples.to_vec();
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut squares = Weights::zero();
    let decay = WEIGHT_DECAY * BATCH as f32 / examples.len() as f32;
    for _ in 0..EPOCHS {
        examples.shuffle(&mut rng);
        for batch in examples.chunks(BATCH) {
            let mut gradient = Weights::zero();
            for example in batch.iter() {
                add_gradient(&mut gradient, &weights, example);
            }
            descend(
                &mut weights.moves,
                &gradient.moves,
                &mut squares.moves,
                MOVE_RATE,
                decay,
            );
            descend(
                &mut weights.position,
                &gradient.position,
                &mut squares.position,
                POSITION_RATE,
                0.0,
            );
        }
    }
    weights
}

fn add_gradient(gradient: &mut Weights, weights: &Weights, example: &Example) {
    let error = chance(weights.odds(&example.position)) - example.value;
    for (gradient, feature) in gradient.position.iter_mut().zip(example.position) {
        *gradient += error * feature;
    }
    let priors = weights.priors(example.moves.iter().map(|it| &it.0));
    for ((features, share), prior) in example.moves.iter().zip(priors) {
        for &at in features.iter() {
            gradient.moves[usize::from(at)] += prior - share;
        }
    }
}

/// A step of AdaGrad.
fn descend(weights: &mut [f32], gradients: &[f32], squares: &mut [f32], rate: f32, decay: f32) {
    for ((weight, gradient), square) in weights.iter_mut().zip(gradients).zip(squares) {
        let gradient = gradient + decay * *weight;
        *square += gradient * gradient;
        *weight -= rate * gradient / (*square + 0.01).sqrt();
    }
}

/// The mean cross-entropy of the priors, and of the winning chances.
fn losses(weights: &Weights, examples: &[&Example]) -> (f32, f32) {
    let mut moves = 0.0;
    let mut values = 0.0;
    for example in examples {
        let priors = weights.priors(example.moves.iter().map(|it| &it.0));
        moves -= example
            .moves
            .iter()
            .zip(priors)
            .map(|(it, prior)| it.1 * prior.ln())
            .sum::<f32>();
        let guess = chance(weights.odds(&example.position)).clamp(1e-6, 1.0 - 1e-6);
        values -= example.value * guess.ln() + (1.0 - example.value) * (1.0 - guess).ln();
    }
    (
        moves / examples.len() as f32,
        values / examples.len() as f32,
    )
}
