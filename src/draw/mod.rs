//! Boards and charts as text, PNG and PDF.

mod canvas;
mod chart;
mod diagram;
pub mod geometry;
mod lettering;
mod pdf;
mod picture;
mod png;
mod stamps;

pub use chart::Chart;
pub use diagram::{Diagram, Drawn, Mark, Tint};
pub use pdf::{cell_millimetres, printable_board};
