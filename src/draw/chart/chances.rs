//! The winning chances through a game, as text and as a picture.

use std::fmt;

use anyhow::Result;
use tiny_skia::{PathBuilder, Point};

use super::{HEIGHT, WIDTH, canvas};
use crate::draw::raster::canvas::{BLACK, MARK, WHITE, polyline};
use crate::draw::raster::lettering;
use crate::hex::Color;
use crate::wording::{Language, Message, messages};

const TEXT_COLUMNS: usize = 48;

messages! {
    ChartTitle,
    ChartCertain { color: Color },
    ChartEven,
    ChartMove,
}

#[derive(Clone, Debug)]
pub struct Chances {
    /// Black's winning chance after each move. Never empty.
    pub chances: Vec<f32>,
    /// The numbers of the moves to point out.
    pub marked: Vec<usize>,
}

impl Chances {
    pub(super) fn draw(&self) -> Result<Vec<u8>> {
        let mut canvas = canvas()?;
        // Black's share of the height is its chance.
        for (ink, rim) in [(WHITE, 0.0), (BLACK, HEIGHT)] {
            let curve = (0..=self.chances.len()).map(|number| self.point(number));
            let corners = [Point::from_xy(WIDTH, rim), Point::from_xy(0.0, rim)];
            canvas.fill(ink, |path| polyline(path, curve.chain(corners)));
        }
        canvas.stroke(MARK, 0.03, |path| {
            polyline(path, [0.0, WIDTH].map(|x| Point::from_xy(x, HEIGHT / 2.0)))
        });
        canvas.fill(MARK, |path| {
            for &number in &self.marked {
                let point = self.point(number);
                path.push_circle(point.x, point.y, 0.18);
            }
        });
        let title = Language::standard().words(&ChartTitle.into())?;
        canvas.fill(WHITE, |path| self.write_labels(path, &title));
        canvas.png()
    }

    /// Where the curve is after this move.
    fn point(&self, number: usize) -> Point {
        let chance = self.chances[number.max(1) - 1];
        let x = WIDTH * number as f32 / self.chances.len() as f32;
        Point::from_xy(x, HEIGHT * (1.0 - chance))
    }

    fn write_labels(&self, path: &mut PathBuilder, title: &str) {
        lettering::write(path, title, Point::from_xy(WIDTH / 2.0, -0.6), 0.36);
        for (label, y) in [("100%", 0.0), ("50%", HEIGHT / 2.0), ("0%", HEIGHT)] {
            lettering::write(path, label, Point::from_xy(-0.8, y), 0.3);
        }
        let moves = self.chances.len();
        let step = if moves < 10 {
            1
        } else {
            5 * moves.div_ceil(60)
        };
        for number in (step..=moves).step_by(step) {
            let place = Point::from_xy(self.point(number).x, HEIGHT + 0.55);
            lettering::write(path, &number.to_string(), place, 0.3);
        }
    }
}

/// Each line starts with `|`, so that it counts as a quote when a reply repeats it.
impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.chances.len();
        let columns = moves.min(TEXT_COLUMNS);
        let level = |column: usize| {
            ((1.0 - self.chances[(column + 1) * moves / columns - 1]) * 8.0).round() as usize
        };
        let words = |message: Message| Language::standard().words(&message).map_err(|_| fmt::Error);
        let black = words(
            ChartCertain {
                color: Color::Black,
            }
            .into(),
        )?;
        let white = words(
            ChartCertain {
                color: Color::White,
            }
            .into(),
        )?;
        let even = words(ChartEven.into())?;
        let labels = [&*black, "", "75%", "", &even, "", "75%", "", &white];
        for (row, label) in labels.into_iter().enumerate() {
            let blank = if label == even { '-' } else { ' ' };
            let line: String = (0..columns)
                .map(|column| if level(column) == row { '*' } else { blank })
                .collect();
            writeln!(f, "| {label:>10} |{}", line.trim_end())?;
        }
        write!(
            f,
            "| {:>10}  1{moves:>1$}",
            words(ChartMove.into())?,
            columns.max(4) - 1
        )
    }
}
