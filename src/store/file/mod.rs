//! The database as a file: opening, upgrading, copying and restoring it.

mod backup;
mod format;
mod marker;
mod open;
mod replaced;
mod restore;

pub use replaced::{CarriedOver, GameSnapshot};
pub use restore::PendingRestore;
