//! How the levels play.

use std::time::Duration;

use rand::prelude::*;

use super::position;
use crate::engine::levels::opening;
use crate::engine::{Evaluator, MoveOptions, Position, choose};
use crate::hex::{Board, Color, DialStep, Game, Move, Opening, Rules, Seat, Size};

fn options(level: DialStep, seed: u64) -> MoveOptions {
    // Only `master` runs until its time is up.
    let move_time = Duration::from_millis(if level == DialStep::MASTER {
        50
    } else {
        600_000
    });
    MoveOptions {
        step: level,
        move_time,
        threads: 1,
        seed,
        evaluator: Evaluator::default(),
    }
}

fn answer(level: DialStep, board: &Board, to_move: Color, swap: bool) -> Move {
    choose(
        &Position {
            swap,
            ..position(board, to_move)
        },
        options(level, 1),
    )
    .unwrap()
}

fn place(cell: &str) -> Move {
    Move::Place(cell.parse().unwrap())
}

#[test]
fn every_level_takes_a_win_before_blocking_a_loss() {
    let board = Board::with(5, "c1 c2 c4 c5", "a3 b3 d3 e3");
    let race = Board::with(5, "a1 a2 a3 a4", "b5 c5 d5 e5 b4");
    for (_, level) in DialStep::NAMED {
        assert_eq!(answer(level, &board, Color::Black, false), place("c3"));
        assert_eq!(answer(level, &race, Color::White, false), place("a5"));
    }
}

#[test]
fn every_level_blocks_an_immediate_loss() {
    let board = Board::with(5, "a1 a2 a3 a4", "c2 d2 e2");
    for (_, level) in DialStep::NAMED {
        assert_eq!(answer(level, &board, Color::White, false), place("a5"));
    }
}

#[test]
fn every_level_swaps_the_centre_but_not_the_corner_nor_what_it_offers() {
    for side in 3..=26 {
        let centre = Board::with(side, &Size::new(side).unwrap().centre().to_string(), "");
        let mut rng = SmallRng::seed_from_u64(1);
        assert_eq!(
            opening::open_or_swap(&Board::with(side, "a1", ""), Color::White, &mut rng),
            None
        );
        for (_, level) in DialStep::NAMED {
            assert_eq!(answer(level, &centre, Color::White, true), Move::Swap);
            let Move::Place(offer) = answer(level, &Board::with(side, "", ""), Color::Black, true)
            else {
                panic!("a game cannot open with a swap");
            };
            assert_eq!(
                opening::open_or_swap(
                    &Board::with(side, &offer.to_string(), ""),
                    Color::White,
                    &mut rng
                ),
                None
            );
        }
    }
    assert_ne!(
        answer(
            DialStep::BEGINNER,
            &Board::with(11, "f6", ""),
            Color::White,
            false
        ),
        Move::Swap
    );
}

fn winner(side: usize, levels: [DialStep; 2], seed: u64) -> Seat {
    let mut game = Game::new(Rules::new(Size::new(side).unwrap(), Opening::SwapSides));
    while let Some(position) = Position::of(&game) {
        let turn = game.moves().len();
        game.play(
            choose(
                &position,
                options(levels[turn % 2], seed * 1_000 + turn as u64),
            )
            .unwrap(),
        )
        .unwrap();
    }
    game.outcome().unwrap().winner
}

#[test]
fn casual_beats_beginner_and_club_beats_casual() {
    for (stronger, weaker) in [
        (DialStep::CASUAL, DialStep::BEGINNER),
        (DialStep::CLUB, DialStep::CASUAL),
    ] {
        let as_first = (0..10)
            .filter(|&seed| winner(9, [stronger, weaker], seed) == Seat::First)
            .count();
        let as_second = (0..10)
            .filter(|&seed| winner(9, [weaker, stronger], seed) == Seat::Second)
            .count();
        assert!(
            as_first + as_second > 10,
            "{stronger:?} won {as_first} + {as_second} of 20 against {weaker:?}"
        );
    }
}

#[test]
fn the_lowest_step_follows_the_last_move_and_misses_a_threat_elsewhere() {
    let beside_last = |black, white| {
        let position = Position {
            last: "e2".parse().ok(),
            ..position(&Board::with(5, black, white), Color::White)
        };
        choose(&position, options(DialStep::LOWEST, 1)).unwrap()
    };
    let around = ["e1", "d2", "d3", "e3"].map(place);
    assert!(around.contains(&beside_last("a1 a2 a3 a4 e2", "c2")));
    assert_eq!(beside_last("e2", "b5 c5 d5 e5"), place("a5"));
}

#[test]
fn each_named_level_beats_the_step_three_below_it() {
    for stronger in [DialStep::BEGINNER, DialStep::CLUB] {
        let weaker = stronger.moved(-3);
        let wins = (0..20).filter(|&seed| winner(7, [weaker, stronger], seed) == Seat::Second);
        assert!(wins.count() > 12, "{stronger:?}");
    }
}

#[test]
fn a_won_game_is_finished_without_wandering() {
    for (_, level) in DialStep::NAMED {
        let mut board = Board::with(7, "e2 d4 c6", "a1 a2");
        for corner in ["g7", "g6", "g5", "g4"] {
            let Move::Place(cell) = answer(level, &board, Color::Black, false) else {
                panic!("no swap here")
            };
            board.set(cell, Some(Color::Black));
            board.set(corner.parse().unwrap(), Some(Color::White));
        }
        assert_eq!(board.winner(), Some(Color::Black), "{level:?}");
    }
}

#[test]
fn a_game_that_templates_have_won_takes_no_more_stones_than_it_needs() {
    let mut board = Board::with(11, "g4 f6 e8", "");
    let mut far_away = ["a5", "a6", "a7", "k5", "k6", "k7", "b5", "j7"].into_iter();
    for _ in 0..8 {
        assert_eq!(board.winner(), None);
        let Move::Place(cell) = answer(DialStep::EXPERT, &board, Color::Black, false) else {
            panic!("no swap here")
        };
        board.set(cell, Some(Color::Black));
        board.set(
            far_away
                .find_map(|it| it.parse().ok().filter(|&cell| board.is_free(cell)))
                .unwrap(),
            Some(Color::White),
        );
    }
    assert_eq!(board.winner(), Some(Color::Black));
}

#[test]
fn a_lost_game_is_fought_in_the_opponents_path() {
    let board = Board::with(7, "e2 d4 c6", "a1 a2 g7");
    let links = ["e1", "f1", "d3", "e3", "c5", "d5", "b7", "c7"].map(place);
    for level in [DialStep::CLUB, DialStep::EXPERT] {
        assert!(
            links.contains(&answer(level, &board, Color::White, false)),
            "{level:?}"
        );
    }
}

#[test]
fn every_size_gets_a_legal_move_even_with_no_time() {
    for side in 2..=26 {
        let board = Board::with(side, "b1", "");
        for level in DialStep::all() {
            let options = MoveOptions {
                move_time: Duration::ZERO,
                threads: 2,
                ..options(level, 1)
            };
            let chosen = choose(&position(&board, Color::White), options);
            assert!(
                matches!(chosen, Some(Move::Place(cell)) if board.is_free(cell)),
                "{level:?} on {side}"
            );
        }
    }
}
