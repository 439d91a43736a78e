//! What joins the mailbox, the referee, the engine and the outbox. `once` makes one round of them,
//! and `service` keeps them all going.

mod error;
mod jobs;
mod lock;
mod once;
mod post;
mod retry;
mod server;
mod service;
mod upkeep;

pub use error::Error;
pub(crate) use error::one_line;
pub use server::Server;
