//! Lessons and puzzles, and the coach's words as they are played out.

use std::fmt::Display;

use super::button::Button;
use super::game::role;
use super::letter::{Block, Letter, OwnBoard, Tap};
use super::reasons::{GreenCell, Voice, line_diagram};
use super::welcome::PlayButton;
use crate::coach::{
    Attempt, ExerciseSource, Explanation, Lesson, Part, PlainConnection, Puzzle, Ruling,
};
use crate::draw::{Diagram, Mark};
use crate::hex::{Cell, Color};
use crate::wording::{Message, messages};

messages! {
    PuzzleSubject { number: usize, grade: Message },
    LessonSubject { title: Message },
    LessonList,
    LessonRow { title: Message, solved: bool },
    PuzzleIntroduction { number: usize, total: usize, grade: Message },
    ExerciseTask,
    ExercisePrompt { has_moves: bool },
    RulingSolved { played: String, complete: bool },
    RulingHolds { played: String, defender: Color, answer: Cell },
    RulingFails { played: String, defender: Color, answer: Cell },
    RulingClue { cell: Cell, mark: GreenCell },
    WhyItFails { tried: Cell, answer: Cell },
    NothingTried,
    RulingUnsettled,
    ReadyToPlay,
    LastLesson,
    LessonButton { title: Message },
    pub(super) PuzzleButton,
    NextPuzzleButton,
}

fn title(lesson: &Lesson) -> Message {
    Message::named(id_of(lesson, "title"))
}

pub(super) fn lesson_button(lesson: &Lesson) -> Button {
    let title = title(lesson);
    Button::labelled(LessonButton { title }, format!("learn {}", lesson.name()))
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
            grade: Message::keywords(puzzle.grade.name()),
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
    let is_solved = |lesson: &Lesson| solved.iter().any(|name| name == lesson.name());
    let next = Lesson::all().iter().find(|lesson| !is_solved(lesson));
    letter.offer(next.map(lesson_button));
    let row = |lesson: &Lesson| {
        let command = Message::Command(format!("learn {}", lesson.name()));
        let solved = is_solved(lesson);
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
            grade: Message::keywords(puzzle.grade.name()),
        }),
        ExerciseSource::Lesson(lesson) => teach(letter, lesson),
    }
}

fn teach(letter: &mut Letter, lesson: &Lesson) {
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
    letter.show_boards_to(lesson.exercise.pupil);
    letter.headline(ExerciseTask);
}

/// The position, and what to do in it.
pub fn exercise(letter: &mut Letter, attempt: &Attempt) {
    let color = attempt.source.exercise().pupil;
    let position = attempt.position();
    if !letter.play_on_last_board(&position.board, Some(color)) {
        letter.add(Block::OwnBoard(OwnBoard {
            diagram: Diagram::at(&position),
            color: Some(color),
            tap: Some(Tap::Cell),
        }));
    }
    letter.say(role(color).then(Some(ExercisePrompt {
        has_moves: attempt.has_moves(),
    })));
    let commands = [
        attempt.refutation.map(|_| "why"),
        Some("hint"),
        attempt.has_moves().then_some("undo"),
    ];
    letter.offer(commands.into_iter().flatten());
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
            letter.headline(RulingSolved {
                played,
                complete: position.board.winner().is_some(),
            });
            let gaps = PlainConnection::of_bridges(&position.board, pupil).into_iter();
            letter.add(Block::Board(Diagram {
                marks: gaps.flat_map(|it| it.cells).map(Mark::room).collect(),
                ..Diagram::at(&position)
            }));
            letter.show_boards_to(pupil);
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
            let mark = GreenCell;
            letter.say(Message::from(RulingClue { cell, mark }).then(words));
            letter.add(Block::Board(Diagram {
                marks: vec![Mark::best(cell)],
                ..Diagram::at(&position)
            }));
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

/// Offers the one next step after a solved exercise. With `to_game`, a lesson leads to a game, and
/// not to the next lesson.
pub fn after_solving(letter: &mut Letter, solved: ExerciseSource, to_game: bool) {
    let button = match solved {
        ExerciseSource::Puzzle(_) => Button::labelled(NextPuzzleButton, "puzzle"),
        ExerciseSource::Lesson(_) if to_game => {
            letter.say(ReadyToPlay);
            Button::labelled(PlayButton, "play")
        }
        ExerciseSource::Lesson(lesson) if let Some(next) = lesson.next() => lesson_button(next),
        ExerciseSource::Lesson(_) => {
            letter.say(LastLesson);
            Button::labelled(PuzzleButton, "puzzle")
        }
    };
    letter.offer([button]);
}
