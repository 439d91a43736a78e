//! The lessons, from `templates/lessons.txt`.
//!
//! Each line of that file is one part of a lesson:
//!
//! | Part | Is |
//! |---|---|
//! | `# NAMES` | The start of a lesson |
//! | `[text] NUMBER` | A paragraph, whose words are in `locales/` |
//! | `[board] SIDE \| BLACK \| WHITE \| MARKED` | A diagram |
//! | `[template] ROW` | A diagram of that row's edge template |
//! | `[exercise] SIDE \| BLACK \| WHITE \| KEY` | The exercise. `KEY white` has White to move. |
//! | `[intrusion] ROW CELL KEY` | An exercise in which White has moved into a template |
//!
//! Each lesson ends with one exercise.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board_line;
use super::edge_template::EdgeTemplate;
use super::exercise::Exercise;
use crate::hex::{Board, Cell, Color};

const LESSONS: &str = include_str!("../../../templates/lessons.txt");

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// The main one first. Mailed keys and players' progress use it, so it must stay.
    names: Vec<&'static str>,
    pub parts: Vec<Part>,
    pub exercise: Exercise,
}

#[derive(Debug, PartialEq)]
pub enum Part {
    /// With its number in the lesson.
    Text(u8),
    /// A diagram, with the cells to mark.
    Board(Board, Vec<Cell>),
}

/// A lesson is stored by its name.
impl Serialize for Lesson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Lesson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Lesson::named(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("no such lesson"))
    }
}

impl Lesson {
    pub fn all() -> &'static [Lesson] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            LESSONS
                .split("# ")
                .skip(1)
                .map(|text| Lesson::read(text).expect("the built-in lessons are valid"))
                .collect()
        });
        &ALL
    }

    pub fn named(name: &str) -> Option<&'static Lesson> {
        let singular = |name: &str| name.trim_end_matches('s').to_owned();
        Lesson::all().iter().find(|lesson| {
            lesson
                .names
                .iter()
                .any(|known| singular(known) == singular(name))
        })
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn next(&self) -> Option<&'static Lesson> {
        Lesson::all()
            .iter()
            .skip_while(|lesson| lesson.names != self.names)
            .nth(1)
    }

    fn read(text: &'static str) -> Option<Lesson> {
        let (text, exercise) = text.trim().rsplit_once('\n')?;
        let mut parts = text.lines();
        let names = parts.next()?;
        let exercise = read_exercise(exercise)?;
        let parts = parts.map(read_part).collect::<Option<_>>()?;
        Some(Lesson {
            names: names.split(' ').collect(),
            parts,
            exercise,
        })
    }
}

fn read_part(text: &str) -> Option<Part> {
    match text.split_once(' ')? {
        ("[board]", rest) => {
            let (board, marked) = board_line::read(rest)?;
            let marked = marked.split_whitespace().map(|cell| cell.parse().ok());
            Some(Part::Board(board, marked.collect::<Option<_>>()?))
        }
        ("[template]", row) => {
            let template = EdgeTemplate::of_row(row.parse().ok()?)?;
            Some(Part::Board(template.board, template.carrier))
        }
        ("[text]", number) => Some(Part::Text(number.parse().ok()?)),
        _ => None,
    }
}

fn read_exercise(text: &str) -> Option<Exercise> {
    if let Some(rest) = text.strip_prefix("[intrusion] ") {
        return read_intrusion(rest);
    }
    let (board, rest) = board_line::read(text.strip_prefix("[exercise]")?)?;
    let (key, pupil) = match rest.strip_suffix(" white") {
        Some(key) => (key, Color::White),
        None => (rest, Color::Black),
    };
    Some(Exercise {
        board,
        pupil,
        key: key.parse().ok()?,
    })
}

fn read_intrusion(text: &str) -> Option<Exercise> {
    let [row, cell, key] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut board = EdgeTemplate::of_row(row.parse().ok()?)?.walled();
    board.set(cell.parse().ok()?, Some(Color::White));
    Some(Exercise {
        board,
        pupil: Color::Black,
        key: key.parse().ok()?,
    })
}
