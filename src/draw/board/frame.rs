//! Where a board's cells lie in its picture, in cell widths, with y running down.

use tiny_skia::Point;

use crate::draw::geometry::{self, ROW_HEIGHT};
use crate::hex::{Cell, Color, Size};

/// How a board is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Posture {
    /// A diamond with a1 at the top. At the same width its cells are half as large again.
    #[default]
    Upright,
    /// With level rows, as in the text board.
    Slanted,
}

/// How a board is shown to one reader.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub posture: Posture,
    /// The colour whose edges are labelled as the reader's.
    pub own: Option<Color>,
}

impl View {
    pub const SLANTED: View = View {
        posture: Posture::Slanted,
        own: None,
    };
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub size: Size,
    pub posture: Posture,
}

/// A place on the board's grid, or in the ring around it.
#[derive(Clone, Copy)]
pub struct Place {
    /// The left end of its middle line, from the picture's left side.
    pub left: f32,
    pub kind: PlaceKind,
}

#[derive(Clone, Copy)]
pub enum PlaceKind {
    Cell(Cell),
    Edge(Color),
}

impl Frame {
    pub const ROW_HEIGHT: f32 = ROW_HEIGHT;

    /// From the top left corner of the box around the cells' centres.
    pub(super) fn at(self, column: f32, row: f32) -> Point {
        match self.posture {
            Posture::Slanted => geometry::centre(column, row),
            Posture::Upright => Point::from_xy(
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
        match self.posture {
            Posture::Slanted => geometry::centre(self.last(), self.last()),
            Posture::Upright => Point::from_xy(self.last(), 2.0 * self.last() * ROW_HEIGHT),
        }
    }

    /// Room for the edges and the coordinates.
    pub(super) fn margin(self) -> Point {
        match self.posture {
            Posture::Slanted => Point::from_xy(2.05, 1.6),
            Posture::Upright => Point::from_xy(1.25, 1.85),
        }
    }

    pub fn width(self) -> f32 {
        self.extent().x + 2.0 * self.margin().x
    }

    pub fn height(self) -> f32 {
        self.extent().y + 2.0 * self.margin().y
    }

    /// How far below the picture's top the first of [`Frame::rows`] begins.
    pub fn top(self) -> f32 {
        self.margin().y - 1.5 * ROW_HEIGHT
    }

    /// The picture's level rows from top to bottom, each from left to right.
    pub fn rows(self) -> Vec<Vec<Place>> {
        let side = self.size.side();
        let mut places: Vec<(Point, PlaceKind)> = self
            .size
            .cells()
            .map(|cell| (self.middle(cell), PlaceKind::Cell(cell)))
            .collect();
        for along in (0..side).map(|along| along as f32) {
            for across in [-1.0, side as f32] {
                places.push((self.at(along, across), PlaceKind::Edge(Color::Black)));
                places.push((self.at(across, along), PlaceKind::Edge(Color::White)));
            }
        }
        places.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        let place = |&(centre, kind): &(Point, PlaceKind)| Place {
            left: self.margin().x + centre.x - 0.5,
            kind,
        };
        places
            .chunk_by(|(a, _), (b, _)| a.y == b.y)
            .map(|row| row.iter().map(place).collect())
            .collect()
    }

    fn last(self) -> f32 {
        self.size.side() as f32 - 1.0
    }
}
