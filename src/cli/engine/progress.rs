//! A progress bar for long runs.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It is drawn on standard error, and only if that is a terminal.
pub fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} to go  {msg}");
    ProgressBar::new(steps as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
