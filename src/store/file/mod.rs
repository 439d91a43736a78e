//! The database as a file: opening, upgrading and copying it.

mod backup;
mod format;
mod open;
