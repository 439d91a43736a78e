//! Finds puzzles in games that the `club` level plays against itself.

use std::time::Duration;

use rand::prelude::*;

use super::{Exercise, Grade, Reason};
use crate::engine::{self, Guide, Limits, Position};
use crate::hex::{Board, Color, Game, Level, Move, Opening, Rules, Size};

/// The most positions that the solver may need for all moves together, which keeps rulings and tests quick.
const WORK: u64 = 500;
/// The most for a first look, by which most positions are dismissed at little cost.
const GLANCE: u64 = 40;
const FEWEST_STONES: usize = 5;

/// Lines for `puzzles.txt`: so many of each grade, shortest first. `found` is called after each.
pub fn puzzles(grades: &[Grade], each: usize, seed: u64, found: &dyn Fn()) -> String {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut text = String::new();
    for &grade in grades {
        let mut chosen: Vec<(usize, Exercise)> = Vec::new();
        while chosen.len() < each {
            let is_new = |(_, new): &(usize, Exercise)| {
                chosen
                    .iter()
                    .all(|(_, old)| !super::resembles(&old.board, &new.board, 1))
            };
            chosen.extend(
                from_one_game(grade, &mut rng)
                    .filter(is_new)
                    .inspect(|_| found()),
            );
        }
        chosen.sort_by_key(|(length, exercise)| (*length, exercise.board.size()));
        for (_, Exercise { board, key, .. }) in chosen {
            let [black, white] = [Color::Black, Color::White].map(|color| {
                board
                    .stones_of(color)
                    .map(|cell| cell.to_string())
                    .collect::<Vec<_>>()
                    .join(" ")
            });
            text += &format!(
                "{} | {black} | {white} | {key} {}\n",
                board.size().side(),
                grade.name()
            );
        }
    }
    text
}

/// The game's first position that makes a puzzle of the grade, with the length of its solution.
fn from_one_game(grade: Grade, rng: &mut SmallRng) -> Option<(usize, Exercise)> {
    let (sides, lengths) = match grade {
        Grade::Easy => (5..=6, 2..=3),
        Grade::Medium => (6..=7, 4..=5),
        Grade::Hard => (7..=8, 6..=10),
    };
    let size = Size::new(rng.random_range(sides)).ok()?;
    let mut game = Game::new(Rules::new(size, Opening::NoSwap));
    loop {
        let position = Position::of(&game)?;
        let stones = game.moves().len();
        if stones >= FEWEST_STONES.max(2 * size.side() - 6)
            && let Some(exercise) = with_one_answer(&position)
            && let Some(length) = exercise.length().filter(|length| lengths.contains(length))
        {
            return Some((length, exercise));
        }
        let limits = Limits {
            level: Level::Club,
            move_time: Duration::from_secs(60),
            threads: 1,
            seed: rng.random(),
            guide: Guide::default(),
        };
        // A few random stones make the games differ.
        let mv = match stones < 3 || rng.random_bool(0.1) {
            true => Move::Place(position.board.free_cells().choose(rng)?),
            false => engine::choose(&position, limits)?,
        };
        game.play(mv).ok()?;
    }
}

/// The position as Black's to play, if one move wins and it is not merely a forced one.
fn with_one_answer(position: &Position) -> Option<Exercise> {
    let mut board = Board::new(position.board.size());
    for cell in board.size().cells() {
        let mirrored = position.board.get(cell.transposed()).map(Color::other);
        board.set(
            cell,
            if position.to_move == Color::Black {
                position.board.get(cell)
            } else {
                mirrored
            },
        );
    }
    let wins = |board: &Board, color| {
        engine::prove(board, color, GLANCE).is_some_and(|proof| proof.chance == 1.0)
    };
    // Where White could not win even with an extra move, all of Black's moves win.
    if !(wins(&board, Color::White) && wins(&board, Color::Black)) {
        return None;
    }
    let [key] = engine::winning_moves(&board, Color::Black, WORK)?[..] else {
        return None;
    };
    let reason = Reason::of(&board, Color::Black, key);
    let forced = matches!(
        reason,
        Some(Reason::Completes | Reason::Blocks | Reason::SavesBridge(..))
    );
    (!forced).then_some(Exercise {
        board,
        pupil: Color::Black,
        key,
    })
}
