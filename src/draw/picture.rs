//! A position as a picture.

use anyhow::Result;
use tiny_skia::{PathBuilder, Point};

use super::canvas::{BLACK, Canvas, MARK, WHITE, polyline};
use super::diagram::Tint;
use super::geometry::{centre, hexagon, middle};
use super::png::Rgb;
use super::{Diagram, lettering, stamps};
use crate::hex::{Cell, Color};

pub(super) const WOOD: Rgb = [0xe6, 0xc3, 0x86];
pub(super) const GRAIN: Rgb = [0x86, 0x62, 0x2e];
/// The warning is far lighter than the best green, so that they differ without colour too.
const TINTS: [(Tint, Rgb); 4] = [
    (Tint::Hot, [0x1f, 0xa8, 0x55]),
    (Tint::Warm, [0x86, 0xd0, 0x78]),
    (Tint::Faint, [0xd0, 0xe2, 0xa0]),
    (Tint::Warning, [0xf7, 0x94, 0x84]),
];

/// In cell widths.
const MARGIN: Point = Point { x: 2.05, y: 1.6 };
/// On larger boards a name in each cell would be too small to read on a phone.
const LARGEST_WITH_NAMES: usize = 13;

pub(super) fn draw(diagram: &Diagram) -> Result<Vec<u8>> {
    match diagram.marks.is_empty() && diagram.chain().is_empty() {
        true => stamps::assemble(diagram)?.png(),
        false => paint(diagram)?.png(),
    }
}

pub(super) fn paint(diagram: &Diagram) -> Result<Canvas> {
    let size = diagram.board.size();
    let extent = middle(size.last_cell());
    // Twice a phone's width in points, and more for the boards that will be zoomed into.
    let scale = (960.0 / (extent.x + 2.0 * MARGIN.x)).clamp(40.0, 120.0);
    // An even number of pixels makes the cells of a row alike, so the file is small and quick to compress.
    let scale = scale - scale % 2.0;
    let mut whole = Canvas::new(extent, MARGIN, scale)?;
    let canvas = &mut whole;

    edges(canvas, size.side());
    canvas.fill(WOOD, |path| hexagons(path, size.cells()));
    for (tint, ink) in TINTS {
        canvas.fill(ink, |path| {
            hexagons(
                path,
                diagram
                    .marks
                    .iter()
                    .filter(|it| it.tint == tint)
                    .map(|it| it.cell),
            )
        });
    }
    canvas.stroke(GRAIN, 0.035, |path| hexagons(path, size.cells()));
    coordinates(canvas, diagram);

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
    diagram
        .last
        .into_iter()
        .for_each(|cell| last_move(canvas, cell));
    Ok(whole)
}

pub(super) fn stones(canvas: &mut Canvas, color: Color, cells: &[Cell]) {
    let discs = |path: &mut PathBuilder| cells.iter().for_each(|&cell| disc(path, cell, 0.41));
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
    let (low, high) = (-0.92, side as f32 - 0.08);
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

fn coordinates(canvas: &mut Canvas, diagram: &Diagram) {
    let size = diagram.board.size();
    let beyond = size.side() as f32 - 1.0;
    canvas.fill(WHITE, |path| {
        for (index, cell) in size.cells().take(size.side()).enumerate() {
            let (along, letter, number) =
                (index as f32, cell.letter().to_ascii_uppercase(), index + 1);
            // On the column's own slant, a letter would stand right above the cell before its own.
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
    for (marked, ink) in [(false, GRAIN), (true, BLACK)]
        .into_iter()
        .filter(|_| size.side() <= LARGEST_WITH_NAMES)
    {
        let cells = diagram
            .board
            .free_cells()
            .filter(|&cell| diagram.marks.iter().any(|it| it.cell == cell) == marked);
        canvas.fill(ink, |path| {
            cells.for_each(|cell| lettering::write(path, &cell.to_string(), middle(cell), 0.26))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::diagram::Mark;
    use crate::hex::Board;

    /// The colour of the decoded picture at a point given in cell widths.
    fn color_at(diagram: &Diagram, point: Point) -> Rgb {
        let mut decoder = ::png::Decoder::new(std::io::Cursor::new(draw(diagram).unwrap()));
        decoder.set_transformations(::png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let scale = width as f32 / (middle(diagram.board.size().last_cell()) + MARGIN + MARGIN).x;
        let point = point + MARGIN;
        let start = 3 * ((point.y * scale) as usize * width + (point.x * scale) as usize);
        pixels[start..start + 3].try_into().unwrap()
    }

    #[test]
    fn edges_stones_the_last_move_and_the_chain_are_drawn_where_they_belong() {
        let diagram = Diagram {
            marks: vec![Mark {
                cell: "c1".parse().unwrap(),
                tint: Tint::Hot,
                symbol: '1',
            }],
            ..Diagram::new(Board::with(3, "b1 b2 b3 a3", "c2 a1"), "a1".parse().ok())
        };
        let expected = [
            (centre(1.0, -0.8), BLACK),
            (centre(-0.8, 1.0), WHITE),
            (centre(2.0, 1.0), WHITE),
            (centre(1.25, 1.0), BLACK),
            (centre(0.0, 0.0), MARK),
            (centre(1.0, 0.5), MARK),
            (centre(2.4, 2.0), WOOD),
            (centre(2.4, 0.0), TINTS[0].1),
        ];
        for (point, color) in expected {
            assert_eq!(color_at(&diagram, point), color, "{point:?}");
        }
    }

    #[test]
    fn pictures_stay_small_at_every_size() {
        for side in [2, 11, 13, 19, 26] {
            let bytes = draw(&Diagram::new(Board::with(side, "a1", "b2"), None))
                .unwrap()
                .len();
            assert!(bytes < 70_000, "{bytes} bytes at size {side}");
        }
    }
}
