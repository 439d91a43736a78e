//! A search that goes on from the one before.

use std::time::Duration;

use super::position;
use crate::engine::board::Stones;
use crate::engine::search::{Budget, SearchResult, Searcher};
use crate::engine::{Evaluator, MoveOptions, SearchMemory, choose_with};
use crate::hex::{Board, Color, DialStep, Move};

fn best_and_visits(result: SearchResult<2>) -> (usize, u32) {
    let SearchResult::Likely { best, branches, .. } = result else {
        panic!("an opening is not proved so soon");
    };
    (best, branches.iter().map(|branch| branch.visits).sum())
}

#[test]
fn the_visits_below_the_move_played_are_kept() {
    // The stone on the second row captures two cells, so the tree's positions differ from the
    // board's.
    let board = Board::with(11, "c2", "");
    let stones = Stones::new(&board, Color::White);
    let mut searcher = Searcher::new(board.size(), Evaluator::default(), 1);
    let (best, _) = best_and_visits(searcher.search(stones, Budget::of(300)));
    let next = stones.after(best);
    let (_, kept) = best_and_visits(searcher.continue_search(next, Budget::of(1)));
    assert!(kept >= 20, "{kept}");
    let (_, fresh) = best_and_visits(searcher.search(next, Budget::of(1)));
    assert_eq!(fresh, 0);
}

#[test]
fn one_memory_serves_unrelated_positions_of_any_size() {
    let options = MoveOptions {
        step: DialStep::MASTER,
        move_time: Duration::from_millis(20),
        threads: 1,
        seed: 1,
        evaluator: Evaluator::default(),
    };
    let mut memory = SearchMemory::default();
    for (side, black) in [
        (11, "k11 f6"),
        (11, "a2"),
        (9, "e5"),
        (13, "m13"),
        (5, "c3"),
    ] {
        let board = Board::with(side, black, "");
        for color in [Color::White, Color::Black] {
            let chosen = choose_with(&mut memory, &position(&board, color), options);
            assert!(matches!(chosen, Some(Move::Place(cell)) if board.is_free(cell)));
        }
    }
}
