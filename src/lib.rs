//! Hex by e-mail.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod engine;
pub mod hex;

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1942), failure_persistence: None, ..Config::default() }
}
