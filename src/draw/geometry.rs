//! Where cells lie on a page, in cell widths from the centre of a1, with y running down.

use tiny_skia::Point;

use crate::hex::{Cell, Color, Size};

/// From a cell's centre to its corners.
pub const RADIUS: f32 = 0.577_350_3;
pub const ROW_HEIGHT: f32 = 1.5 * RADIUS;

pub fn centre(column: f32, row: f32) -> Point {
    Point::from_xy(column + row / 2.0, row * ROW_HEIGHT)
}

pub fn middle(cell: Cell) -> Point {
    centre(cell.column() as f32, cell.row() as f32)
}

/// Corner 0 is the top one, and they count clockwise.
fn corner(middle: Point, turn: usize) -> Point {
    let (sin, cos) = (turn as f32 * std::f32::consts::FRAC_PI_3).sin_cos();
    middle + Point::from_xy(RADIUS * sin, -RADIUS * cos)
}

pub fn hexagon(cell: Cell) -> [Point; 6] {
    hexagon_around(middle(cell))
}

pub fn hexagon_around(middle: Point) -> [Point; 6] {
    std::array::from_fn(|turn| corner(middle, turn))
}

/// The zigzag along each side of the board, with the colour that it belongs to.
pub fn borders(size: Size) -> [(Color, Vec<Point>); 4] {
    let last = size.side() - 1;
    let zigzag = |on_edge: &dyn Fn(&Cell) -> bool, turns: [usize; 3]| -> Vec<Point> {
        size.cells()
            .filter(on_edge)
            .flat_map(|cell| turns.map(|turn| corner(middle(cell), turn)))
            .collect()
    };
    [
        (Color::White, zigzag(&|cell| cell.column() == 0, [5, 4, 3])),
        (
            Color::White,
            zigzag(&|cell| cell.column() == last, [0, 1, 2]),
        ),
        (Color::Black, zigzag(&|cell| cell.row() == 0, [5, 0, 1])),
        (Color::Black, zigzag(&|cell| cell.row() == last, [4, 3, 2])),
    ]
}
