//! The commands with which a player manages their own account.

mod addresses;
mod password;
mod privacy;
mod profile;
mod stop;

pub use addresses::*;
pub use password::*;
pub use privacy::*;
pub use profile::*;
pub use stop::*;
