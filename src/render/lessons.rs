//! Lessons and puzzles, and the coach's words as they are played out.

use super::advice::because;
use super::game::edges;
use super::{Block, Diagram, Letter};
use crate::coach::{Attempt, Lesson, Part, Puzzle, Ruling, Source};
use crate::draw::{Mark, Tint};

pub fn exercise_subject(source: Source) -> String {
    match source {
        Source::Puzzle(puzzle) => format!("Hex puzzle {} ({})", puzzle.number, puzzle.grade.name()),
        Source::Lesson(lesson) => format!("Hex lesson: {}", lesson.title),
    }
}

/// `solved` has the names of the exercises that the reader has solved.
pub fn lesson_list(letter: &mut Letter, solved: &[String]) {
    letter.say(
        "Each lesson is short, and ends with an exercise. Reply with the line of the one that you want.",
    );
    let row = |lesson: &Lesson| {
        let done = if solved.iter().any(|name| name == lesson.name()) {
            " (solved)"
        } else {
            ""
        };
        (
            format!("learn {}", lesson.name()),
            format!("{}{done}", lesson.title),
        )
    };
    letter
        .blocks
        .push(Block::Table(Lesson::all().iter().map(row).collect()));
}

pub fn introduction(letter: &mut Letter, source: Source) {
    let lesson = match source {
        Source::Lesson(lesson) => lesson,
        Source::Puzzle(Puzzle { number, grade, .. }) => {
            let total = Puzzle::all().len();
            return letter.say(format!(
                "This is puzzle {number} of {total}, graded {}. Only one first move wins.",
                grade.name()
            ));
        }
    };
    letter.blocks.push(Block::Headline(lesson.title.to_owned()));
    letter
        .blocks
        .extend(lesson.parts.iter().map(|part| match part {
            Part::Text(text) => Block::Paragraph((*text).to_owned()),
            Part::Board(board, cells) => {
                let marks = cells.iter().map(|&cell| Mark {
                    cell,
                    tint: Tint::Warm,
                    symbol: '*',
                });
                Block::Board(Diagram::marked(board.clone(), marks.collect()))
            }
        }));
}

/// The position, and what to do in it.
pub fn exercise(letter: &mut Letter, attempt: &Attempt) {
    let pupil = attempt.source.exercise().pupil;
    letter
        .blocks
        .push(Block::Headline(format!("{pupil} to move and win.")));
    letter
        .blocks
        .push(Block::Board(Diagram::at(&attempt.position())));
    letter.say(format!(
        "You are {pupil} ({}) and link {}. Reply with a cell, and I defend as well as I can. You can also reply `hint` or `undo`.",
        pupil.symbol(),
        edges(pupil)
    ));
}

/// `attempt` is as it was judged.
pub fn ruling(letter: &mut Letter, attempt: &Attempt, ruling: Ruling) {
    let position = attempt.position();
    let played = position
        .last
        .map(|cell| cell.to_string())
        .unwrap_or_default();
    let defender = attempt.source.exercise().pupil.other();
    letter.say(match ruling {
        Ruling::Solved if position.board.winner().is_some() => {
            format!("Solved! With {played} your chain is complete.")
        }
        Ruling::Solved => {
            format!("Solved! After {played} your edges are joined, with only bridges left to fill.")
        }
        Ruling::Holds(answer) => format!("Right: {played} wins. {defender} answers {answer}."),
        Ruling::Fails(answer) => {
            format!("Not quite: {played} loses to {defender}'s {answer}. I have taken it back, so try again.")
        }
        Ruling::Clue(cell, None) => format!("A winning move is {cell}."),
        Ruling::Clue(cell, Some(reason)) => {
            format!("A winning move is {cell}, which {}.", because(reason, None))
        }
        Ruling::Unsettled => {
            "I could not prove who wins that position, so I have taken back your last move.".to_owned()
        }
    });
    if ruling == Ruling::Solved {
        letter.blocks.push(Block::Board(Diagram::at(&position)));
        letter.say(match attempt.source {
            Source::Lesson(lesson) if let Some(next) = lesson.next() => {
                format!("For the next lesson, reply `learn {}`.", next.name())
            }
            Source::Lesson(_) => {
                "That was the last lesson. To practise, reply `puzzle` or `play`.".to_owned()
            }
            Source::Puzzle(_) => "For the next one, reply `puzzle`.".to_owned(),
        });
    }
}
