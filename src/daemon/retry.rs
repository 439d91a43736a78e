//! Backing off from something that fails, without filling the log.

use std::time::Duration;

use super::error::one_line;
use crate::transport::Fault;

/// The first wait and the longest.
const WAITS: [Duration; 2] = [Duration::from_millis(500), Duration::from_mins(5)];
const WAITS_FOR_OPERATOR: [Duration; 2] = [WAITS[0], Duration::from_mins(15)];
/// Providers lock an account after many failed logins.
const WAITS_FOR_LOGIN: [Duration; 2] = [Duration::from_secs(30), Duration::from_hours(1)];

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
        let [first, longest] = match error.downcast_ref::<Fault>() {
            Some(fault) if fault.is_login => WAITS_FOR_LOGIN,
            Some(fault) if fault.needs_operator => WAITS_FOR_OPERATOR,
            _ => WAITS,
        };
        let wait = self
            .failing
            .as_ref()
            .map_or(first, |(_, wait)| (*wait * 2).clamp(first, longest));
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

#[cfg(test)]
mod tests {
    use super::*;

    /// How often a fault that stays is run into in the first hour.
    fn tries_in_an_hour(fault: Fault) -> usize {
        let error = fault.into();
        let mut retry = Retry::new("trying");
        let mut waited = Duration::ZERO;
        let try_again = |_: &u32| {
            waited += retry.failed(&error);
            waited < Duration::from_hours(1)
        };
        1 + (0..).take_while(try_again).count()
    }

    #[test]
    fn a_login_is_tried_far_less_often_than_a_connection() {
        let fault = || Fault::passing("too many login attempts", "wait");
        assert_eq!(tries_in_an_hour(fault().at_login()), 7);
        assert_eq!(tries_in_an_hour(fault()), 21);
    }
}
