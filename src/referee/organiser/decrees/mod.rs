//! The `admin` commands.

mod accounts;
mod announcement;
mod bans;
mod correction;
mod decide;
mod events;
mod members;
mod rulings;

pub use correction::rate_again;
pub use decide::decide;
