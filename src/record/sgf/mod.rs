//! The Smart Game Format, and Little Golem's dialect of it.

mod read;
mod syntax;
mod write;

use crate::hex::Color;

pub(super) use read::read;
pub use syntax::start_of_sgf;

/// The letter for a colour, in moves and in values.
fn tag(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}
