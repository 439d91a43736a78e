//! The club's public pages. They only read, and are made from summaries that hold no address, key,
//! chat or plan.
//!
//! A `Resource` names a page. `routes` finds the place that a request asks for, and `export` follows
//! the links from place to place. Both get the page from `pages`.

mod export;
mod monitoring;
mod pages;
mod request;
mod resource;
mod server;
mod site;

pub use export::write_site;
pub use server::start;
