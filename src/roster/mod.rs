//! The list of members as a CSV file, in and out.

mod cells;
mod columns;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{MAX_BYTES, read};
pub use write::write;
