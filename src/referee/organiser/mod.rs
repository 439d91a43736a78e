//! The admin commands, and the reports that organisers and the operator get.

mod admin;
mod alerts;
mod announcement;
mod audit;
mod bans;
mod bulletin;
mod correction;
mod events;
mod import;
mod lookup;
mod members;
mod merge;
mod pause;
mod restore;
mod rulings;

pub use admin::decide;
pub use alerts::alert;
pub use audit::{send_log, send_members};
pub use bulletin::send_bulletin;
pub use correction::rate_again;
pub use import::{Import, PastGame, import};
pub use restore::restore;
