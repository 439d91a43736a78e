//! The charts of a review and of `stats`, each as a PNG and as text.
//!
//! Every line of a text chart starts with `|`, so that it counts as a quote when a reply repeats
//! it.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::Result;
use tiny_skia::{PathBuilder, Point};

use super::canvas::{BLACK, Canvas, MARK, WHITE, add_label, add_text, polyline};
use crate::wording::{Message, messages};

/// The size of a plot, in the canvas's units.
const WIDTH: f32 = 16.0;
const HEIGHT: f32 = 6.0;

/// A plot with its labels, which are messages until it is [worded](Chart::worded).
#[derive(Clone, Debug)]
pub enum Chart<Text = Message> {
    Chances {
        plot: Chances,
        title: Text,
        /// The labels of the text chart's middle row, and of its last.
        even: Text,
        moves: Text,
    },
    Progress {
        plot: Progress,
        title: Text,
    },
}

impl Chart {
    pub fn of_chances(plot: Chances) -> Chart {
        Chart::Chances {
            plot,
            title: ChartTitle.into(),
            even: ChartEven.into(),
            moves: ChartMove.into(),
        }
    }

    pub fn of_progress(plot: Progress) -> Chart {
        Chart::Progress {
            plot,
            title: ProgressTitle.into(),
        }
    }

    pub fn worded(&self, words: impl Fn(&Message) -> Result<String>) -> Result<Chart<String>> {
        Ok(match self {
            Chart::Chances {
                plot,
                title,
                even,
                moves,
            } => Chart::Chances {
                plot: plot.clone(),
                title: words(title)?,
                even: words(even)?,
                moves: words(moves)?,
            },
            Chart::Progress { plot, title } => Chart::Progress {
                plot: plot.clone(),
                title: words(title)?,
            },
        })
    }
}

impl Chart<String> {
    pub fn draw(&self) -> Result<Vec<u8>> {
        match self {
            Chart::Chances { plot, title, .. } => plot.draw(title),
            Chart::Progress { plot, title } => plot.draw(title),
        }
    }
}

impl fmt::Display for Chart<String> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Chart::Chances {
                plot, even, moves, ..
            } => plot.write(f, even, moves),
            Chart::Progress { plot, .. } => plot.fmt(f),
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

fn add_title(path: &mut PathBuilder, title: &str) {
    add_label(path, title, Point::from_xy(WIDTH / 2.0, -0.6), 0.36, WIDTH);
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
    fn draw(&self, title: &str) -> Result<Vec<u8>> {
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
        canvas.fill(WHITE, |path| self.write_labels(path, title));
        canvas.png()
    }

    /// Where the curve is after this move.
    fn point(&self, number: usize) -> Point {
        let chance = self.chances[number.max(1) - 1];
        let x = WIDTH * number as f32 / self.chances.len() as f32;
        Point::from_xy(x, HEIGHT * (1.0 - chance))
    }

    fn write_labels(&self, path: &mut PathBuilder, title: &str) {
        add_title(path, title);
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

    /// Writes the text chart.
    fn write(&self, f: &mut fmt::Formatter<'_>, even: &str, last_label: &str) -> fmt::Result {
        let moves = self.chances.len();
        let columns = moves.min(TEXT_COLUMNS);
        let level = |column: usize| {
            ((1.0 - self.chances[(column + 1) * moves / columns - 1]) * 8.0).round() as usize
        };
        let width = even.chars().count().max(last_label.chars().count()).max(5);
        let labels = ["100%", "", "75%", "", even, "", "25%", "", "0%"];
        for (row, label) in labels.into_iter().enumerate() {
            let blank = if row == labels.len() / 2 { '-' } else { ' ' };
            let line: String = (0..columns)
                .map(|column| if level(column) == row { '*' } else { blank })
                .collect();
            writeln!(f, "| {label:>width$} |{}", line.trim_end())?;
        }
        let rest = columns.max(4) - 1;
        write!(f, "| {last_label:>width$}  1{moves:>rest$}")
    }
}

/// The bot's step in each of a player's games.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The step of each game, and whether the player won it. Oldest first, and never empty.
    pub games: Vec<(u8, bool)>,
}

impl Progress {
    fn draw(&self, title: &str) -> Result<Vec<u8>> {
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
        canvas.fill(WHITE, |path| {
            add_title(path, title);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_chart_lines_up_whatever_its_labels() {
        let chart = Chart::Chances {
            plot: Chances {
                chances: vec![0.5, 0.75, 0.75, 0.5, 0.5],
                marked: Vec::new(),
            },
            title: String::new(),
            even: "równość".to_owned(),
            moves: "ход".to_owned(),
        };
        let text = chart.to_string();
        let lines = Vec::from_iter(text.lines());
        assert_eq!(
            [lines[2], lines[4], lines[9]],
            ["|     75% | **", "| równość |*--**", "|     ход  1   5"]
        );
    }
}
