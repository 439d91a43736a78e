//! The lessons, from `templates/lessons.txt`.
//!
//! Its parts have a blank line between them. A lesson starts with `# NAMES: Title`. `[board] SIDE | BLACK | WHITE |
//! MARKED` and `[template] ROW` are diagrams. Last comes `[exercise] SIDE | BLACK | WHITE | KEY`, with `white` after
//! the key if White is to move, or `[intrusion] ROW CELL KEY`.

use std::sync::LazyLock;

use super::{Exercise, read_board};
use crate::engine::{TEMPLATES, carrier_steps};
use crate::hex::{Board, Cell, Color, Size};

/// Drawn like the engine's own, which has no use for one so large.
const ROW_FIVE: &[&str] = &[
    "     .X.",
    "    .....",
    "  ........",
    " .........",
    "..........",
];

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// The main one first. Mailed keys and players' progress use it, so it must stay.
    names: Vec<&'static str>,
    pub title: &'static str,
    pub parts: Vec<Part>,
    pub exercise: Exercise,
}

#[derive(Debug, PartialEq)]
pub enum Part {
    Text(&'static str),
    /// With the cells to mark.
    Board(Board, Vec<Cell>),
}

impl Lesson {
    pub fn all() -> &'static [Lesson] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let texts = include_str!("../../templates/lessons.txt")
                .split("# ")
                .skip(1);
            texts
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
        let (text, exercise) = text.trim().rsplit_once("\n\n")?;
        let mut parts = text.split("\n\n");
        let (names, title) = parts.next()?.split_once(": ")?;
        let exercise = read_exercise(exercise)?;
        let parts = parts.map(read_part).collect::<Option<_>>()?;
        Some(Lesson {
            names: names.split(' ').collect(),
            title,
            parts,
            exercise,
        })
    }
}

fn read_part(text: &'static str) -> Option<Part> {
    Some(match text.split_once(' ')? {
        ("[board]", rest) => {
            let (board, marked) = read_board(rest)?;
            Part::Board(
                board,
                marked
                    .split_whitespace()
                    .map(|cell| cell.parse().ok())
                    .collect::<Option<_>>()?,
            )
        }
        ("[template]", row) => {
            let (board, _, carrier) = template(row.parse().ok()?)?;
            Part::Board(board, carrier)
        }
        _ => Part::Text(text),
    })
}

fn read_exercise(text: &str) -> Option<Exercise> {
    if let Some(rest) = text.strip_prefix("[intrusion] ") {
        let [row, cell, key] = rest.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut board = walled_template(row.parse().ok()?)?;
        board.set(cell.parse().ok()?, Some(Color::White));
        return Some(Exercise {
            board,
            pupil: Color::Black,
            key: key.parse().ok()?,
        });
    }
    let (board, rest) = read_board(text.strip_prefix("[exercise]")?)?;
    let (key, pupil) = rest
        .strip_suffix(" white")
        .map_or((rest, Color::Black), |key| (key, Color::White));
    Some(Exercise {
        board,
        pupil,
        key: key.parse().ok()?,
    })
}

/// A board with only the template's stone above its bottom edge, that stone, and the cells that it needs.
fn template(row: usize) -> Option<(Board, Cell, Vec<Cell>)> {
    let picture = TEMPLATES
        .into_iter()
        .chain([ROW_FIVE])
        .find(|picture| picture.len() == row)?;
    let width = picture[row - 1].len();
    let size = Size::new(width.max(4)).ok()?;
    let stone = size.cell_at(
        (size.side() - row) * size.side() + picture[0].find('X')? + (size.side() - width) / 2,
    );
    let mut board = Board::new(size);
    board.set(stone, Some(Color::Black));
    let carrier = carrier_steps(picture)
        .into_iter()
        .map(|by| size.step(stone, by))
        .collect::<Option<_>>()?;
    Some((board, stone, carrier))
}

/// The template with its stone joined to the top, and White on every cell that it does not need. Black wins this
/// with White to move exactly if the template holds.
pub(super) fn walled_template(row: usize) -> Option<Board> {
    let (mut board, stone, carrier) = template(row)?;
    for cell in board.size().cells().filter(|cell| !carrier.contains(cell)) {
        let in_tail = cell.column() == stone.column() && cell.row() <= stone.row();
        board.set(
            cell,
            Some(if in_tail { Color::Black } else { Color::White }),
        );
    }
    Some(board)
}
