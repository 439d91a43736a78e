//! What an organiser decides, and what organisers and the operator are told.

mod alerts;
mod audit;
mod bulletin;
mod decrees;
mod import;
mod lists;
mod lookup;
mod restore;

pub use alerts::alert;
pub use bulletin::send_bulletin;
pub use decrees::{decide, rate_again};
pub use import::{Import, PastGame, import};
pub use lists::{send_log, send_members};
pub use restore::restore;
