//! The commands that run the engine without a club: as a GTP program, in matches, in benchmarks and
//! in training.

pub mod arena;
pub mod bench;
mod dial;
pub mod gtp;
pub mod learn;
mod self_play;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::Evaluator;

/// A progress bar on standard error. It is hidden unless that is a terminal.
fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} to go  {msg}");
    ProgressBar::new(steps as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

#[derive(Args)]
pub struct NetworkOption {
    /// A weights file from the trainer, to use in place of the built-in network
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

impl NetworkOption {
    pub fn evaluator(&self) -> Result<Evaluator> {
        self.network
            .as_deref()
            .map_or_else(|| Ok(Evaluator::default()), Evaluator::from_file)
    }
}
