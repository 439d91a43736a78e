//! Makes the table of first moves, with each one's winning chance after a search and, on small
//! boards, its proved result.

use super::in_parallel;
use crate::engine::analysis::calibrated;
use crate::engine::board::{Stones, for_size};
use crate::engine::eval::Evaluator;
use crate::engine::levels::opening::{OpeningValue, TABLE_SIDES};
use crate::engine::search::{Budget, SearchResult, Searcher};
use crate::hex::Size;

const LARGEST_SOLVED: usize = 7;

/// How many first moves [`openings`] searches. The rest follow by rotating the board by 180
/// degrees.
pub fn opening_count() -> usize {
    sizes().map(|size| size.area().div_ceil(2)).sum()
}

/// The text of `openings.txt`. `done` is called after each first move.
pub fn openings(
    simulations: u64,
    threads: usize,
    evaluator: Evaluator,
    done: &(dyn Fn() + Sync),
) -> String {
    let table = |size: Size| {
        let half = in_parallel(size.area().div_ceil(2), threads, |cell| {
            let opening_value = for_size!(size, opening_value(size, cell, simulations, evaluator));
            done();
            opening_value.to_string()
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
    TABLE_SIDES.filter_map(|side| Size::new(side).ok())
}

/// Rates one first move. The same move on the board rotated by 180 degrees is worth the same, but
/// the network rates the two some points apart. So each gets half of the `simulations`, and their
/// errors partly cancel.
pub(in crate::engine) fn opening_value<const W: usize>(
    size: Size,
    cell: usize,
    simulations: u64,
    evaluator: Evaluator,
) -> OpeningValue {
    let mut searcher = Searcher::<W>::new(size, evaluator, 0);
    let [value, value_of_image] = [cell, size.area() - 1 - cell]
        .map(|first| openers_value(&mut searcher, first, simulations.div_ceil(2)));
    let stones = Stones::empty().after(cell);
    let proof = (size.side() <= LARGEST_SOLVED).then(|| searcher.solve(stones, Budget::UNLIMITED));
    OpeningValue {
        // Rounded up, so that any move better than even is above 50, and is swapped.
        percent: (100.0 * calibrated(value.midpoint(value_of_image))).ceil() as u8,
        proved: proof.flatten().map(|it| !it.mover_wins),
    }
}

fn openers_value<const W: usize>(searcher: &mut Searcher<W>, cell: usize, simulations: u64) -> f32 {
    let stones = Stones::empty().after(cell);
    let mut search = |work| searcher.search(stones, Budget::of(work));
    let result = match search(simulations) {
        // Use the network's estimate even if the result is proved, because it ranks the losing
        // moves, and the bot opens with those that look best.
        SearchResult::Proved(_) => search(1),
        likely => likely,
    };
    match result {
        SearchResult::Proved(proof) => f32::from(!proof.mover_wins),
        SearchResult::Likely { value, .. } => 1.0 - value,
    }
}
