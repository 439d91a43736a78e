//! The rules, checked against a slow flood fill that shares no code with them.

use proptest::prelude::*;
use rand::prelude::*;
use strum::VariantArray;

use super::*;

fn touch(a: Cell, b: Cell) -> bool {
    let columns = a.column() as i32 - b.column() as i32;
    let rows = a.row() as i32 - b.row() as i32;
    columns.abs() + rows.abs() == 1 || columns * rows == -1
}

fn flood_fill_wins(board: &Board, color: Color) -> bool {
    let line = |cell: &Cell| {
        if color == Color::Black {
            cell.row()
        } else {
            cell.column()
        }
    };
    let stones = board
        .size()
        .cells()
        .filter(|&cell| board.get(cell) == Some(color));
    let (mut reached, mut unreached): (Vec<Cell>, Vec<Cell>) =
        stones.partition(|cell| line(cell) == 0);
    while let Some(at) = unreached
        .iter()
        .position(|&cell| reached.iter().any(|&other| touch(cell, other)))
    {
        reached.push(unreached.swap_remove(at));
    }
    reached
        .iter()
        .any(|cell| line(cell) == board.size().side() - 1)
}

proptest! {
    #![proptest_config(crate::seeded_cases(96))]

    #[test]
    fn a_random_game_ends_exactly_when_the_flood_fill_says(
        side in 2..=26usize,
        opening in prop::sample::select(Opening::VARIANTS),
        seed: u64,
    ) {
        let rules = Rules::new(Size::new(side).unwrap(), opening);
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut game = Game::new(rules);
        let mut before = game.clone();
        while game.outcome().is_none() {
            before = game.clone();
            let swap = game.check(Move::Swap).is_ok() && rng.random_bool(0.5);
            let cell = game.board().free_cells().choose(&mut rng).expect("Hex has no draws");
            game.play(if swap { Move::Swap } else { Move::Place(cell) }).unwrap();
        }
        let color = game.color_of(game.outcome().unwrap().winner);
        prop_assert!(flood_fill_wins(game.board(), color));
        prop_assert!(!flood_fill_wins(game.board(), color.other()));
        prop_assert!(!flood_fill_wins(before.board(), color));

        let chain = game.board().winning_chain(color).unwrap();
        prop_assert!(chain.iter().all(|&cell| game.board().get(cell) == Some(color)));
        prop_assert!(chain.windows(2).all(|pair| touch(pair[0], pair[1])));
        prop_assert_eq!(color.depth(chain[0]), 0);
        prop_assert_eq!(color.depth(chain[chain.len() - 1]), side - 1);

        prop_assert_eq!(game.after(game.moves().len() - 1), before);
        let replayed = Game::from_notation(rules, game.notation().iter().map(String::as_str));
        prop_assert_eq!(replayed, Some(game));
    }

    #[test]
    fn any_position_has_the_winners_that_the_flood_fill_finds(
        side in 2..=26usize,
        filled in 0.5..1.0,
        seed: u64,
    ) {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut board = Board::new(Size::new(side).unwrap());
        for cell in board.size().cells() {
            let color = if rng.random_bool(0.6) { Color::Black } else { Color::White };
            board.set(cell, rng.random_bool(filled).then_some(color));
        }
        for color in [Color::Black, Color::White] {
            prop_assert_eq!(board.winning_chain(color).is_some(), flood_fill_wins(&board, color));
        }
    }
}
