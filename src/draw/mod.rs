//! Boards and charts as text, PNG and PDF.

mod canvas;
mod chart;
mod diagram;
pub mod geometry;
mod inks;
mod landmarks;
mod paint;
mod palette;
mod pdf;
mod pdf_font;
mod picture;
mod stamps;

pub use chart::{Chances, Chart, Progress};
pub use diagram::{Diagram, Mark, Tint};
pub use geometry::{BoardLayout, Orientation, View};
pub use pdf::{cell_millimetres, printable_board};
pub use picture::Drawn;
