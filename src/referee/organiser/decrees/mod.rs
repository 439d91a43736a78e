//! The `admin` commands.

mod accounts;
mod announcement;
mod bans;
mod correction;
mod decide;
mod events;
mod members;
mod rulings;

pub use decide::decide;
