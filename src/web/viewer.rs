//! One game, at any of its moves. The page holds every stone with the moves at which it shows, so that its script
//! only has to hide and reveal.

use askama::Template;
use serde::Serialize;
use tiny_skia::Point;

use super::pages::GameRow;
use super::routes::Page;
use crate::draw::geometry::{borders, centre, hexagon, middle};
use crate::hex::{Cell, Color, Seat};
use crate::record;
use crate::store::GameRecord;

/// Something that is drawn on a cell from one move up to another.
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
    /// After so many moves, or all of them. `None` if there are not so many.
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
    fn of(stored: &GameRecord) -> Picture {
        let (record, size) = (stored.record(), stored.game.rules().size);
        let after_each = record
            .moves()
            .skip(1)
            .map(|(position, _)| position)
            .chain([record.end().clone()]);
        let (mut stones, mut markers) = (Vec::<(Cell, Piece)>::new(), Vec::new());
        for (position, number) in after_each.zip(1..) {
            let Some((cell, color)) = position
                .last
                .and_then(|cell| Some((cell, position.board.get(cell)?)))
            else {
                continue;
            };
            let piece = |class, radius| Piece {
                class,
                at: middle(cell),
                radius,
                from: number,
                to: number,
            };
            // Only a swap ever takes a stone off, or leaves the newest one where it was.
            let stays = |(cell, stone): &&mut (Cell, Piece)| {
                position.board.get(*cell).map(class_of) == Some(stone.class)
            };
            stones
                .iter_mut()
                .filter(stays)
                .filter(|it| it.1.to + 1 == number)
                .for_each(|(_, stone)| stone.to = number);
            if !stones
                .iter()
                .any(|(other, stone)| (*other, stone.to) == (cell, number))
            {
                stones.push((cell, piece(class_of(color), 0.41)));
            }
            markers.push(piece("last", 0.17));
        }
        let labels = size.cells().take(size.side()).flat_map(|cell| {
            let along = cell.column() as f32;
            [
                (cell.letter().to_string(), centre(along + 0.55, -1.15)),
                ((cell.column() + 1).to_string(), centre(-1.25, along)),
            ]
        });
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
            labels: labels.collect(),
            pieces: stones
                .into_iter()
                .map(|(_, stone)| stone)
                .chain(markers)
                .collect(),
        }
    }
}
