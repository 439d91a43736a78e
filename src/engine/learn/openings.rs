//! The worth of every first move: its value after a search, and on small boards its proof.

use super::in_parallel;
use crate::engine::for_size;
use crate::engine::guide::Guide;
use crate::engine::judge::Judge;
use crate::engine::opening::{Prospect, TABLE_SIDES};
use crate::engine::search::{Effort, Finding, Search};
use crate::engine::shape::{Shape, Stones};
use crate::engine::solver::Solver;
use crate::hex::{Board, Color, Size};

const LARGEST_SOLVED: usize = 7;

/// How many first moves [`openings`] works on. A half turn gives the rest.
pub fn opening_count() -> usize {
    sizes().map(|size| size.area().div_ceil(2)).sum()
}

/// The text of `openings.txt`. `done` is called after each first move.
pub fn openings(simulations: u64, threads: usize, done: &(dyn Fn() + Sync)) -> String {
    let table = |size: Size| {
        let half = in_parallel(size.area().div_ceil(2), threads, |cell| {
            let prospect = for_size!(size, prospect(size, cell, simulations));
            done();
            prospect.to_string()
        });
        let cells: Vec<&str> = (0..size.area())
            .map(|cell| &*half[cell.min(size.area() - 1 - cell)])
            .collect();
        let rows: Vec<String> = cells.chunks(size.side()).map(|row| row.join(" ")).collect();
        format!("{size}\n{}\n", rows.join("\n"))
    };
    sizes().map(table).collect::<Vec<_>>().join("\n")
}

fn sizes() -> impl Iterator<Item = Size> {
    TABLE_SIDES
        .into_iter()
        .filter_map(|side| Size::new(side).ok())
}

pub(in crate::engine) fn prospect<const W: usize>(
    size: Size,
    cell: usize,
    simulations: u64,
) -> Prospect {
    let shape = Shape::<W>::new(size);
    let (judge, solver) = (
        &mut Judge::new(&shape, Guide::default(), 0),
        &mut Solver::new(),
    );
    let stones = Stones::new(&Board::new(size), Color::Black).after(cell);
    let mut search =
        |work| Search::new(judge, stones, Some(cell), Effort::of(work)).run(judge, solver);
    let finding = match search(simulations) {
        // Of the moves that lose, the one that looks best is the one to offer.
        Finding::Proved(_) => search(1),
        likely => likely,
    };
    let reply_wins = match finding {
        Finding::Proved(proof) => f32::from(proof.mover_wins),
        Finding::Likely { value, .. } => value,
    };
    let proof = (size.side() <= LARGEST_SOLVED)
        .then(|| solver.solve(judge, &stones, Some(cell), &|_| false));
    Prospect {
        percent: (100.0 * (1.0 - reply_wins)).round() as u8,
        proved: proof.flatten().map(|it| !it.mover_wins),
    }
}
