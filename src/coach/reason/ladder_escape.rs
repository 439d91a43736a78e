//! Ladders along the second row, and the stones that they escape by.

use crate::hex::{Board, Cell, Color, Size};

/// A step as (columns, rows).
type Offset = (i32, i32);

/// The steps from one rung of a ladder that runs in one direction along one edge.
#[derive(Clone, Copy)]
struct Course {
    /// To the next rung.
    onward: Offset,
    /// To the edge cell that the opponent has just blocked on.
    behind: Offset,
    /// To the edge cell that this rung threatens.
    ahead: Offset,
}

/// Along Black's bottom edge, to the right and to the left.
const ALONG_THE_BOTTOM: [Course; 2] = [
    Course {
        onward: (1, 0),
        behind: (-1, 1),
        ahead: (0, 1),
    },
    Course {
        onward: (-1, 0),
        behind: (0, 1),
        ahead: (-1, 1),
    },
];

impl Course {
    fn map(self, symmetry: fn(Offset) -> Offset) -> Course {
        Course {
            onward: symmetry(self.onward),
            behind: symmetry(self.behind),
            ahead: symmetry(self.ahead),
        }
    }
}

/// The stone on the second row that a ladder from this move runs into.
pub fn ladder_escape(board: &Board, color: Color, cell: Cell) -> Option<Cell> {
    courses(board.size(), color, cell)
        .into_iter()
        .find_map(|course| follow(board, color, cell, course))
}

/// The ways in which a ladder of this colour could run from the cell.
fn courses(size: Size, color: Color, cell: Cell) -> Vec<Course> {
    let mut courses = Vec::new();
    if color.depth(cell) == size.side() - 2 {
        courses.extend(ALONG_THE_BOTTOM);
    }
    if color.depth(cell) == 1 {
        let turned_round: fn(Offset) -> Offset = |(columns, rows)| (-columns, -rows);
        courses.extend(ALONG_THE_BOTTOM.map(|course| course.map(turned_round)));
    }
    if color == Color::White {
        for course in &mut courses {
            *course = course.map(|(columns, rows)| (rows, columns));
        }
    }
    courses
}

fn follow(board: &Board, color: Color, start: Cell, course: Course) -> Option<Cell> {
    let size = board.size();
    if board.get(size.step(start, course.behind)?) != Some(color.other()) {
        return None;
    }
    let mut rung = start;
    let mut length = 0;
    while board.is_free(rung) && board.is_free(size.step(rung, course.ahead)?) {
        rung = size.step(rung, course.onward)?;
        length += 1;
    }
    // A stone right beside the move is joined at once, with no ladder.
    let escapes = length >= 2
        && board.get(rung) == Some(color)
        && board.is_free(size.step(rung, course.ahead)?);
    escapes.then_some(rung)
}
