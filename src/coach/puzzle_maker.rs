//! Finds puzzles in games that the `club` level plays against itself.

use std::time::Duration;

use rand::prelude::*;

use super::exercise::Exercise;
use super::{Explanation, Grade, Reason, board_line, resembles};
use crate::engine::{self, Evaluator, MoveOptions, Position};
use crate::hex::{Color, DialStep, Game, Move, Opening, Rules, Size};

/// The most positions that the solver may need for all of a puzzle's first moves together. This
/// keeps rulings and tests quick.
const WORK: u64 = 500;
/// The most positions for a first check, which dismisses most candidates at little cost.
const SCREENING_WORK: u64 = 40;
const FEWEST_STONES: usize = 5;

struct Candidate {
    exercise: Exercise,
    /// How many moves the pupil needs against the best defence.
    length: usize,
}

/// Makes lines for `puzzles.txt`, with `each` puzzles of each grade and the shortest first. It
/// calls `found` after each puzzle.
pub fn puzzles(grades: &[Grade], each: usize, seed: u64, found: &dyn Fn()) -> String {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut text = String::new();
    for &grade in grades {
        let mut chosen: Vec<Candidate> = Vec::new();
        while chosen.len() < each {
            let Some(new) = from_one_game(grade, &mut rng) else {
                continue;
            };
            let is_alike = |old: &Candidate| resembles(&old.exercise.board, &new.exercise.board, 1);
            if !chosen.iter().any(is_alike) {
                chosen.push(new);
                found();
            }
        }
        chosen.sort_by_key(|puzzle| (puzzle.length, puzzle.exercise.board.size()));
        for Candidate { exercise, .. } in chosen {
            let board = board_line::write(&exercise.board);
            text += &format!("{board} | {} {}\n", exercise.key, grade.name());
        }
    }
    text
}

/// Plays a game up to its first position that makes a puzzle of the grade.
fn from_one_game(grade: Grade, rng: &mut SmallRng) -> Option<Candidate> {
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
            return Some(Candidate { exercise, length });
        }
        let options = MoveOptions {
            step: DialStep::CLUB,
            move_time: Duration::from_secs(60),
            threads: 1,
            seed: rng.random(),
            evaluator: Evaluator::default(),
        };
        // A few random stones make the games differ.
        let mv = if stones < 3 || rng.random_bool(0.1) {
            Move::Place(position.board.free_cells().choose(rng)?)
        } else {
            engine::choose(&position, options)?
        };
        game.play(mv).ok()?;
    }
}

/// Makes the position into an exercise for Black, if exactly one move wins and that move is not
/// obvious.
fn with_one_answer(position: &Position) -> Option<Exercise> {
    let board = match position.to_move {
        Color::Black => position.board.clone(),
        Color::White => position.board.mirrored(),
    };
    let wins_if_to_move = |color| {
        engine::prove(&board, color, SCREENING_WORK, None).is_some_and(|proof| proof.chance == 1.0)
    };
    // If White would lose even with an extra move, then all of Black's moves win.
    if !wins_if_to_move(Color::White) || !wins_if_to_move(Color::Black) {
        return None;
    }
    let [key] = engine::winning_moves(&board, Color::Black, WORK)?[..] else {
        return None;
    };
    let reason = Explanation::of(&board, Color::Black, key).main_reason();
    let forced = reason.is_some_and(Reason::is_obvious);
    (!forced).then_some(Exercise {
        board,
        pupil: Color::Black,
        key,
    })
}
