//! What an organiser decides, and what organisers and the operator are told.

mod accounts;
mod alerts;
mod announcement;
mod audit;
mod bans;
mod bulletin;
mod correction;
mod decree;
mod events;
mod import;
mod lists;
mod lookup;
mod members;
mod restore;
mod rulings;

pub use alerts::alert;
pub use bulletin::send_bulletin;
pub use decree::decide;
pub use import::{Import, PastGame, import};
pub use lists::{send_log, send_members};
pub use restore::restore;
