//! Boards and charts as text, PNG and PDF.

mod board;
mod chart;
pub mod geometry;
mod raster;

pub use board::{
    Diagram, Drawn, Frame, Mark, PlaceKind, Posture, Tint, View, cell_millimetres, printable_board,
};
pub use chart::{Chances, Chart, Progress};
