//! The engine on the command line.

mod arena;
mod gtp;
mod learning;
