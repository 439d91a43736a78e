//! The docs and the layout of the source.

mod docs;
mod layout;
