//! What joins the mailbox, the referee, the engine and the outbox. `once` makes one round of them,
//! and `service` keeps them all going.

mod backoff;
mod error;
mod jobs;
mod lock;
mod once;
mod pager;
mod post;
mod restore;
mod retry;
mod server;
mod service;
mod upkeep;

pub use backoff::end_backoff;
pub use error::Error;
pub(crate) use error::one_line;
pub use lock::is_running;
pub use restore::restore;
pub use server::Server;
