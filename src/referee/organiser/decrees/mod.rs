//! The `admin` commands.

mod address;
mod announcement;
mod bans;
mod consequences;
mod correction;
mod decide;
mod events;
mod members;
mod merge;
mod rulings;

pub use correction::rate_again;
pub use decide::decide;
