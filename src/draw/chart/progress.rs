//! The bot's step in each of a player's games.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::Result;
use tiny_skia::Point;

use super::{HEIGHT, WIDTH, canvas};
use crate::draw::raster::canvas::{BLACK, MARK, WHITE, polyline};
use crate::draw::raster::lettering;
use crate::wording::{Language, messages};

messages! {
    ProgressTitle,
}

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
            lettering::write(path, &title, Point::from_xy(WIDTH / 2.0, -0.6), 0.36);
            for step in self.steps().step_by(self.steps().len().div_ceil(10)) {
                let place = Point::from_xy(-0.8, self.height_of(step));
                lettering::write(path, &step.to_string(), place, 0.3);
            }
        });
        canvas.png()
    }

    /// From the lowest that was played to the highest.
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

/// Each line starts with `|`, so that it counts as a quote when a reply repeats it.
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
