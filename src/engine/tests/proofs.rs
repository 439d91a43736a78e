//! Everything that the engine proves, against a search of every line.

use std::collections::HashMap;
use std::time::Duration;

use proptest::prelude::*;
use rand::prelude::*;

use super::position;
use crate::engine::board::{Bits, COLORS, Shape, Stones};
use crate::engine::eval::{Evaluator, Judge, Verdict};
use crate::engine::proof::{Connections, Filled, Proof, inferior, regions};
use crate::engine::search::{Budget, SearchResult, Searcher};
use crate::engine::{Solution, solve};
use crate::hex::{Board, Cell, Color, Size};

const FOREVER: Duration = Duration::from_secs(3_600);

/// Whether the side to move wins. It knows only the rules, and plays on until the board is full.
fn wins(board: &Board, to_move: Color) -> bool {
    fn play(
        board: &mut Board,
        free: &[Cell],
        color: Color,
        key: u64,
        known: &mut HashMap<u64, bool>,
    ) -> bool {
        if let Some(&wins) = known.get(&key) {
            return wins;
        }
        let left: Vec<usize> = (0..free.len())
            .filter(|&at| key >> (2 * at) & 3 == 0)
            .collect();
        let wins = left.is_empty() && board.winning_chain(color).is_some()
            || left.into_iter().any(|at| {
                board.set(free[at], Some(color));
                !play(
                    board,
                    free,
                    color.other(),
                    key | 1 << (2 * at + color as usize),
                    known,
                )
            });
        known.insert(key, wins);
        wins
    }
    play(
        &mut board.clone(),
        &board.free_cells().collect::<Vec<_>>(),
        to_move,
        0,
        &mut HashMap::new(),
    )
}

fn with(board: &Board, cells: impl IntoIterator<Item = Cell>, color: Color) -> Board {
    let mut board = board.clone();
    for cell in cells.into_iter() {
        board.set(cell, Some(color));
    }
    board
}

fn cells<const W: usize>(size: Size, bits: Bits<W>) -> impl Iterator<Item = Cell> {
    bits.iter().map(move |index| size.cell_at(index))
}

/// Each stone goes to the side that is further from a chain, since a lopsided position would test
/// little.
fn close_game(side: usize, free: usize, seed: u64) -> (Board, Color) {
    let size = Size::new(side).unwrap();
    let mut rng = SmallRng::seed_from_u64(seed);
    let shape = Shape::<2>::new(size);
    let mut board = Board::new(size);
    let mut order: Vec<Cell> = size.cells().collect();
    order.shuffle(&mut rng);
    for &cell in order.iter().skip(free) {
        let lead = |&color: &Color| {
            let stones = Stones::new(&with(&board, [cell], color), color);
            let [black, white] = COLORS.map(|color| shape.stones_needed(&stones, color));
            (black.min(white) == 0, black.abs_diff(white), rng.next_u32())
        };
        board.set(cell, COLORS.into_iter().min_by_key(lead));
    }
    (board, COLORS[seed as usize % 2])
}

fn small_games() -> impl Strategy<Value = (Board, Color)> {
    (2..=6usize, 8..=11usize, any::<u64>())
        .prop_map(|(side, free, seed)| close_game(side, free, seed))
}

fn board_of(size: Size, stones: &Stones<1>) -> Board {
    COLORS.into_iter().fold(Board::new(size), |board, color| {
        with(&board, cells(size, stones.of(color)), color)
    })
}

fn filled(shape: &Shape<1>, board: &Board, to_move: Color) -> (Stones<1>, Board) {
    let stones = Filled::new(shape, Stones::new(board, to_move)).stones;
    (stones, board_of(shape.size, &stones))
}

/// The result must stand even if the loser gets every cell outside the carrier.
fn check(board: &Board, to_move: Color, proof: &Proof<1>) {
    let size = board.size();
    let loser = if proof.mover_wins {
        to_move.other()
    } else {
        to_move
    };
    let worst = with(
        board,
        board
            .free_cells()
            .filter(|&cell| !proof.carrier.has(size.index_of(cell))),
        loser,
    );
    assert_eq!(wins(&worst, to_move), proof.mover_wins, "{proof:?}");
    if proof.mover_wins {
        let key = proof.key.map(|key| size.cell_at(key));
        assert!(
            key.is_none_or(|key| worst.is_free(key)) && !wins(&with(&worst, key, to_move), loser),
            "{proof:?}"
        );
    }
}

/// The same game on a larger board, with stones that bring each edge up to it.
fn framed(board: &Board, side: usize, corner: usize) -> Board {
    let small = board.size();
    let mut large = Board::new(Size::new(side).unwrap());
    let inside = |at: usize| at.checked_sub(corner).filter(|&at| at < small.side());
    for cell in large.size().cells() {
        let stone = match (inside(cell.column()), inside(cell.row())) {
            (Some(column), Some(row)) => board.get(small.cell_at(row * small.side() + column)),
            (None, Some(_)) => Some(Color::White),
            (_, None) => Some(Color::Black),
        };
        large.set(cell, stone);
    }
    large
}

fn check_fill(board: &Board, to_move: Color) {
    let shape = Shape::<1>::new(board.size());
    let (stones, full) = filled(&shape, board, to_move);
    let won = wins(board, to_move);
    assert_eq!(wins(&full, to_move), won);
    let moves = shape.free(&stones) - inferior::vulnerable(&shape, &stones);
    let has_win = cells(shape.size, moves).any(|cell| move_wins(&full, cell, to_move));
    assert_eq!(full.winner() == Some(to_move) || has_win, won);
}

fn check_connections(board: &Board, to_move: Color) {
    let size = board.size();
    let mut judge = Judge::new(size, Evaluator::default(), 0);
    match judge.judge(&Stones::new(board, to_move)) {
        Verdict::Proved(proof) => check(board, to_move, &proof),
        Verdict::Open(estimate) => {
            let full = board_of(size, estimate.must_play.stones());
            let mut moves = cells(size, estimate.must_play.moves());
            assert_eq!(
                moves.any(|cell| move_wins(&full, cell, to_move)),
                wins(board, to_move)
            );
        }
    }
}

fn check_solve(board: &Board, to_move: Color, side: usize, corner: usize) {
    let large = framed(board, side, corner % (side - board.size().side() + 1));
    match solve(&position(&large, to_move), FOREVER, Evaluator::default()) {
        Solution::Win(cell) => {
            let mut pairs = large.free_cells().zip(board.free_cells());
            let (_, small) = pairs.find(|it| Some(it.0) == cell).unwrap();
            assert!(move_wins(board, small, to_move));
        }
        other => assert_eq!((other, wins(board, to_move)), (Solution::Loss, false)),
    }
}

/// These are too large for brute force and need real search, so a proof is checked by solving its
/// claim again, on the mirrored board. Small tables make both searches forget as they go.
fn check_both_searches(board: &Board, to_move: Color) {
    let size = board.size();
    let stones = Stones::new(board, to_move);
    let mut searcher =
        Searcher::<1>::new(size, Evaluator::default(), 0).with_memory(1 << 20, 20_000);
    let solved = searcher.solve(stones, Budget::UNLIMITED).unwrap();
    let budget = Budget {
        threads: 2,
        ..Budget::UNLIMITED
    };
    let SearchResult::Proved(searched) = searcher.search(stones, budget) else {
        panic!("an endless search ends in a proof");
    };
    assert_eq!(solved.mover_wins, searched.mover_wins);
    for proof in [solved, searched] {
        let loser = if proof.mover_wins {
            to_move.other()
        } else {
            to_move
        };
        let outside = searcher.judge.shape.free(&stones) - proof.carrier;
        let worst = with(board, cells(size, outside), loser);
        let worst = with(&worst, proof.key.map(|key| size.cell_at(key)), to_move);
        let mut mirrored = Board::new(size);
        for cell in size.cells() {
            mirrored.set(cell.transposed(), worst.get(cell).map(Color::other));
        }
        let again = solve(
            &position(&mirrored, loser.other()),
            FOREVER,
            Evaluator::default(),
        );
        assert_eq!(again, Solution::Loss);
    }
}

fn move_wins(board: &Board, cell: Cell, color: Color) -> bool {
    !wins(&with(board, [cell], color), color.other())
}

proptest! {
    #![proptest_config(crate::seeded_cases(300))]

    #[test]
    fn filling_changes_no_result_and_no_win_needs_a_vulnerable_move(
        (board, to_move) in small_games(),
    ) {
        check_fill(&board, to_move);
    }

    #[test]
    fn connections_prove_only_what_is_true((board, to_move) in small_games()) {
        check_connections(&board, to_move);
    }

    #[test]
    fn solve_gives_the_result_and_a_winning_move_at_every_width(
        (board, to_move) in small_games(),
        side in prop::sample::select(vec![6, 8, 11, 13, 19, 26]),
        corner in 0..26usize,
    ) {
        check_solve(&board, to_move, side, corner);
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(150))]

    #[test]
    fn the_tree_and_the_solver_agree_and_their_carriers_hold(
        side in 5..=7usize,
        free in 20..=36usize,
        seed: u64,
    ) {
        let (board, to_move) = close_game(side, free, seed);
        check_both_searches(&board, to_move);
    }
}

#[test]
fn proofs_that_take_search_hold_against_brute_force() {
    let mut searched = 0;
    for seed in 0..2_000 {
        let (board, to_move) = close_game(4 + seed as usize % 3, 14, seed);
        let mut searcher = Searcher::<1>::new(board.size(), Evaluator::default(), 0);
        let proof = searcher
            .solve(Stones::new(&board, to_move), Budget::UNLIMITED)
            .unwrap();
        if searcher.judge.judged > 1 && proof.carrier.len() <= 12 {
            check(&board, to_move, &proof);
            searched += 1;
        }
    }
    assert!(searched >= 20, "{searched}");
}

#[test]
fn a_solver_that_is_stopped_after_every_position_reaches_the_same_result() {
    let size = Size::new(6).unwrap();
    let searcher = || Searcher::<1>::new(size, Evaluator::default(), 0);
    for cell in 0..size.area() {
        let stones = Stones::empty().after(cell);
        let at_once = searcher().solve(stones, Budget::UNLIMITED);
        let mut stopped = searcher();
        let in_steps = (0..20_000).find_map(|_| {
            let budget = Budget::UNLIMITED.capped(&stopped.judge, 1);
            stopped.solve(stones, budget)
        });
        assert_eq!(in_steps.unwrap().mover_wins, at_once.unwrap().mover_wins);
    }
}

#[test]
fn what_is_not_proved_in_time_is_unknown() {
    assert_eq!(
        solve(
            &position(&Board::with(11, "a2", ""), Color::White),
            Duration::ZERO,
            Evaluator::default()
        ),
        Solution::Unknown
    );
}

#[test]
fn a_stone_on_the_second_row_captures_the_two_cells_below_it() {
    let board = Board::with(7, "d6", "");
    assert_eq!(
        filled(&Shape::<1>::new(board.size()), &board, Color::White).1,
        Board::with(7, "d6 c7 d7", "")
    );
}

#[test]
fn a_region_behind_two_connected_groups_is_captured_unless_it_has_another_way_out() {
    let captured = |white| {
        let board = Board::with(7, "c3 d3", white);
        let shape = Shape::<1>::new(board.size());
        let stones = Stones::new(&board, Color::White);
        let mut connections = Connections::default();
        connections.search(&shape, &stones, Color::Black);
        regions::captured(&shape, &stones, Color::Black, &connections).0
    };
    assert_eq!(captured("a3 b3 e3 f3 g3"), (0..14).collect());
    assert!(!captured("a3 b3 e3 g3").has(7 + 5));
}
