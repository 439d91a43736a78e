use std::collections::HashMap;

use super::grid::{TEMPLATES, carrier_steps};
use super::*;
use crate::hex::{DIRECTIONS, Opening, Rules, Seat, Size};

fn limits(level: Level, seed: u64) -> Limits {
    // Only `master` runs until its time is up.
    let move_time = Duration::from_millis(if level == Level::Master { 20 } else { 600_000 });
    Limits { level, move_time, threads: 1, seed }
}

fn answer(level: Level, board: &Board, to_move: Color, swap: bool) -> Move {
    choose(&Position { board: board.clone(), to_move, swap }, limits(level, 1)).unwrap()
}

fn place(cell: &str) -> Move {
    Move::Place(cell.parse().unwrap())
}

#[test]
fn bolls_first_map() {
    let expected = [2, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0].map(Some);
    assert_eq!(distance_map(&Board::with(4, "", ""), Color::White), expected);
}

#[test]
fn bolls_second_map() {
    let mut expected = [1, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 2, 1, 0, 0].map(Some);
    expected[9] = None;
    assert_eq!(distance_map(&Board::with(4, "b3", "b2"), Color::White), expected);
}

#[test]
fn blacks_map_is_the_mirror_image_of_whites() {
    let size = Size::new(9).unwrap();
    let white = distance_map(&Board::with(9, "b3 g5", "e2"), Color::White);
    let black = distance_map(&Board::with(9, "b5", "c2 e7"), Color::Black);
    for cell in size.cells() {
        assert_eq!(white[size.index_of(cell)], black[size.index_of(cell.transposed())], "{cell}");
    }
}

/// An exhaustive search of one template. Bit 0 is the stone.
struct TemplateProof {
    touching: Vec<u32>,
    edge: u32,
    known: HashMap<(u32, u32), bool>,
}

impl TemplateProof {
    fn new(steps: &[(i32, i32)], rows: usize) -> TemplateProof {
        let cells: Vec<_> = [(0, 0)].iter().chain(steps).copied().collect();
        let set = |keep: &dyn Fn((i32, i32)) -> bool| {
            (0..cells.len()).filter(|&i| keep(cells[i])).map(|i| 1 << i).sum()
        };
        let touching = cells.iter().map(|a| set(&|b| DIRECTIONS.contains(&(b.0 - a.0, b.1 - a.1)))).collect();
        TemplateProof { touching, edge: set(&|cell| cell.1 as usize == rows - 1), known: HashMap::new() }
    }

    fn reaches_edge(&self, through: u32) -> bool {
        let (mut reached, mut fresh) = (1u32, 1u32);
        while fresh != 0 {
            let found = self.touching[fresh.trailing_zeros() as usize] & through & !reached;
            (reached, fresh) = (reached | found, fresh & (fresh - 1) | found);
        }
        reached & self.edge != 0
    }

    /// Whether the stone connects although the opponent moves first.
    fn holds(&mut self, own: u32, free: u32) -> bool {
        if self.reaches_edge(own) {
            return true;
        }
        if let Some(&known) = self.known.get(&(own, free)) {
            return known;
        }
        let bits = move || (0..32).map(|bit| 1u32 << bit).filter(move |bit| free & bit != 0);
        let holds = free != 0
            && bits().all(|cut| self.reaches_edge(own | free & !cut))
            && bits()
                .all(|cut| bits().any(|reply| reply != cut && self.holds(own | reply, free & !cut & !reply)));
        self.known.insert((own, free), holds);
        holds
    }
}

#[test]
fn each_edge_template_holds_against_every_defence() {
    for template in TEMPLATES {
        let steps = carrier_steps(template);
        let carrier = (1 << (steps.len() + 1)) - 2;
        let mut proof = TemplateProof::new(&steps, template.len());
        assert!(proof.holds(1, carrier), "{template:?}");
        assert!(!proof.holds(1, carrier & !(1 << steps.len())), "{template:?} is larger than it need be");
    }
}

#[test]
fn every_level_takes_a_win_before_blocking_a_loss() {
    let board = Board::with(5, "c1 c2 c4 c5", "a3 b3 d3 e3");
    let race = Board::with(5, "a1 a2 a3 a4", "b5 c5 d5 e5 b4");
    for level in Level::ALL {
        assert_eq!(answer(level, &board, Color::Black, false), place("c3"));
        assert_eq!(answer(level, &race, Color::White, false), place("a5"));
    }
}

#[test]
fn every_level_blocks_an_immediate_loss() {
    let board = Board::with(5, "a1 a2 a3 a4", "c2 d2 e2");
    for level in Level::ALL {
        assert_eq!(answer(level, &board, Color::White, false), place("a5"));
    }
}

#[test]
fn every_level_swaps_the_centre_but_not_the_corner_nor_what_it_offers() {
    for side in [3, 4, 7, 11, 19, 26] {
        let centre = Board::with(side, &Size::new(side).unwrap().centre().to_string(), "");
        let mut rng = SmallRng::seed_from_u64(1);
        assert_eq!(opening::under_swap(&Board::with(side, "a1", ""), Color::White, &mut rng), None);
        for level in Level::ALL {
            assert_eq!(answer(level, &centre, Color::White, true), Move::Swap);
            let Move::Place(offer) = answer(level, &Board::with(side, "", ""), Color::Black, true) else {
                panic!("a game cannot open with a swap");
            };
            assert_eq!(
                opening::under_swap(&Board::with(side, &offer.to_string(), ""), Color::White, &mut rng),
                None
            );
        }
    }
    assert_ne!(answer(Level::Beginner, &Board::with(11, "f6", ""), Color::White, false), Move::Swap);
}

fn winner(side: usize, levels: [Level; 2], seed: u64) -> Seat {
    let mut game = Game::new(Rules::new(Size::new(side).unwrap(), Opening::SwapSides));
    while let Some(position) = Position::of(&game) {
        let turn = game.moves().len();
        game.play(choose(&position, limits(levels[turn % 2], seed * 1_000 + turn as u64)).unwrap()).unwrap();
    }
    game.outcome().unwrap().winner
}

#[test]
fn casual_beats_beginner_and_club_beats_casual() {
    for (stronger, weaker) in [(Level::Casual, Level::Beginner), (Level::Club, Level::Casual)] {
        let as_first = (0..10).filter(|&seed| winner(9, [stronger, weaker], seed) == Seat::First).count();
        let as_second = (0..10).filter(|&seed| winner(9, [weaker, stronger], seed) == Seat::Second).count();
        assert!(as_first + as_second > 10, "{stronger} won {as_first} + {as_second} of 20 against {weaker}");
    }
}

#[test]
fn a_won_game_is_finished_without_wandering() {
    for level in [Level::Beginner, Level::Casual, Level::Club] {
        let mut board = Board::with(7, "e2 d4 c6", "a1 a2");
        for corner in ["g7", "g6", "g5", "g4"] {
            let Move::Place(cell) = answer(level, &board, Color::Black, false) else {
                panic!("no swap here")
            };
            board.set(cell, Some(Color::Black));
            board.set(corner.parse().unwrap(), Some(Color::White));
        }
        assert_eq!(board.winner(), Some(Color::Black), "{level}");
    }
}
