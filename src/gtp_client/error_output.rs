//! An engine's standard error. It goes to the log, and its last lines explain why an engine ended.

use std::collections::VecDeque;
use std::process::ChildStderr;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::client::lines_of;
use super::excerpt;

/// Some engines print statistics of every search, which would drown the rest of the log.
const LOGGED_LINES_PER_HOUR: usize = 100;
const HOUR: Duration = Duration::from_secs(3600);
const LONGEST_LINE: usize = 300;
const LAST_LINES_KEPT: usize = 3;
/// How long to wait for the output to close. A process that the engine started may hold it open.
const CLOSING_TIME: Duration = Duration::from_secs(1);

pub struct ErrorOutput {
    last_lines: Receiver<Vec<String>>,
}

impl ErrorOutput {
    /// Starts a thread that logs the output under the engine's name, until the output ends.
    pub fn log(name: &str, output: ChildStderr) -> Result<ErrorOutput> {
        let name = name.to_owned();
        let (sender, last_lines) = channel();
        std::thread::Builder::new().spawn(move || sender.send(log_lines(&name, output)))?;
        Ok(ErrorOutput { last_lines })
    }

    /// The last few lines, on one line, of an engine that has ended. `None` if it printed none.
    pub fn last_lines(&self) -> Option<String> {
        let lines = self.last_lines.recv_timeout(CLOSING_TIME).ok()?;
        (!lines.is_empty()).then(|| lines.join(" / "))
    }
}

/// Returns the last few lines.
fn log_lines(name: &str, output: ChildStderr) -> Vec<String> {
    let mut last_lines = VecDeque::new();
    let mut hour_started = Instant::now();
    let mut lines_this_hour = 0;
    for line in lines_of(output).filter(|line| !line.is_empty()) {
        let line = excerpt(&line, LONGEST_LINE);
        if hour_started.elapsed() >= HOUR {
            (hour_started, lines_this_hour) = (Instant::now(), 0);
        }
        if lines_this_hour < LOGGED_LINES_PER_HOUR {
            tracing::info!("{name} says: {line}");
        } else if lines_this_hour == LOGGED_LINES_PER_HOUR {
            tracing::info!("{name} says more, which is left out for up to an hour");
        }
        lines_this_hour += 1;
        if last_lines.len() == LAST_LINES_KEPT {
            last_lines.pop_front();
        }
        last_lines.push_back(line);
    }
    last_lines.into()
}
