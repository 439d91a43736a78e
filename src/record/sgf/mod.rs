//! The Smart Game Format, and Little Golem's dialect of it.

mod charset;
mod read;
mod syntax;
mod write;

pub(super) use charset::decode;
pub(super) use read::{read, read_collection};
pub use syntax::start_of_sgf;
