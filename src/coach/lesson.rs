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
use super::exercise::Exercise;
use crate::engine::{TEMPLATES, carrier_steps};
use crate::hex::{Board, Cell, Color, Size};

const LESSONS: &str = include_str!("../../templates/lessons.txt");

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// The lesson's name and then its aliases. Reply keys and stored progress use the first name,
    /// so it must not change.
    names: Vec<&'static str>,
    pub parts: Vec<Part>,
    pub exercise: Exercise,
}

#[derive(Debug, PartialEq)]
pub enum Part {
    /// A paragraph, by its number within the lesson.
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
            let template = TemplateBoard::of_row(row.parse().ok()?)?;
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
    let mut board = TemplateBoard::of_row(row.parse().ok()?)?.walled();
    board.set(cell.parse().ok()?, Some(Color::White));
    Some(Exercise {
        board,
        pupil: Color::Black,
        key: key.parse().ok()?,
    })
}

/// The edge template of row 5, in the notation of the engine's [`TEMPLATES`], which stop at row 4.
const ROW_FIVE: &[&str] = &[
    "     .X.",
    "    .....",
    "  ........",
    " .........",
    "..........",
];

/// An edge template on a board of its own: a black stone that cannot be cut off from the bottom
/// edge.
pub struct TemplateBoard {
    /// The board is empty except for the stone.
    pub board: Board,
    stone: Cell,
    /// The free cells that the template needs.
    pub carrier: Vec<Cell>,
}

impl TemplateBoard {
    /// The template whose stone is on this row, counted from the edge.
    pub fn of_row(row: usize) -> Option<TemplateBoard> {
        let picture = TEMPLATES
            .into_iter()
            .chain([ROW_FIVE])
            .find(|picture| picture.len() == row)?;
        let width = picture[row - 1].len();
        let side = width.max(4);
        let size = Size::new(side).ok()?;
        let margin = (side - width) / 2;
        let column = margin + picture[0].find('X')?;
        let stone = size.cell_at((side - row) * side + column);

        let mut board = Board::new(size);
        board.set(stone, Some(Color::Black));
        let carrier = carrier_steps(picture)
            .into_iter()
            .map(|step| size.step(stone, step))
            .collect::<Option<_>>()?;
        Some(TemplateBoard {
            board,
            stone,
            carrier,
        })
    }

    /// The board with the stone joined to the top, and White on every other cell outside the
    /// carrier. With White to move, Black wins there exactly if the template holds.
    pub fn walled(self) -> Board {
        let mut board = self.board;
        for cell in board.size().cells() {
            if cell.column() == self.stone.column() && cell.row() <= self.stone.row() {
                board.set(cell, Some(Color::Black));
            } else if !self.carrier.contains(&cell) {
                board.set(cell, Some(Color::White));
            }
        }
        board
    }
}
