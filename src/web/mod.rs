//! The club's public pages. They only read the database, and show no address, key, chat or
//! conditional move.
//!
//! A `Resource` names a page or a file. `server` finds the resource that a request asks for, and
//! `export` follows the links from one to the next. Both get its content from `pages`.

mod export;
mod monitoring;
mod pages;
mod request;
mod resource;
mod server;
mod site;
mod words;

pub use export::write_site;
pub use server::start;
