//! Fits the weights to lessons, by gradient descent on cross-entropy.

use rand::prelude::*;

use super::plain_play::Lesson;
use crate::engine::weights::{Weights, chance};

const PASSES: usize = 20;
const BATCH: usize = 64;
const MOVE_RATE: f32 = 0.1;
const POSITION_RATE: f32 = 0.4;
/// A pull towards zero, which keeps a rare pattern from getting an extreme weight.
const DECAY: f32 = 3.0;

pub fn fit(lessons: &[&Lesson], seed: u64) -> Weights {
    let (mut weights, mut lessons) = (Weights::zero(), lessons.to_vec());
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut squares = Weights::zero();
    let decay = DECAY * BATCH as f32 / lessons.len() as f32;
    for _ in 0..PASSES {
        lessons.shuffle(&mut rng);
        for batch in lessons.chunks(BATCH) {
            let mut slope = Weights::zero();
            batch
                .iter()
                .for_each(|lesson| add_slope(&mut slope, &weights, lesson));
            descend(
                &mut weights.moves,
                &slope.moves,
                &mut squares.moves,
                MOVE_RATE,
                decay,
            );
            descend(
                &mut weights.position,
                &slope.position,
                &mut squares.position,
                POSITION_RATE,
                0.0,
            );
        }
    }
    weights
}

fn add_slope(slope: &mut Weights, weights: &Weights, lesson: &Lesson) {
    let error = chance(weights.odds(&lesson.position)) - lesson.value;
    slope
        .position
        .iter_mut()
        .zip(lesson.position)
        .for_each(|(slope, feature)| *slope += error * feature);
    let priors = weights.priors(lesson.moves.iter().map(|it| &it.0));
    for ((features, share), prior) in lesson.moves.iter().zip(priors) {
        features
            .iter()
            .for_each(|&at| slope.moves[usize::from(at)] += prior - share);
    }
}

/// A step of AdaGrad.
fn descend(weights: &mut [f32], slopes: &[f32], squares: &mut [f32], rate: f32, decay: f32) {
    for ((weight, slope), square) in weights.iter_mut().zip(slopes).zip(squares) {
        let slope = slope + decay * *weight;
        *square += slope * slope;
        *weight -= rate * slope / (*square + 0.01).sqrt();
    }
}

/// The mean cross-entropy of the priors, and of the winning chances.
pub fn losses(weights: &Weights, lessons: &[&Lesson]) -> (f32, f32) {
    let (mut moves, mut values) = (0.0, 0.0);
    for lesson in lessons {
        let priors = weights.priors(lesson.moves.iter().map(|it| &it.0));
        moves -= lesson
            .moves
            .iter()
            .zip(priors)
            .map(|(it, prior)| it.1 * prior.ln())
            .sum::<f32>();
        let guess = chance(weights.odds(&lesson.position)).clamp(1e-6, 1.0 - 1e-6);
        values -= lesson.value * guess.ln() + (1.0 - lesson.value) * (1.0 - guess).ln();
    }
    (moves / lessons.len() as f32, values / lessons.len() as f32)
}
