//! The tables of events.

mod entries;
mod season;
mod setup;
