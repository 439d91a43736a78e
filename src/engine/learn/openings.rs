//! The worth of every first move: how often it wins in quick games, and on small boards its proof.
//!
//! Each move of a game is drawn from the priors. A search would play better, but would follow the same few lines
//! every time, so that its mistakes would not average out.

use rand::prelude::*;

use super::in_parallel;
use crate::engine::for_size;
use crate::engine::judge::{Judge, Verdict};
use crate::engine::opening::{Prospect, TABLE_SIDES};
use crate::engine::shape::{Shape, Stones};
use crate::engine::solver::Solver;
use crate::engine::weights::Weights;
use crate::hex::{Board, Color, Size};

const LARGEST_SOLVED: usize = 7;
/// A first move gets no more games once its score is this many standard deviations from even.
const CLEAR: f32 = 4.0;

/// How many first moves [`openings`] works on. A half turn gives the rest.
pub fn opening_count() -> usize {
    sizes().map(|size| size.area().div_ceil(2)).sum()
}

/// The text of `openings.txt`. `done` is called after each first move.
pub fn openings(most_games: u32, threads: usize, done: &(dyn Fn() + Sync)) -> String {
    let table = |size: Size| {
        let half = in_parallel(size.area().div_ceil(2), threads, |cell| {
            let prospect = for_size!(size, prospect(size, cell, most_games));
            done();
            prospect.to_string()
        });
        let cells: Vec<&str> =
            (0..size.area()).map(|cell| &*half[cell.min(size.area() - 1 - cell)]).collect();
        let rows: Vec<String> = cells.chunks(size.side()).map(|row| row.join(" ")).collect();
        format!("{size}\n{}\n", rows.join("\n"))
    };
    sizes().map(table).collect::<Vec<_>>().join("\n")
}

fn sizes() -> impl Iterator<Item = Size> {
    TABLE_SIDES.into_iter().filter_map(|side| Size::new(side).ok())
}

pub(in crate::engine) fn prospect<const W: usize>(size: Size, cell: usize, most_games: u32) -> Prospect {
    let shape = Shape::<W>::new(size);
    let (judge, mut rng) =
        (&mut Judge::new(&shape, Weights::built_in(), 0), SmallRng::seed_from_u64(cell as u64));
    let stones = Stones::new(&Board::new(size), Color::Black).after(cell);
    let (mut wins, mut games) = (0.0f32, 0.0f32);
    while games < most_games as f32 && (2.0 * wins - games).abs() <= CLEAR * games.sqrt() {
        wins += f32::from(winner(judge, stones, cell, &mut rng) == Color::Black);
        games += 1.0;
    }
    let proof =
        (size.side() <= LARGEST_SOLVED).then(|| Solver::new().solve(judge, &stones, Some(cell), &|_| false));
    Prospect {
        percent: (100.0 * wins / games).round() as u8,
        proved: proof.flatten().map(|it| !it.mover_wins),
    }
}

fn winner<const W: usize>(
    judge: &mut Judge<W>,
    mut stones: Stones<W>,
    mut last: usize,
    rng: &mut SmallRng,
) -> Color {
    loop {
        match judge.judge(&stones, Some(last), 1) {
            Verdict::Proved(proof) if proof.mover_wins => return stones.to_move,
            Verdict::Proved(_) => return stones.to_move.other(),
            Verdict::Open(open) => {
                last = open.moves.choose_weighted(rng, |it| it.1.powf(1.5)).unwrap_or(&open.moves[0]).0;
                stones = open.must_play.stones().after(last);
            }
        }
    }
}
