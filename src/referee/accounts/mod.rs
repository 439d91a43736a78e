//! The commands with which a player manages their own account.

mod addresses;
mod language;
mod password;
mod privacy;
mod profile;
mod stop;

pub use addresses::*;
pub use language::*;
pub use password::*;
pub use privacy::*;
pub use profile::*;
pub use stop::*;
