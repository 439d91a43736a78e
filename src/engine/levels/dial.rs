//! What each step of the dial does for one move.
//!
//! The lowest step and the five with names are pure: each has one method. A step between two of
//! them picks one of the two methods at random for each move, so it never makes a move that neither
//! would make.

use std::time::Duration;

use rand::prelude::*;

use crate::engine::params::levels::{DIAL_SHARES, EXPERT_SIMULATIONS};
use crate::hex::DialStep;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    LocalReply,
    OnePly,
    TwoPly,
    Policy,
    Search {
        simulations: u64,
    },
    /// The tree search and the solver, for the whole of the time allowed.
    Master,
}

const EXPERT: Method = Method::Search {
    simulations: EXPERT_SIMULATIONS,
};

const PURE_STEPS: [(DialStep, Method); 6] = [
    (DialStep::LOWEST, Method::LocalReply),
    (DialStep::BEGINNER, Method::OnePly),
    (DialStep::CASUAL, Method::TwoPly),
    (DialStep::CLUB, Method::Policy),
    (DialStep::EXPERT, EXPERT),
    (DialStep::MASTER, Method::Master),
];

/// How far a step is from the pure step below it to the one above, from 0 to 1. A pure step has 0.
pub fn dial_share(step: DialStep) -> f64 {
    DIAL_SHARES[usize::from(step.number() - 1)]
}

/// Picks the method for one move. `move_time` is the time that `master` takes.
pub fn method(step: DialStep, move_time: Duration, rng: &mut impl Rng) -> Method {
    let above = PURE_STEPS.partition_point(|&(pure, _)| pure <= step);
    let (below, weaker) = PURE_STEPS[above - 1];
    if below == step {
        return weaker;
    }
    match PURE_STEPS[above].1 {
        // Strength grows with the logarithm of the work, and a simulation takes about 1 ms.
        Method::Master => {
            let least = EXPERT_SIMULATIONS as f64;
            let most = least.max(move_time.as_millis() as f64);
            let simulations = (least * (most / least).powf(dial_share(step))) as u64;
            Method::Search { simulations }
        }
        stronger if rng.random_bool(dial_share(step)) => stronger,
        _ => weaker,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shares_rise_from_each_pure_step_to_the_next() {
        for step in DialStep::all() {
            if PURE_STEPS.iter().any(|&(pure, _)| pure == step) {
                assert_eq!(dial_share(step), 0.0, "{step:?}");
            } else {
                assert!(dial_share(step.moved(-1)) < dial_share(step) && dial_share(step) < 1.0);
            }
        }
    }
}
