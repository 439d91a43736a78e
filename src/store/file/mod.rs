//! The database as a file: opening, upgrading, copying and restoring it.

mod backup;
mod format;
mod marker;
mod open;
mod restore;

pub use restore::Replacement;
