//! The admin commands, and the reports that organisers and the operator get.

mod admin;
mod alerts;
mod announcement;
mod audit;
mod bans;
mod bulletin;
mod cases;
mod correction;
mod events;
mod import;
mod lookup;
mod members;
mod merge;
mod pause;
mod privacy;
mod ratings;
mod restore;
mod results;
mod rulings;
mod rungs;
mod status;

pub use admin::decide;
pub use alerts::alert;
pub use audit::{send_log, send_members};
pub use bulletin::send_bulletin;
pub use import::{Import, ImportMoreLines, ImportReport, import};
pub use ratings::rate_again;
pub use restore::restore;
pub use status::{send_status, status};
