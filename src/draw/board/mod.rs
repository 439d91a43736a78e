//! A position as text, as a picture and as a page to print.

mod diagram;
mod frame;
mod paint;
mod pdf;
mod picture;
mod stamps;

pub use diagram::{Diagram, Mark, Tint};
pub use frame::{Frame, PlaceKind, Posture, View};
pub use pdf::{cell_millimetres, printable_board};
pub use picture::Drawn;
