//! Where a board's cells lie. Lengths are in cell widths, and y runs down.
//!
//! The free functions place a slanted board with the centre of a1 at the origin. [`BoardLayout`]
//! places a board of either orientation within its picture.

use tiny_skia::Point;

use crate::club::{ColorScheme, PlayerSettings};
use crate::hex::{Cell, Color, Size};

/// The distance from a cell's centre to its corners.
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

/// How a board is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Orientation {
    /// A diamond with a1 at the top. At the same width its cells are 50% larger, which suits a
    /// phone.
    #[default]
    Upright,
    /// A rhombus with level rows, as in the text board.
    Slanted,
}

impl Orientation {
    /// The orientation that a player has chosen.
    pub fn of(settings: PlayerSettings) -> Orientation {
        if settings.is_slanted {
            Orientation::Slanted
        } else {
            Orientation::Upright
        }
    }
}

/// How a board is shown to one reader.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub orientation: Orientation,
    pub colors: ColorScheme,
    /// The colour whose edges are labelled as the reader's.
    pub own: Option<Color>,
}

impl View {
    /// The side whose edges are marked as the reader's. Only an upright board has room for that.
    pub fn marked_side(self) -> Option<Color> {
        self.own
            .filter(|_| self.orientation == Orientation::Upright)
    }

    pub const SLANTED: View = View {
        orientation: Orientation::Slanted,
        colors: ColorScheme::BlackAndWhite,
        own: None,
    };
}

/// Where the cells of one board lie in its picture.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    pub size: Size,
    pub orientation: Orientation,
}

impl BoardLayout {
    pub const ROW_HEIGHT: f32 = ROW_HEIGHT;

    /// The point at this column and row, measured from the top left corner of the box around the
    /// cells' centres.
    pub(super) fn at(self, column: f32, row: f32) -> Point {
        match self.orientation {
            Orientation::Slanted => centre(column, row),
            Orientation::Upright => Point::from_xy(
                (self.last() + column - row) / 2.0,
                (column + row) * ROW_HEIGHT,
            ),
        }
    }

    pub(super) fn middle(self, cell: Cell) -> Point {
        self.at(cell.column() as f32, cell.row() as f32)
    }

    /// The size of the box around the cells' centres.
    pub(super) fn extent(self) -> Point {
        match self.orientation {
            Orientation::Slanted => centre(self.last(), self.last()),
            Orientation::Upright => Point::from_xy(self.last(), 2.0 * self.last() * ROW_HEIGHT),
        }
    }

    /// The room around that box, for the edges and the coordinates.
    pub(super) fn margin(self) -> Point {
        match self.orientation {
            Orientation::Slanted => Point::from_xy(2.05, 1.6),
            Orientation::Upright => Point::from_xy(1.25, 1.85),
        }
    }

    pub fn width(self) -> f32 {
        self.extent().x + 2.0 * self.margin().x
    }

    pub fn height(self) -> f32 {
        self.extent().y + 2.0 * self.margin().y
    }

    /// How far below the picture's top the first of [`BoardLayout::rows`] begins.
    pub fn top(self) -> f32 {
        self.margin().y - ROW_HEIGHT / 2.0
    }

    /// The cells in horizontal rows, from top to bottom and from left to right. Each comes with the
    /// distance from the picture's left side to its own.
    pub fn rows(self) -> Vec<Vec<(Cell, f32)>> {
        let cells = self.size.cells();
        let mut middles: Vec<(Point, Cell)> = cells.map(|it| (self.middle(it), it)).collect();
        middles.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        let placed = |&(middle, cell): &(Point, Cell)| (cell, self.margin().x + middle.x - 0.5);
        middles
            .chunk_by(|(a, _), (b, _)| a.y == b.y)
            .map(|row| row.iter().map(placed).collect())
            .collect()
    }

    fn last(self) -> f32 {
        self.size.side() as f32 - 1.0
    }
}
