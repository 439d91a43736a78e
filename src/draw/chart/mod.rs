//! Charts, each as text and as a picture.

mod chances;
mod progress;

use std::fmt;

use anyhow::Result;
use tiny_skia::Point;

use super::raster::canvas::Canvas;

pub use chances::Chances;
pub use progress::Progress;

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

/// With a margin for the labels.
fn canvas() -> Result<Canvas> {
    Canvas::new(
        Point::from_xy(WIDTH, HEIGHT),
        Point::from_xy(1.6, 1.2),
        50.0,
    )
}
