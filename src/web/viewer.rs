//! One game, at any of its moves. The page holds every stone with the moves at which it shows, so
//! that its script only has to hide and reveal.

use askama::Template;
use serde::Serialize;
use tiny_skia::Point;

use super::frame::Page;
use super::pages::GameRow;
use crate::club::GameRecord;
use crate::draw::geometry::{borders, centre, hexagon, middle};
use crate::hex::{Cell, Color, Seat, Size};
use crate::record;

/// In cell widths.
const STONE_RADIUS: f32 = 0.41;
const MARKER_RADIUS: f32 = 0.17;

/// A stone or a last-move marker, which shows from move `from` to move `to`.
struct Piece {
    class: &'static str,
    at: Point,
    radius: f32,
    from: usize,
    to: usize,
}

#[derive(Serialize, Template)]
#[template(path = "web/viewer.html")]
pub(super) struct Viewer {
    #[serde(flatten)]
    game: GameRow,
    /// The names by colour, as they are after any swap.
    black: String,
    white: String,
    hexworld: String,
    #[serde(skip)]
    picture: Picture,
    #[serde(skip)]
    shown: usize,
}

struct Picture {
    view_box: String,
    cells: String,
    borders: Vec<(&'static str, String)>,
    labels: Vec<(String, Point)>,
    pieces: Vec<Piece>,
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

impl Viewer {
    /// The game after `shown` moves, or at its end. `None` if it has fewer moves than that.
    pub fn of(record: &GameRecord, shown: Option<usize>) -> Option<Viewer> {
        let moves = record.game.moves().len();
        let black = if record.game.color_of(Seat::First) == Color::Black {
            Seat::First
        } else {
            Seat::Second
        };
        Some(Viewer {
            game: GameRow::of(record),
            black: record.side(black).name(),
            white: record.side(black.other()).name(),
            hexworld: record::link(&record.game),
            picture: Picture::of(record),
            shown: Some(shown.unwrap_or(moves)).filter(|&shown| shown <= moves)?,
        })
    }
}

impl Page for Viewer {
    fn title(&self) -> String {
        format!("Game {}", self.game.summary.id)
    }
}

impl Picture {
    fn of(record: &GameRecord) -> Picture {
        let size = record.game.rules().size;
        let extent = middle(size.last_cell());
        Picture {
            view_box: format!("-1.8 -1.5 {:.2} {:.2}", extent.x + 2.7, extent.y + 2.5),
            cells: size
                .cells()
                .map(|cell| outline(&hexagon(cell)) + "Z")
                .collect(),
            borders: borders(size)
                .iter()
                .map(|(color, points)| (class_of(*color), outline(points)))
                .collect(),
            labels: labels(size),
            pieces: pieces(&record.record()),
        }
    }
}

/// The columns' letters and the rows' numbers, with their places.
fn labels(size: Size) -> Vec<(String, Point)> {
    let mut labels = Vec::new();
    for cell in size.cells().take(size.side()) {
        let along = cell.column() as f32;
        labels.push((cell.letter().to_string(), centre(along + 0.55, -1.15)));
        labels.push(((cell.column() + 1).to_string(), centre(-1.25, along)));
    }
    labels
}

/// The stones and then the markers, in the order of drawing.
fn pieces(record: &record::Record) -> Vec<Piece> {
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
        markers.push(piece("last", MARKER_RADIUS));
    }
    stones
        .into_iter()
        .map(|(_, stone)| stone)
        .chain(markers)
        .collect()
}
