//! The tables that say how mail comes and goes.

pub mod dkim;
pub mod mailbox;
pub mod oauth;
mod remote;
mod tls;
