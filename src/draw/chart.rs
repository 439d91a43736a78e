//! The charts of a review and of `stats`, each as a PNG and as text.
//!
//! Every line of a text chart starts with `|`, so that it counts as a quote when a reply repeats
//! it.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::Result;
use tiny_skia::{PathBuilder, Point};

use super::canvas::{BLACK, Canvas, MARK, WHITE, add_text, polyline};
use crate::wording::{Language, Message, messages};

/// The size of a plot, in the canvas's units.
const WIDTH: f32 = 16.0;
const HEIGHT: f32 = 6.0;

#[derive(Clone, Debug)]
pub enum Chart {
    Chances(Chances),
    Progress(Progress),
}

impl Chart {
    pub fn draw(&self) -> Result<Vec<u8>> {
        match self {
            Chart::Chances(chart) => chart.draw(),
            Chart::Progress(chart) => chart.draw(),
        }
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Chart::Chances(chart) => chart.fmt(f),
            Chart::Progress(chart) => chart.fmt(f),
        }
    }
}

/// A canvas for a plot, with a margin for the labels.
fn canvas() -> Result<Canvas> {
    Canvas::new(
        Point::from_xy(WIDTH, HEIGHT),
        Point::from_xy(1.6, 1.2),
        50.0,
    )
}

const TEXT_COLUMNS: usize = 48;

messages! {
    ChartTitle,
    ChartEven,
    ChartMove,
    ProgressTitle,
}

/// The winning chances through a game.
#[derive(Clone, Debug)]
pub struct Chances {
    /// One side's winning chance after each move: the reader's, if they played. Never empty.
    pub chances: Vec<f32>,
    /// The numbers of the moves to point out.
    pub marked: Vec<usize>,
}

impl Chances {
    pub(super) fn draw(&self) -> Result<Vec<u8>> {
        let mut canvas = canvas()?;
        canvas.stroke(BLACK, 0.03, |path| {
            for y in [0.0, HEIGHT / 2.0, HEIGHT] {
                polyline(path, [0.0, WIDTH].map(|x| Point::from_xy(x, y)));
            }
        });
        let curve = (0..=self.chances.len()).map(|number| self.point(number));
        canvas.stroke(WHITE, 0.12, |path| polyline(path, curve));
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
        add_text(path, title, Point::from_xy(WIDTH / 2.0, -0.6), 0.36);
        for (label, y) in [("100%", 0.0), ("50%", HEIGHT / 2.0), ("0%", HEIGHT)] {
            add_text(path, label, Point::from_xy(-0.8, y), 0.3);
        }
        let moves = self.chances.len();
        let step = if moves < 10 {
            1
        } else {
            5 * moves.div_ceil(60)
        };
        for number in (step..=moves).step_by(step) {
            let place = Point::from_xy(self.point(number).x, HEIGHT + 0.55);
            add_text(path, &number.to_string(), place, 0.3);
        }
    }
}

impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.chances.len();
        let columns = moves.min(TEXT_COLUMNS);
        let level = |column: usize| {
            ((1.0 - self.chances[(column + 1) * moves / columns - 1]) * 8.0).round() as usize
        };
        let words = |message: Message| Language::standard().words(&message).map_err(|_| fmt::Error);
        let even = words(ChartEven.into())?;
        let labels = ["100%", "", "75%", "", &even, "", "25%", "", "0%"];
        for (row, label) in labels.into_iter().enumerate() {
            let blank = if label == even { '-' } else { ' ' };
            let line: String = (0..columns)
                .map(|column| if level(column) == row { '*' } else { blank })
                .collect();
            writeln!(f, "| {label:>5} |{}", line.trim_end())?;
        }
        write!(
            f,
            "| {:>5}  1{moves:>1$}",
            words(ChartMove.into())?,
            columns.max(4) - 1
        )
    }
}

/// The bot's step in each of a player's games.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The step of each game, and whether the player won it. Oldest first, and never empty.
    pub games: Vec<(u8, bool)>,
}

impl Progress {
    pub(super) fn draw(&self) -> Result<Vec<u8>> {
        let mut canvas = canvas()?;
        let points = || (0..self.games.len()).map(|game| self.point(game));
        canvas.stroke(BLACK, 0.02, |path| {
            for step in self.steps() {
                polyline(
                    path,
                    [0.0, WIDTH].map(|x| Point::from_xy(x, self.height_of(step))),
                );
            }
        });
        canvas.stroke(WHITE, 0.06, |path| polyline(path, points()));
        // Wins are larger too, for those who cannot tell the colours apart.
        for (won, ink, radius) in [(true, WHITE, 0.19), (false, MARK, 0.12)] {
            canvas.fill(ink, |path| {
                for (point, _) in points().zip(&self.games).filter(|(_, game)| game.1 == won) {
                    path.push_circle(point.x, point.y, radius);
                }
            });
        }
        let title = Language::standard().words(&ProgressTitle.into())?;
        canvas.fill(WHITE, |path| {
            add_text(path, &title, Point::from_xy(WIDTH / 2.0, -0.6), 0.36);
            for step in self.steps().step_by(self.steps().len().div_ceil(10)) {
                let place = Point::from_xy(-0.8, self.height_of(step));
                add_text(path, &step.to_string(), place, 0.3);
            }
        });
        canvas.png()
    }

    /// The steps from the lowest that was played to the highest.
    fn steps(&self) -> RangeInclusive<u8> {
        let steps = self.games.iter().map(|&(step, _)| step);
        steps.clone().min().unwrap_or(1)..=steps.max().unwrap_or(1)
    }

    fn height_of(&self, step: u8) -> f32 {
        let steps = self.steps();
        HEIGHT * (f32::from(steps.end() - step) + 0.5) / steps.len() as f32
    }

    fn point(&self, game: usize) -> Point {
        let x = WIDTH * (game as f32 + 0.5) / self.games.len() as f32;
        Point::from_xy(x, self.height_of(self.games[game].0))
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |row: u8| {
            let symbols = self
                .games
                .iter()
                .map(|&(step, won)| match (step == row, won) {
                    (true, true) => '+',
                    (true, false) => '-',
                    (false, _) => ' ',
                });
            format!("| {row:>2} |{}", String::from_iter(symbols).trim_end())
        };
        f.write_str(&Vec::from_iter(self.steps().rev().map(line)).join("\n"))
    }
}
