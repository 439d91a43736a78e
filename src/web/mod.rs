//! The club's public pages. They only read, and are made from summaries that hold no address, key,
//! chat or plan.

mod frame;
mod monitoring;
mod pages;
mod routes;
mod server;
mod site;
mod viewer;
mod visit;

pub use server::start;
