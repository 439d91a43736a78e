//! Other Hex engines, which run as child processes and speak the Go Text Protocol (GTP).
//!
//! A [`Client`] is one process. An [`ExternalEngine`] is an engine from the config, which starts
//! its processes as they are needed and keeps them between requests.

mod analysis;
mod client;
mod error_output;
mod external_engine;

pub use analysis::RatedMove;
pub use client::{Client, Program};
pub use external_engine::{EngineSettings, ExternalEngine};

/// The start of something that an engine printed, made safe for one line of the log.
fn excerpt(text: &str, most_chars: usize) -> String {
    text.chars()
        .filter(|letter| !letter.is_control())
        .take(most_chars)
        .collect()
}
