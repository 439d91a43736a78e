//! The winning chances through a game, as text and as a picture.

use std::fmt;

use anyhow::Result;
use tiny_skia::Point;

use super::canvas::{BLACK, Canvas, MARK, WHITE, polyline};
use super::lettering;

const TEXT_COLUMNS: usize = 48;
const TEXT_ROWS: [&str; 9] = [
    "Black 100%",
    "",
    "75%",
    "",
    "even",
    "",
    "75%",
    "",
    "White 100%",
];

#[derive(Clone, Debug)]
pub struct Chart {
    /// Black's, after each move. Never empty.
    pub chances: Vec<f32>,
    /// The numbers of the moves to point out.
    pub marked: Vec<usize>,
}

impl Chart {
    pub fn draw(&self) -> Result<Vec<u8>> {
        let (width, height, moves) = (16.0, 6.0, self.chances.len());
        let mut canvas = Canvas::new(
            Point::from_xy(width, height),
            Point::from_xy(1.6, 1.2),
            50.0,
        )?;
        let at = |number: usize| {
            let chance = self.chances[number.max(1) - 1];
            Point::from_xy(
                width * number as f32 / moves as f32,
                height * (1.0 - chance),
            )
        };
        // Black's share of the height is its chance.
        for (ink, rim) in [(WHITE, 0.0), (BLACK, height)] {
            let corners = [Point::from_xy(width, rim), Point::from_xy(0.0, rim)];
            canvas.fill(ink, |path| {
                polyline(path, (0..=moves).map(at).chain(corners))
            });
        }
        canvas.stroke(MARK, 0.03, |path| {
            polyline(path, [0.0, width].map(|x| Point::from_xy(x, height / 2.0)))
        });
        canvas.fill(MARK, |path| {
            self.marked
                .iter()
                .for_each(|&it| path.push_circle(at(it).x, at(it).y, 0.18))
        });
        canvas.fill(WHITE, |path| {
            lettering::write(
                path,
                "Black's winning chance, by move",
                Point::from_xy(width / 2.0, -0.6),
                0.36,
            );
            for (label, y) in [("100%", 0.0), ("50%", height / 2.0), ("0%", height)] {
                lettering::write(path, label, Point::from_xy(-0.8, y), 0.3);
            }
            let step = if moves < 10 {
                1
            } else {
                5 * moves.div_ceil(60)
            };
            for number in (step..=moves).step_by(step) {
                lettering::write(
                    path,
                    &number.to_string(),
                    Point::from_xy(at(number).x, height + 0.55),
                    0.3,
                );
            }
        });
        canvas.png()
    }
}

/// The bars make each line read as a quote if it comes back.
impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.chances.len();
        let columns = moves.min(TEXT_COLUMNS);
        let level = |column: usize| {
            ((1.0 - self.chances[(column + 1) * moves / columns - 1]) * 8.0).round() as usize
        };
        for (row, label) in TEXT_ROWS.into_iter().enumerate() {
            let blank = if label == "even" { '-' } else { ' ' };
            let line: String = (0..columns)
                .map(|column| if level(column) == row { '*' } else { blank })
                .collect();
            writeln!(f, "| {label:>10} |{}", line.trim_end())?;
        }
        write!(f, "| {:>10}  1{moves:>1$}", "move", columns.max(4) - 1)
    }
}
