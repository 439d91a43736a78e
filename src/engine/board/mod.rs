//! The board as the engine holds it: geometry by cell index, and bitboards.

mod bits;
mod grid;
mod position;
mod shape;

pub use bits::Bits;
pub use grid::{Edge, EdgeTemplate, Grid, TEMPLATES, carrier_steps};
pub use position::{Position, forced_move, winning_cell};
pub use shape::{COLORS, Shape, Stones};

/// Calls a function that is generic over the words of a bitboard, with as few as a size allows.
macro_rules! for_size {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size.side() {
            ..=8 => $function::<1>($($argument),*),
            9..=11 => $function::<2>($($argument),*),
            12..=13 => $function::<3>($($argument),*),
            14..=19 => $function::<6>($($argument),*),
            _ => $function::<11>($($argument),*),
        }
    };
}
pub(super) use for_size;
