//! A position as a picture.

use anyhow::{Context, Result};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, Stroke, Transform};

use super::png::{self, Rgb};
use super::{Diagram, lettering};
use crate::hex::{Cell, Color};

// A mid-tone ground shows the black edges and the white ones alike, on a light page or a dark one.
const GROUND: Rgb = [0x4f, 0x74, 0x82];
const WOOD: Rgb = [0xe6, 0xc3, 0x86];
const GRAIN: Rgb = [0x86, 0x62, 0x2e];
const BLACK: Rgb = [0x14, 0x14, 0x18];
const WHITE: Rgb = [0xff, 0xff, 0xff];
const MARK: Rgb = [0xe8, 0x3a, 0x2a];

/// Lengths are in cell widths. This is the distance from a cell's centre to its corners.
const RADIUS: f32 = 0.577_350_3;
const ROW_HEIGHT: f32 = 1.5 * RADIUS;
const MARGIN: Point = Point { x: 2.05, y: 1.6 };
/// On larger boards a name in each cell would be too small to read on a phone.
const LARGEST_WITH_NAMES: usize = 13;

pub(super) fn draw(diagram: &Diagram) -> Result<Vec<u8>> {
    let size = diagram.board.size();
    let side = size.side();
    let far = centre(side as f32 - 1.0, side as f32 - 1.0) + MARGIN;
    // Twice a phone's width in points, and more for the boards that will be zoomed into.
    let scale = (960.0 / far.x).clamp(40.0, 120.0);
    let pixmap = Pixmap::new((far.x * scale) as u32, (far.y * scale) as u32).context("an empty picture")?;
    let mut canvas = Canvas { pixmap, transform: Transform::from_scale(scale, scale) };
    canvas.pixmap.fill(tiny_skia::Color::from_rgba8(GROUND[0], GROUND[1], GROUND[2], 255));

    canvas.edges(side);
    let hexagons = |path: &mut PathBuilder| {
        for cell in size.cells() {
            polyline(path, (0..6).map(|turn| corner(middle(cell), turn)));
            path.close();
        }
    };
    canvas.fill(WOOD, hexagons);
    canvas.stroke(GRAIN, 0.035, hexagons);
    canvas.coordinates(diagram);

    let discs = |color| {
        move |path: &mut PathBuilder| diagram.board.stones_of(color).for_each(|cell| disc(path, cell, 0.41))
    };
    canvas.fill(BLACK, discs(Color::Black));
    canvas.fill(WHITE, discs(Color::White));
    canvas.stroke(BLACK, 0.03, discs(Color::White));
    canvas.stroke(MARK, 0.12, |path| polyline(path, diagram.chain().into_iter().map(middle)));
    canvas.fill(MARK, |path| diagram.last.into_iter().for_each(|cell| disc(path, cell, 0.19)));
    png::encode(&canvas.pixmap, &[GROUND, WOOD, GRAIN, BLACK, WHITE, MARK])
}

fn centre(column: f32, row: f32) -> Point {
    MARGIN + Point::from_xy(column + row / 2.0, row * ROW_HEIGHT)
}

fn middle(cell: Cell) -> Point {
    centre(cell.column() as f32, cell.row() as f32)
}

/// Corner 0 is the top one, and they count clockwise.
fn corner(centre: Point, turn: usize) -> Point {
    let (sin, cos) = (turn as f32 * std::f32::consts::FRAC_PI_3).sin_cos();
    centre + Point::from_xy(RADIUS * sin, -RADIUS * cos)
}

fn polyline(path: &mut PathBuilder, points: impl IntoIterator<Item = Point>) {
    for (index, point) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
    }
}

fn disc(path: &mut PathBuilder, cell: Cell, radius: f32) {
    path.push_circle(middle(cell).x, middle(cell).y, radius);
}

struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
}

impl Canvas {
    /// Four triangles from the middle of the board; the cells then cover all but their rims.
    fn edges(&mut self, side: usize) {
        let (low, high) = (-0.92, side as f32 - 0.08);
        let hub = centre((low + high) / 2.0, (low + high) / 2.0);
        let corners = [centre(low, low), centre(high, low), centre(high, high), centre(low, high)];
        for (index, color) in [BLACK, WHITE, BLACK, WHITE].into_iter().enumerate() {
            self.fill(color, |path| polyline(path, [hub, corners[index], corners[(index + 1) % 4]]));
        }
    }

    fn coordinates(&mut self, diagram: &Diagram) {
        let size = diagram.board.size();
        let beyond = size.side() as f32 - 1.0;
        self.fill(WHITE, |path| {
            for (index, cell) in size.cells().take(size.side()).enumerate() {
                let (along, letter, number) = (index as f32, cell.letter().to_ascii_uppercase(), index + 1);
                // On the column's own slant, a letter would stand right above the cell before its own.
                for (nudge, across) in [(0.45, -1.36), (-0.45, beyond + 1.36)] {
                    lettering::write(path, &letter.to_string(), centre(along + nudge, across), 0.38);
                }
                for across in [-1.48, beyond + 1.48] {
                    lettering::write(path, &number.to_string(), centre(across, along), 0.38);
                }
            }
        });
        if size.side() <= LARGEST_WITH_NAMES {
            self.fill(GRAIN, |path| {
                diagram
                    .board
                    .free_cells()
                    .for_each(|cell| lettering::write(path, &cell.to_string(), middle(cell), 0.26));
            });
        }
    }

    fn fill(&mut self, color: Rgb, shape: impl FnOnce(&mut PathBuilder)) {
        if let Some(path) = path_of(shape) {
            self.pixmap.fill_path(&path, &paint(color), FillRule::Winding, self.transform, None);
        }
    }

    fn stroke(&mut self, color: Rgb, width: f32, shape: impl FnOnce(&mut PathBuilder)) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path_of(shape) {
            self.pixmap.stroke_path(&path, &paint(color), &stroke, self.transform, None);
        }
    }
}

fn path_of(shape: impl FnOnce(&mut PathBuilder)) -> Option<Path> {
    let mut path = PathBuilder::new();
    shape(&mut path);
    path.finish()
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::Board;

    /// The colour of the decoded picture at a point given in cell widths.
    fn color_at(diagram: &Diagram, point: Point) -> Rgb {
        let mut decoder = ::png::Decoder::new(std::io::Cursor::new(draw(diagram).unwrap()));
        decoder.set_transformations(::png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let scale = width as f32 / (middle(diagram.board.size().last_cell()) + MARGIN).x;
        let start = 3 * ((point.y * scale) as usize * width + (point.x * scale) as usize);
        pixels[start..start + 3].try_into().unwrap()
    }

    #[test]
    fn edges_stones_the_last_move_and_the_chain_are_drawn_where_they_belong() {
        let diagram = Diagram { board: Board::with(3, "b1 b2 b3 a3", "c2 a1"), last: "a1".parse().ok() };
        let expected = [
            (centre(1.0, -0.8), BLACK),
            (centre(-0.8, 1.0), WHITE),
            (centre(2.0, 1.0), WHITE),
            (centre(1.25, 1.0), BLACK),
            (centre(0.0, 0.0), MARK),
            (centre(1.0, 0.5), MARK),
            (centre(2.4, 2.0), WOOD),
        ];
        for (point, color) in expected {
            assert_eq!(color_at(&diagram, point), color, "{point:?}");
        }
    }

    #[test]
    fn pictures_stay_small_at_every_size() {
        for side in [2, 11, 13, 19, 26] {
            let bytes = draw(&Diagram { board: Board::with(side, "a1", "b2"), last: None }).unwrap().len();
            assert!(bytes < 70_000, "{bytes} bytes at size {side}");
        }
    }
}
