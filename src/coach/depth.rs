//! Measures how many of a far deeper review's turning points an ordinary one finds. The method and
//! the figures are in `docs/engine.md`.

use std::time::Duration;

use super::tests::far_off;
use super::{Analyst, Review};
use crate::engine::{self, Evaluator, MoveOptions, Position};
use crate::hex::{DialStep, Game, Rules, Size};
use crate::record::Record;

/// The default of `positions` in the config's `[coach]`.
const WORK: u64 = 10_000;
/// The size of each game's board. A game on 19x19 takes several times as long to measure.
const SIDES: [usize; 4] = [11, 19, 11, 11];

/// A game that one of the steps from 12 to 14 plays against itself.
fn bots_game(side: usize, number: u64) -> Record {
    let mut game = Game::new(Rules::standard(Size::new(side).unwrap()));
    while let Some(position) = Position::of(&game) {
        let options = MoveOptions {
            step: DialStep::new(12 + (number % 3) as u8).unwrap(),
            move_time: Duration::from_secs(60),
            threads: 1,
            seed: 1_000 * number + game.moves().len() as u64,
            evaluator: Evaluator::default(),
        };
        game.play(engine::choose(&position, options).unwrap())
            .unwrap();
    }
    Record::of(&game, [None, None])
}

/// This thread's processor time, as Linux counts it.
fn seconds_used() -> f64 {
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    counts.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}

/// The numbers of both sides' turning points, and the time taken to find them.
fn review(record: &Record, analyst: &Analyst, work: u64) -> (Vec<usize>, f64) {
    let start = seconds_used();
    let review = Review::of(record, None, None, analyst.effort(work, far_off()));
    let numbers = review.turning_points.iter().map(|point| point.number);
    (numbers.collect(), seconds_used() - start)
}

#[test]
#[ignore = "takes half an hour in a release build"]
fn share_of_turning_points_found() {
    for (side, number) in SIDES.into_iter().zip(1..) {
        let record = bots_game(side, number);
        let first = Analyst::default();
        let ordinary = review(&record, &first, WORK);
        let mut second = Analyst::new(None, &first.to_store());
        second.is_reconsidering = true;
        let deeper = review(&record, &second, 30 * WORK);
        let (truth, seconds) = review(&record, &Analyst::default(), 100 * WORK);
        let moves = record.moves().count();
        println!("game {number}, {side}x{side}, {moves} moves: {truth:?} in {seconds:.1} s");
        for (name, (points, seconds)) in [("review", ordinary), ("deeper", deeper)] {
            let found = truth.iter().filter(|it| points.contains(it)).count();
            println!(
                "  {name} finds {found} of {}: {points:?} in {seconds:.1} s",
                truth.len()
            );
        }
    }
}
