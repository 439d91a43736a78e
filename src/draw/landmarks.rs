//! Landmarks, which help the eye to find a cell on a large board.
//!
//! Hex sites put dots on the four 4-4 points, as on a Go board. A board that is too large for a name
//! in each cell has more dots between those, and darker lanes that lead from each dot to its letter
//! and its number.

use crate::hex::{Cell, Size};

const SMALLEST_WITH_LANDMARKS: usize = 11;
/// On larger boards a name in each cell would be too small to read on a phone.
pub(super) const LARGEST_WITH_NAMES: usize = 13;

/// Whether the column or row with this index has landmarks. They lie alike from both ends.
fn is_lane(size: Size, index: usize) -> bool {
    let side = size.side();
    let from_edge = index.min(side - 1 - index);
    let is_middle = 2 * index + 1 == side;
    match side {
        ..SMALLEST_WITH_LANDMARKS => false,
        SMALLEST_WITH_LANDMARKS..=LARGEST_WITH_NAMES => from_edge == 3,
        _ if side % 2 == 1 => from_edge == 3 || is_middle,
        // An even board has no middle, so from 18x18 on two lanes cut it into thirds.
        _ if side < 18 => from_edge == 3,
        _ => from_edge == 3 || from_edge == 3 + (side - 6) / 3,
    }
}

/// Whether the cell is a landmark.
pub(super) fn is_landmark(size: Size, cell: Cell) -> bool {
    is_lane(size, cell.column()) && is_lane(size, cell.row())
}

/// Whether the cell is drawn darker. Where cells have names there is no room for a dot, so the
/// landmarks themselves are darker, and there are no lanes.
pub(super) fn is_dark(size: Size, cell: Cell) -> bool {
    if size.side() <= LARGEST_WITH_NAMES {
        return is_landmark(size, cell);
    }
    is_lane(size, cell.column()) || is_lane(size, cell.row())
}

/// Whether the cell shows its name. On a large board every other cell of a lane does, for a reader
/// who has zoomed in and cannot see the letters and numbers at the edges.
pub(super) fn is_named(size: Size, cell: Cell) -> bool {
    let is_in_lane = is_dark(size, cell) && !is_landmark(size, cell);
    size.side() <= LARGEST_WITH_NAMES || (is_in_lane && (cell.column() + cell.row()) % 2 == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn landmarks_start_on_the_fourth_line_and_are_evenly_spread() {
        let on_diagonal = |side| {
            let size = Size::new(side).unwrap();
            let cells = size.cells().filter(|&it| it.column() == it.row());
            let landmarks = cells.filter(|&it| is_landmark(size, it));
            Vec::from_iter(landmarks.map(|it| it.to_string())).join(" ")
        };
        assert_eq!(
            [9, 11, 14, 19, 26].map(on_diagonal),
            ["", "d4 h8", "d4 k11", "d4 j10 p16", "d4 j10 q17 w23"]
        );
    }
}
