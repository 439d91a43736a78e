//! Painting a whole position, shape by shape.

use anyhow::Result;
use tiny_skia::{PathBuilder, Point};

use super::canvas::{BLACK, Canvas, WHITE, add_label, add_text, polyline};
use super::diagram::{Diagram, Tint};
use super::geometry::{BoardLayout, Orientation, View, hexagon_around};
use super::inks::{self, DARK_WOOD, GRAIN, TINTS, WOOD};
use super::landmarks::{LARGEST_WITH_NAMES, is_dark, is_landmark, is_named};
use super::palette::Rgb;
use crate::club::ColorScheme;
use crate::hex::{Cell, Color};

/// `own_word` is written on the stones that mark the reader's edges.
pub(super) fn board(diagram: &Diagram, view: View, own_word: &str) -> Result<Canvas> {
    let size = diagram.board.size();
    let layout = BoardLayout {
        size,
        orientation: view.orientation,
    };
    let mut whole = Canvas::new(layout.extent(), layout.margin(), scale(layout))?;
    let canvas = &mut whole;

    let scheme = view.colors;
    edges(canvas, layout, scheme);
    canvas.fill(WOOD, |path| hexagons(path, layout, size.cells()));
    canvas.fill(DARK_WOOD, |path| {
        hexagons(path, layout, size.cells().filter(|&it| is_dark(size, it)))
    });
    for (tint, ink) in TINTS {
        let marks = diagram.marks.iter().filter(|mark| mark.tint == tint);
        canvas.fill(ink, |path| {
            hexagons(path, layout, marks.map(|mark| mark.cell))
        });
    }
    canvas.stroke(GRAIN, 0.035, |path| hexagons(path, layout, size.cells()));
    coordinates(canvas, layout);
    cell_names(canvas, layout, diagram);
    if size.side() > LARGEST_WITH_NAMES {
        canvas.fill(GRAIN, |path| {
            for cell in size.cells().filter(|&it| is_landmark(size, it)) {
                disc(path, layout.middle(cell), 0.16);
            }
        });
    }
    if let Some(own) = view.marked_side() {
        let (centres, radius) = own_stones(layout, own);
        for centre in centres {
            canvas.fill(inks::stone(own, scheme), |path| disc(path, centre, radius));
            label(
                canvas,
                own_word,
                inks::on_stone(own, scheme),
                centre,
                radius,
            );
        }
    }

    for color in [Color::Black, Color::White] {
        let cells = diagram.board.stones_of(color);
        let centres: Vec<Point> = cells.map(|cell| layout.middle(cell)).collect();
        stones(canvas, color, scheme, &centres);
    }
    numbered_stones(canvas, layout, diagram, scheme);
    canvas.stroke(inks::highlight(scheme), 0.12, |path| {
        polyline(
            path,
            diagram.chain().into_iter().map(|it| layout.middle(it)),
        )
    });
    if let Some(cell) = diagram.last
        && let Some(color) = diagram.board.get(cell)
    {
        last_move(canvas, color, scheme, layout.middle(cell));
    }
    Ok(whole)
}

/// The width of a cell in pixels. The picture is about twice as wide as a phone's screen in points,
/// and wider for large boards, which people zoom into.
fn scale(layout: BoardLayout) -> f32 {
    let pixels_across = match layout.orientation {
        Orientation::Upright => 600.0,
        Orientation::Slanted => 960.0,
    };
    let scale = (pixels_across / layout.width()).clamp(40.0, 120.0);
    // An even number of pixels makes the cells of a row alike, so the file is small and quick to
    // compress.
    scale - scale % 2.0
}

pub(super) fn stones(canvas: &mut Canvas, color: Color, scheme: ColorScheme, centres: &[Point]) {
    let discs = |path: &mut PathBuilder| {
        for &centre in centres {
            disc(path, centre, 0.41);
        }
    };
    let ink = inks::stone(color, scheme);
    canvas.fill(ink, discs);
    if ink == WHITE {
        canvas.stroke(BLACK, 0.03, discs);
    }
}

/// Draws the marks that are stones yet to be played. They are smaller than real stones, so that a
/// cell's tint shows around them.
fn numbered_stones(
    canvas: &mut Canvas,
    layout: BoardLayout,
    diagram: &Diagram,
    scheme: ColorScheme,
) {
    for mark in &diagram.marks {
        if let Tint::Stone(color) = mark.tint {
            let centre = layout.middle(mark.cell);
            canvas.fill(inks::stone(color, scheme), |path| disc(path, centre, 0.35));
            canvas.stroke(inks::highlight(scheme), 0.05, |path| {
                disc(path, centre, 0.35)
            });
            canvas.fill(inks::on_stone(color, scheme), |path| {
                add_text(path, &mark.symbol.to_string(), centre, 0.38)
            });
        }
    }
}

/// Marks the last move with a dot. A red one has a ring around it, for those who cannot tell red
/// from black.
pub(super) fn last_move(canvas: &mut Canvas, color: Color, scheme: ColorScheme, centre: Point) {
    if scheme == ColorScheme::BlackAndWhite {
        canvas.fill(inks::on_stone(color, scheme), |path| {
            disc(path, centre, 0.25)
        });
    }
    canvas.fill(inks::highlight(scheme), |path| disc(path, centre, 0.17));
}

fn hexagons(path: &mut PathBuilder, layout: BoardLayout, cells: impl Iterator<Item = Cell>) {
    for cell in cells {
        polyline(path, hexagon_around(layout.middle(cell)));
        path.close();
    }
}

pub(super) fn disc(path: &mut PathBuilder, centre: Point, radius: f32) {
    path.push_circle(centre.x, centre.y, radius);
}

/// Draws the edges as four triangles from the middle of the board. The cells then cover all but
/// their rims.
fn edges(canvas: &mut Canvas, layout: BoardLayout, scheme: ColorScheme) {
    let low = -0.92;
    let high = layout.size.side() as f32 - 0.08;
    let hub = layout.at((low + high) / 2.0, (low + high) / 2.0);
    let corners = [
        layout.at(low, low),
        layout.at(high, low),
        layout.at(high, high),
        layout.at(low, high),
    ];
    for (index, color) in [Color::Black, Color::White]
        .repeat(2)
        .into_iter()
        .enumerate()
    {
        canvas.fill(inks::stone(color, scheme), |path| {
            polyline(path, [hub, corners[index], corners[(index + 1) % 4]])
        });
    }
}

/// The letters and numbers around the board.
fn coordinates(canvas: &mut Canvas, layout: BoardLayout) {
    let side = layout.size.side();
    let beyond = side as f32 - 1.0;
    // Without the nudge, the slant would put a letter above the previous column.
    let (nudge, letter_gap, number_gap, height) = match layout.orientation {
        Orientation::Slanted => (0.45, 1.36, 1.48, 0.38),
        Orientation::Upright if side > LARGEST_WITH_NAMES => (0.0, 1.5, 1.62, 0.5),
        Orientation::Upright => (0.0, 1.38, 1.48, 0.38),
    };
    canvas.fill(WHITE, |path| {
        for (index, cell) in layout.size.cells().take(side).enumerate() {
            let along = index as f32;
            let letter = cell.letter().to_ascii_uppercase().to_string();
            let number = (index + 1).to_string();
            for (nudge, across) in [(nudge, -letter_gap), (-nudge, beyond + letter_gap)] {
                add_text(path, &letter, layout.at(along + nudge, across), height);
            }
            for across in [-number_gap, beyond + number_gap] {
                add_text(path, &number, layout.at(across, along), height);
            }
        }
    });
}

/// The centres and the radius of the stones that mark the reader's two edges. They lie in the corners
/// that an upright board leaves free.
pub(super) fn own_stones(layout: BoardLayout, own: Color) -> ([Point; 2], f32) {
    let radius = 0.07 * layout.width();
    let hub = Point::from_xy(layout.extent().x / 2.0, layout.extent().y / 2.0);
    let sideways = layout.width() / 2.0 - 1.25 * radius;
    // Black's edges are the upper right and the lower left.
    let to_upper_edge = match own {
        Color::Black => Point::from_xy(sideways, -0.3 * layout.height()),
        Color::White => Point::from_xy(-sideways, -0.3 * layout.height()),
    };
    ([hub + to_upper_edge, hub - to_upper_edge], radius)
}

/// Writes a word such as "YOU" on a stone.
pub(super) fn label(canvas: &mut Canvas, word: &str, ink: Rgb, centre: Point, radius: f32) {
    canvas.fill(ink, |path| {
        add_label(path, word, centre, 0.5 * radius, 1.6 * radius)
    });
}

/// The name of each free cell that has one, darker on a marked cell.
fn cell_names(canvas: &mut Canvas, layout: BoardLayout, diagram: &Diagram) {
    for (marked, ink) in [(false, GRAIN), (true, BLACK)] {
        let cells = diagram
            .board
            .free_cells()
            .filter(|&cell| is_named(layout.size, cell))
            .filter(|&cell| diagram.marks.iter().any(|it| it.cell == cell) == marked);
        canvas.fill(ink, |path| {
            for cell in cells {
                add_text(path, &cell.to_string(), layout.middle(cell), 0.26);
            }
        });
    }
}
