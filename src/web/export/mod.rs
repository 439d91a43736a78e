//! The pages as static files, for a club that has web space and no server.

mod crawl;
mod folder;

pub use crawl::write_site;
