//! What an organiser decides, and what the operator is told.

mod alerts;
mod announcement;
mod bans;
mod decree;
mod lookup;
mod restore;
mod rulings;

pub use alerts::alert;
pub use decree::{Decree, decide};
pub use restore::restore;
