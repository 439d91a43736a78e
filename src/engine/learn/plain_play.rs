//! A game of the engine against itself, as lessons for the weights.

use rand::prelude::*;

use crate::engine::features::{MoveFeatures, PositionFeatures};
use crate::engine::judge::{Judge, Verdict};
use crate::engine::search::{Effort, Finding, PLAYOUT_ROUNDS, Search};
use crate::engine::shape::{Shape, Stones};
use crate::engine::solver::Solver;
use crate::engine::weights::Weights;
use crate::hex::{Board, Color, Size};

/// Enough for 13x13.
const W: usize = 3;
/// More than in a match, so that the search can overrule the priors that it is to teach.
const EXPLORATION: f32 = 1.2;
/// How often a move is drawn from the priors. A search meets what follows a plausible mistake, so lessons must too.
const SLIPS: f64 = 0.25;
/// How much of the next position's value goes into a position's own, beside what its search found.
const HINDSIGHT: f32 = 0.7;

pub struct Lesson {
    pub position: PositionFeatures,
    /// The winning chance of the side to move.
    pub value: f32,
    /// Each move with its share of the search; none in a lost position.
    pub moves: Vec<(MoveFeatures, f32)>,
}

/// It starts with a few random stones, and ends when connections decide it.
pub fn game(size: Size, simulations: u64, mut rng: SmallRng) -> Vec<Lesson> {
    let shape = Shape::<W>::new(size);
    let judge = &mut Judge::new(&shape, crate::engine::Guide::Plain, rng.random());
    let (mut stones, mut last) = (Stones::new(&Board::new(size), Color::Black), None);
    for _ in 0..rng.random_range(1..=4) {
        last = shape.free(&stones).iter().choose(&mut rng);
        stones = last.map_or(stones, |cell| stones.after(cell));
    }
    let effort = Effort {
        exploration: EXPLORATION,
        ..Effort::of(simulations)
    };
    let (mut lessons, mut since_slip) = (Vec::new(), 0);
    while let Verdict::Open(estimate) = judge.judge(&stones, last, 1) {
        stones = *estimate.must_play.stones();
        let (value, visits, best) =
            match Search::new(judge, stones, last, effort).run(judge, &mut Solver::new()) {
                Finding::Proved(proof) => {
                    let visits = proof.key.map(|key| (key, 1)).into_iter().collect();
                    (
                        f32::from(proof.mover_wins),
                        visits,
                        proof.key.unwrap_or(estimate.moves[0].0),
                    )
                }
                Finding::Likely {
                    best,
                    value,
                    branches,
                } => {
                    // A first visit is only a look.
                    let visits: Vec<_> = branches
                        .iter()
                        .map(|it| (it.cell.into(), it.visits.saturating_sub(1)))
                        .collect();
                    (value, visits, best)
                }
            };
        let Some(lesson) = lesson(judge, &stones, last, value, &visits) else {
            break;
        };
        lessons.push(lesson);
        let slip = estimate
            .moves
            .choose_weighted(&mut rng, |it| it.1.powf(0.7))
            .ok()
            .filter(|_| rng.random_bool(SLIPS));
        let played = slip.map_or(best, |it| it.0);
        if played != best {
            look_back(&mut lessons[since_slip..]);
            since_slip = lessons.len();
        }
        (stones, last) = (stones.after(played), Some(played));
    }
    look_back(&mut lessons[since_slip..]);
    lessons
}

/// Corrects each value that is not proved by the one after it, along a line of best moves.
fn look_back(lessons: &mut [Lesson]) {
    for at in (1..lessons.len()).rev() {
        let later = 1.0 - lessons[at].value;
        let value = &mut lessons[at - 1].value;
        if *value > 0.0 && *value < 1.0 {
            *value += HINDSIGHT * (later - *value);
        }
    }
}

fn lesson(
    judge: &mut Judge<W>,
    stones: &Stones<W>,
    last: Option<usize>,
    value: f32,
    visits: &[(usize, u32)],
) -> Option<Lesson> {
    let must_play = judge.must_play(stones).ok()?;
    let evidence = judge.evidence(last, &must_play, PLAYOUT_ROUNDS);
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
    Some(Lesson {
        position,
        value,
        moves: shares.collect(),
    })
}
