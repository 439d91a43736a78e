//! Painting a whole position, shape by shape.

use anyhow::Result;
use tiny_skia::{PathBuilder, Point};

use super::diagram::{Diagram, Tint};
use crate::draw::geometry::{centre, hexagon, middle};
use crate::draw::raster::canvas::{BLACK, Canvas, MARK, WHITE, polyline};
use crate::draw::raster::lettering;
use crate::draw::raster::png::Rgb;
use crate::hex::{Cell, Color, Size};

pub(super) const WOOD: Rgb = [0xe6, 0xc3, 0x86];
pub(super) const GRAIN: Rgb = [0x86, 0x62, 0x2e];
/// The warning is far lighter than the best green, so that they differ without colour too.
pub(super) const TINTS: [(Tint, Rgb); 4] = [
    (Tint::Hot, [0x1f, 0xa8, 0x55]),
    (Tint::Warm, [0x86, 0xd0, 0x78]),
    (Tint::Faint, [0xd0, 0xe2, 0xa0]),
    (Tint::Warning, [0xf7, 0x94, 0x84]),
];

/// In cell widths.
pub(super) const MARGIN: Point = Point { x: 2.05, y: 1.6 };
/// On larger boards a name in each cell would be too small to read on a phone.
const LARGEST_WITH_NAMES: usize = 13;

pub(super) fn board(diagram: &Diagram) -> Result<Canvas> {
    let size = diagram.board.size();
    let extent = middle(size.last_cell());
    // Twice a phone's width in points, and more for the boards that will be zoomed into.
    let scale = (960.0 / (extent.x + 2.0 * MARGIN.x)).clamp(40.0, 120.0);
    // An even number of pixels makes the cells of a row alike, so the file is small and quick to
    // compress.
    let scale = scale - scale % 2.0;
    let mut whole = Canvas::new(extent, MARGIN, scale)?;
    let canvas = &mut whole;

    edges(canvas, size.side());
    canvas.fill(WOOD, |path| hexagons(path, size.cells()));
    for (tint, ink) in TINTS {
        let marks = diagram.marks.iter().filter(|mark| mark.tint == tint);
        canvas.fill(ink, |path| hexagons(path, marks.map(|mark| mark.cell)));
    }
    canvas.stroke(GRAIN, 0.035, |path| hexagons(path, size.cells()));
    coordinates(canvas, size);
    if size.side() <= LARGEST_WITH_NAMES {
        cell_names(canvas, diagram);
    }

    for color in [Color::Black, Color::White] {
        stones(
            canvas,
            color,
            &diagram.board.stones_of(color).collect::<Vec<_>>(),
        );
    }
    canvas.stroke(MARK, 0.12, |path| {
        polyline(path, diagram.chain().into_iter().map(middle))
    });
    if let Some(cell) = diagram.last {
        last_move(canvas, cell);
    }
    Ok(whole)
}

pub(super) fn stones(canvas: &mut Canvas, color: Color, cells: &[Cell]) {
    let discs = |path: &mut PathBuilder| {
        for &cell in cells {
            disc(path, cell, 0.41);
        }
    };
    canvas.fill(if color == Color::Black { BLACK } else { WHITE }, discs);
    if color == Color::White {
        canvas.stroke(BLACK, 0.03, discs);
    }
}

pub(super) fn last_move(canvas: &mut Canvas, cell: Cell) {
    canvas.fill(MARK, |path| disc(path, cell, 0.19));
}

fn hexagons(path: &mut PathBuilder, cells: impl Iterator<Item = Cell>) {
    for cell in cells {
        polyline(path, hexagon(cell));
        path.close();
    }
}

pub(super) fn disc(path: &mut PathBuilder, cell: Cell, radius: f32) {
    path.push_circle(middle(cell).x, middle(cell).y, radius);
}

/// Four triangles from the middle of the board; the cells then cover all but their rims.
fn edges(canvas: &mut Canvas, side: usize) {
    let low = -0.92;
    let high = side as f32 - 0.08;
    let hub = centre((low + high) / 2.0, (low + high) / 2.0);
    let corners = [
        centre(low, low),
        centre(high, low),
        centre(high, high),
        centre(low, high),
    ];
    for (index, color) in [BLACK, WHITE, BLACK, WHITE].into_iter().enumerate() {
        canvas.fill(color, |path| {
            polyline(path, [hub, corners[index], corners[(index + 1) % 4]])
        });
    }
}

/// The letters and numbers around the board.
fn coordinates(canvas: &mut Canvas, size: Size) {
    let beyond = size.side() as f32 - 1.0;
    canvas.fill(WHITE, |path| {
        for (index, cell) in size.cells().take(size.side()).enumerate() {
            let along = index as f32;
            let letter = cell.letter().to_ascii_uppercase();
            let number = index + 1;
            // Without the nudge, the board's slant would put a letter above the previous column.
            for (nudge, across) in [(0.45, -1.36), (-0.45, beyond + 1.36)] {
                lettering::write(
                    path,
                    &letter.to_string(),
                    centre(along + nudge, across),
                    0.38,
                );
            }
            for across in [-1.48, beyond + 1.48] {
                lettering::write(path, &number.to_string(), centre(across, along), 0.38);
            }
        }
    });
}

/// The name of each free cell, darker on a marked one.
fn cell_names(canvas: &mut Canvas, diagram: &Diagram) {
    for (marked, ink) in [(false, GRAIN), (true, BLACK)] {
        let cells = diagram
            .board
            .free_cells()
            .filter(|&cell| diagram.marks.iter().any(|it| it.cell == cell) == marked);
        canvas.fill(ink, |path| {
            for cell in cells {
                lettering::write(path, &cell.to_string(), middle(cell), 0.26);
            }
        });
    }
}
