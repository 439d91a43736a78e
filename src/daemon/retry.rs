//! Backing off from something that fails, without filling the log.

use std::time::Duration;

use super::error::one_line;
use crate::transport::Fault;

const FIRST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// Providers lock an account after many failed logins.
const LONGEST_WAIT_FOR_OPERATOR: Duration = Duration::from_secs(15 * 60);

pub(super) struct Retry {
    activity: &'static str,
    /// The last failure as it was logged, and the wait that followed.
    failing: Option<(String, Duration)>,
}

pub(super) fn needs_operator(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<Fault>()
        .is_some_and(|fault| fault.needs_operator)
}

impl Retry {
    pub fn new(activity: &'static str) -> Retry {
        Retry {
            activity,
            failing: None,
        }
    }

    /// Logs the error unless it is the same as the last, and says how long to wait.
    pub fn failed(&mut self, error: &anyhow::Error) -> Duration {
        let line = one_line(error);
        let longest = if needs_operator(error) {
            LONGEST_WAIT_FOR_OPERATOR
        } else {
            LONGEST_WAIT
        };
        let wait = self
            .failing
            .as_ref()
            .map_or(FIRST_WAIT, |(_, wait)| (*wait * 2).min(longest));
        if self.failing.as_ref().is_none_or(|(last, _)| *last != line) {
            tracing::warn!("{line} (still trying)");
        }
        self.failing = Some((line, wait));
        wait
    }

    pub fn succeeded(&mut self) {
        if self.failing.take().is_some() {
            tracing::info!("{} works again", self.activity);
        }
    }
}
