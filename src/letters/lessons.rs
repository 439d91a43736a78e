//! Lessons and puzzles, and the coach's words as they are played out.

use std::fmt::Display;

use super::game::role;
use super::letter::{Block, Letter, OwnBoard, Tap};
use super::reasons::{Voice, line_diagram};
use crate::coach::{Attempt, ExerciseSource, Explanation, Lesson, Part, Puzzle, Ruling};
use crate::draw::{Diagram, Mark, Orientation};
use crate::hex::{Cell, Color};
use crate::wording::{Message, messages};

messages! {
    PuzzleSubject { number: usize, grade: &'static str },
    LessonSubject { title: Message },
    LessonList,
    LessonRow { title: Message, solved: bool },
    PuzzleIntroduction { number: usize, total: usize, grade: &'static str },
    ExerciseTask { color: Color },
    ExercisePrompt,
    RulingSolved { played: String, complete: bool },
    RulingHolds { played: String, defender: Color, answer: Cell },
    RulingFails { played: String, defender: Color, answer: Cell },
    RulingClue { cell: Cell },
    WhyItFails { tried: Cell, answer: Cell },
    NothingTried,
    RulingUnsettled,
    NextLesson { lesson: &'static str },
    LastLesson,
    NextPuzzle,
}

fn title(lesson: &Lesson) -> Message {
    Message::named(id_of(lesson, "title"))
}

fn id_of(lesson: &Lesson, part: impl Display) -> String {
    format!("lesson-{}-{part}", lesson.name())
}

#[cfg(test)]
inventory::submit!(crate::wording::DeclaredByTable(|| {
    let mut ids = Vec::new();
    for lesson in Lesson::all() {
        ids.push(id_of(lesson, "title"));
        for part in &lesson.parts {
            if let Part::Text(number) = part {
                ids.push(id_of(lesson, number));
            }
        }
    }
    ids
}));

pub fn exercise_subject(source: ExerciseSource) -> Message {
    match source {
        ExerciseSource::Puzzle(puzzle) => PuzzleSubject {
            number: puzzle.number,
            grade: puzzle.grade.name(),
        }
        .into(),
        ExerciseSource::Lesson(lesson) => LessonSubject {
            title: title(lesson),
        }
        .into(),
    }
}

/// Lists the lessons. `solved` has the names of the exercises that the reader has solved.
pub fn lesson_list(letter: &mut Letter, solved: &[String]) {
    letter.say(LessonList);
    let row = |lesson: &Lesson| {
        let command = Message::Verbatim(format!("learn {}", lesson.name()));
        let solved = solved.iter().any(|name| name == lesson.name());
        (
            command,
            LessonRow {
                title: title(lesson),
                solved,
            }
            .into(),
        )
    };
    letter.add(Block::Table(Lesson::all().iter().map(row).collect()));
}

pub fn introduction(letter: &mut Letter, source: ExerciseSource) {
    match source {
        ExerciseSource::Puzzle(puzzle) => letter.say(PuzzleIntroduction {
            number: puzzle.number,
            total: Puzzle::all().len(),
            grade: puzzle.grade.name(),
        }),
        ExerciseSource::Lesson(lesson) => teach(letter, lesson),
    }
}

fn teach(letter: &mut Letter, lesson: &Lesson) {
    letter.orientation = Orientation::Slanted;
    letter.headline(title(lesson));
    for part in &lesson.parts {
        match part {
            Part::Text(number) => letter.say(Message::named(id_of(lesson, number))),
            Part::Board(board, cells) => {
                let marks = cells.iter().map(|&cell| Mark::room(cell));
                letter.add(Block::Board(Diagram::marked(
                    board.clone(),
                    marks.collect(),
                )));
            }
        }
    }
}

/// The position, and what to do in it.
pub fn exercise(letter: &mut Letter, attempt: &Attempt) {
    let color = attempt.source.exercise().pupil;
    letter.headline(ExerciseTask { color });
    keep_orientation_of(attempt.source, letter);
    letter.add(Block::OwnBoard(OwnBoard {
        diagram: Diagram::at(&attempt.position()),
        color,
        tap: Some(Tap::Cell),
    }));
    letter.say(role(color).then(Some(ExercisePrompt)));
    letter.offer(["hint", "undo"]);
}

/// A lesson's exercise is drawn slanted, like the boards that explained it.
fn keep_orientation_of(source: ExerciseSource, letter: &mut Letter) {
    if let ExerciseSource::Lesson(_) = source {
        letter.orientation = Orientation::Slanted;
    }
}

/// Gives the coach's ruling on an attempt. `attempt` must still hold the position that was judged.
pub fn ruling(letter: &mut Letter, attempt: &Attempt, ruling: Ruling) {
    let position = attempt.position();
    let played = position
        .last
        .map(|cell| cell.to_string())
        .unwrap_or_default();
    let pupil = attempt.source.exercise().pupil;
    let defender = pupil.other();
    match ruling {
        Ruling::Solved => {
            letter.say(RulingSolved {
                played,
                complete: position.board.winner().is_some(),
            });
            keep_orientation_of(attempt.source, letter);
            letter.add(Block::Board(Diagram::at(&position)));
            what_next(letter, attempt.source);
        }
        Ruling::Holds(answer) => letter.say(RulingHolds {
            played,
            defender,
            answer,
        }),
        Ruling::Fails(answer) => letter.say(RulingFails {
            played,
            defender,
            answer,
        }),
        Ruling::Clue(cell) => {
            let explanation = Explanation::of(&position.board, pupil, cell);
            let words = Voice::new(pupil, Some(pupil)).explain(&explanation);
            letter.say(Message::from(RulingClue { cell }).then(words));
        }
        Ruling::Unsettled => letter.say(RulingUnsettled),
    }
}

/// Shows how the move that the pupil has just tried is refuted.
pub fn why_in_exercise(letter: &mut Letter, attempt: &Attempt) {
    let Some(line @ [tried, answer]) = attempt.refutation else {
        return letter.say(NothingTried);
    };
    let position = attempt.position();
    let pupil = position.to_move;
    let explanation = Explanation::of(&position.after(tried).board, pupil.other(), answer);
    let defender = Voice::new(pupil.other(), Some(pupil));
    let words = defender.explain(&explanation);
    letter.say(Message::from(WhyItFails { tried, answer }).then(words));
    let diagram = line_diagram(&position, &line, &explanation);
    defender.show_line(letter, diagram, &line, &explanation);
}

fn what_next(letter: &mut Letter, solved: ExerciseSource) {
    match solved {
        ExerciseSource::Lesson(lesson) if let Some(next) = lesson.next() => {
            let lesson = next.name();
            letter.say(NextLesson { lesson });
            letter.offer([format!("learn {lesson}")]);
        }
        ExerciseSource::Lesson(_) => {
            letter.say(LastLesson);
            letter.offer(["puzzle", "play"]);
        }
        ExerciseSource::Puzzle(_) => {
            letter.say(NextPuzzle);
            letter.offer(["puzzle"]);
        }
    }
}
