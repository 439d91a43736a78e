//! The built-in tables, and the code that makes them.

use std::time::{Duration, Instant};

use super::position;

use crate::engine::learn;
use crate::engine::levels::opening::fair_openings;
use crate::engine::{Evaluator, OpeningValue, Position, Solution, analyse, opening_move, solve};
use crate::hex::{Board, Cell, Color, Move, Size};

fn winning_openings(side: usize) -> Vec<Cell> {
    let size = Size::new(side).unwrap();
    size.cells()
        .filter(|&cell| OpeningValue::of(size, cell).proved.unwrap())
        .collect()
}

#[test]
fn the_openings_up_to_6x6_are_what_the_solver_finds() {
    for side in 2..=6 {
        let wins = |cell: &Cell| {
            let position = position(&Board::with(side, &cell.to_string(), ""), Color::White);
            solve(&position, Duration::from_secs(3_600), Evaluator::default()) == Solution::Loss
        };
        assert_eq!(
            winning_openings(side),
            Size::new(side)
                .unwrap()
                .cells()
                .filter(wins)
                .collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_openings_of_7x7_are_the_known_ones() {
    let known = "g1 c2 e2 f2 g2 b3 c3 d3 e3 f3 a4 b4 c4 d4 e4 f4 g4 b5 c5 d5 e5 f5 a6 b6 c6 e6 a7";
    assert_eq!(
        winning_openings(7)
            .iter()
            .map(Cell::to_string)
            .collect::<Vec<_>>()
            .join(" "),
        known
    );
}

#[test]
fn learning_openings_finds_the_centre_better_than_the_corner() {
    let size = Size::new(5).unwrap();
    let [corner, centre] = [0, 12]
        .map(|cell| learn::openings::opening_value::<1>(size, cell, 10, Evaluator::default()));
    assert_eq!([corner.proved, centre.proved], [Some(false), Some(true)]);
    assert!(corner.percent < centre.percent);
}

#[test]
fn the_table_and_an_analysis_give_a_first_stone_the_same_chance() {
    let board = Board::with(11, "f6", "");
    let listed = OpeningValue::of(board.size(), board.size().cell_at(60)).percent;
    let far_off = Instant::now() + Duration::from_secs(3_600);
    let answer = &analyse(&[(&board, Color::White)], 200, far_off)[0];
    let analysed = 100.0 * (1.0 - answer.chance);
    assert!(
        (f32::from(listed) - analysed).abs() < 4.0,
        "{listed} and {analysed}"
    );
}

#[test]
fn on_a_large_board_the_middle_is_swapped_and_the_first_row_is_not() {
    for size in (8..=26).map(|side| Size::new(side).unwrap()) {
        let percent = |index| OpeningValue::of(size, size.cell_at(index)).percent;
        assert!(
            (0..size.area()).all(|index| percent(index) == percent(size.area() - 1 - index)),
            "{size}"
        );
        let swaps = |cell: Cell| {
            let position = position(
                &Board::with(size.side(), &cell.to_string(), ""),
                Color::White,
            );
            opening_move(
                &Position {
                    swap: true,
                    ..position
                },
                1,
            ) == Some(Move::Swap)
        };
        let inward = |at: usize| at.min(size.side() - 1 - at);
        assert!(!size.cells().take(size.side() - 1).any(swaps), "{size}");
        assert!(
            size.cells()
                .filter(|cell| inward(cell.row()) >= 3 && inward(cell.column()) >= 3)
                .all(swaps),
            "{size}"
        );
    }
}

#[test]
fn on_a_large_board_there_is_a_choice_of_offers_and_none_is_in_the_middle_of_the_first_row() {
    for size in (9..=26).map(|side| Size::new(side).unwrap()) {
        let offers = fair_openings(size);
        let is_wasted = |cell: &Cell| cell.row() == 0 && cell.column() < size.side() - 2;
        assert!(offers.len() >= 2, "{size}");
        assert!(!offers.iter().any(is_wasted), "{size}");
    }
}
