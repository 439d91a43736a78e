//! Hex by e-mail: a server that reads moves from replies and mails back boards.
//!
//! [`hex`] has the rules of the game. [`Server`] runs the mail server from another program, and
//! [`main`] is the `hexpost` command. Everything else is private.
#![deny(unsafe_code)]
#![warn(missing_docs)]

mod arena;
mod cli;
mod clock;
mod club;
mod coach;
mod command;
mod config;
mod daemon;
mod draw;
mod engine;
mod event;
mod gtp_client;
pub mod hex;
mod ladder;
mod letters;
mod mail;
mod reader;
mod record;
mod referee;
mod roster;
mod store;
mod transport;
mod web;
mod wording;

pub use cli::main;
pub use daemon::{Error, Server};

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1942),
        failure_persistence: None,
        ..Config::default()
    }
}
