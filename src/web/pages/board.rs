//! A game's board as SVG, with every stone that it has had.

use std::sync::OnceLock;

use askama::Template;
use tiny_skia::Point;

use crate::club::StoredGame;
use crate::draw::geometry::{borders, centre, hexagon, middle};
use crate::hex::{Cell, Color, Move, Size};

/// The radii are in cell widths.
const STONE_RADIUS: f32 = 0.41;
const MARKER_RADIUS: f32 = 0.46;
/// From this size up, the style sheet stands the board upright on a phone.
const LARGE: usize = 14;

/// A stone or a last-move marker, which shows from move `from` to move `to`.
pub struct Piece {
    pub class: &'static str,
    pub at: Point,
    pub radius: f32,
    pub from: usize,
    pub to: usize,
}

/// A column's letter or a row's number.
struct Label {
    class: &'static str,
    text: String,
    at: Point,
}

/// The board without its stones.
#[derive(Template)]
#[template(path = "web/empty_board.html")]
struct EmptyBoard {
    cells: String,
    borders: Vec<(&'static str, String)>,
    labels: Vec<Label>,
}

impl EmptyBoard {
    /// It is written once for each size, because its many numbers take longer than the rest of a
    /// game's page.
    fn svg(size: Size) -> &'static str {
        static BY_SIDE: [OnceLock<String>; Size::MAX_SIDE as usize + 1] =
            [const { OnceLock::new() }; _];
        BY_SIDE[size.side()].get_or_init(|| {
            EmptyBoard {
                cells: size
                    .cells()
                    .map(|cell| outline(&hexagon(cell)) + "Z")
                    .collect(),
                borders: borders(size)
                    .iter()
                    .map(|(color, points)| (class_of(*color), outline(points)))
                    .collect(),
                labels: labels(size),
            }
            .to_string()
        })
    }
}

pub struct BoardSvg {
    pub is_large: bool,
    pub view_box: String,
    /// Moves the middle of the board to the origin, about which it is turned.
    pub centring: String,
    pub empty: &'static str,
    pub pieces: Vec<Piece>,
}

impl BoardSvg {
    pub fn of(stored: &StoredGame) -> BoardSvg {
        let size = stored.game.rules().size;
        let is_large = size.side() >= LARGE;
        let extent = middle(size.last_cell());
        let width = extent.x + 3.8;
        // A square holds the board either way up, and the style sheet crops it.
        let height = if is_large { width } else { extent.y + 3.6 };
        BoardSvg {
            is_large,
            view_box: format!(
                "{:.2} {:.2} {width:.2} {height:.2}",
                -width / 2.0,
                -height / 2.0
            ),
            centring: format!("translate({:.2} {:.2})", -extent.x / 2.0, -extent.y / 2.0),
            empty: EmptyBoard::svg(size),
            pieces: pieces(stored),
        }
    }
}

fn class_of(color: Color) -> &'static str {
    if color == Color::Black {
        "black"
    } else {
        "white"
    }
}

fn outline(points: &[Point]) -> String {
    points.iter().fold("M".to_owned(), |path, point| {
        format!("{path}{:.2},{:.2} ", point.x, point.y)
    })
}

/// The labels of the columns and rows. Each is nudged off its line, towards the first cell of that
/// line. Where the style sheet turns the board, it shifts the labels to match.
fn labels(size: Size) -> Vec<Label> {
    let mut labels = Vec::new();
    for cell in size.cells().take(size.side()) {
        let along = cell.column() as f32;
        labels.push(Label {
            class: "column",
            text: cell.letter().to_string(),
            at: centre(along + 0.42, -1.35),
        });
        labels.push(Label {
            class: "row",
            text: (cell.column() + 1).to_string(),
            at: centre(-1.35, along + 0.2),
        });
    }
    labels
}

/// The stones and then the markers, in the order of drawing.
fn pieces(stored: &StoredGame) -> Vec<Piece> {
    let record = stored.record();
    let after_each_move = record
        .moves()
        .skip(1)
        .map(|(position, _)| position)
        .chain([record.end().clone()]);
    let mut stones: Vec<(Cell, Piece)> = Vec::new();
    let mut markers = Vec::new();
    for (position, number) in after_each_move.zip(1..) {
        let Some(last) = position.last else { continue };
        let Some(color) = position.board.get(last) else {
            continue;
        };
        // A swap can take a stone off the board, so each must be checked.
        for (cell, stone) in &mut stones {
            let stays = position.board.get(*cell).map(class_of) == Some(stone.class);
            if stays && stone.to + 1 == number {
                stone.to = number;
            }
        }
        let piece = |class, radius| Piece {
            class,
            at: middle(last),
            radius,
            from: number,
            to: number,
        };
        // A swap can also leave the newest stone as it was.
        let is_shown = stones
            .iter()
            .any(|(cell, stone)| *cell == last && stone.to == number);
        if !is_shown {
            stones.push((last, piece(class_of(color), STONE_RADIUS)));
        }
        let is_swap = stored.game.moves().get(number - 1) == Some(&Move::Swap);
        markers.push(piece(
            if is_swap { "last swap" } else { "last" },
            MARKER_RADIUS,
        ));
    }
    stones
        .into_iter()
        .map(|(_, stone)| stone)
        .chain(markers)
        .collect()
}
