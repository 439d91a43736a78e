//! Waiting longer and longer before trying again what keeps failing.
//!
//! A [`Schedule`] gives the waits. The daemon keeps the last wait in memory, in a [`Retry`].
//! `run --once` exits between attempts, so [`attempt`] keeps its count in the database.

use std::time::Duration;

use anyhow::{Result, bail};

use super::one_line;
use crate::clock::{self, Timestamp};
use crate::config::Config;
use crate::store::{Backoff, Store};
use crate::transport::Fault;

/// A wait that doubles with each failure in a row.
pub(super) struct Schedule {
    /// How many failures are followed by no wait at all.
    pub free_failures: u32,
    pub first: Duration,
    pub longest: Duration,
}

const USUAL: Schedule = Schedule {
    free_failures: 0,
    first: Duration::from_millis(500),
    longest: Duration::from_mins(5),
};
/// For a fault that only the operator can fix.
const WRONG_SETTING: Schedule = Schedule {
    longest: Duration::from_mins(15),
    ..USUAL
};
/// Providers lock an account after many failed logins.
const LOGIN: Schedule = Schedule {
    free_failures: 0,
    first: Duration::from_secs(30),
    longest: Duration::from_hours(1),
};
/// For `run --once`. Two failures are free, because one or two are often a glitch.
const CRON: Schedule = Schedule {
    free_failures: 2,
    first: Duration::from_mins(4),
    longest: Duration::from_hours(1),
};

/// A fault that may pass is taken for a wrong setting once the wait between tries has grown to
/// this. For a login, that is at the fifth try.
const PATIENCE: Duration = Duration::from_mins(4);

impl Schedule {
    fn next_wait(&self, last_wait: Duration) -> Duration {
        (last_wait * 2).clamp(self.first, self.longest)
    }

    /// How many seconds to wait after this many failures in a row.
    pub fn seconds_after(&self, failures: u32) -> i64 {
        let counted = self.free_failures..failures;
        let wait = counted.fold(Duration::ZERO, |wait, _| self.next_wait(wait));
        wait.as_secs() as i64
    }
}

/// The state of something that one of the daemon's threads does again and again.
pub(super) struct Retry {
    activity: &'static str,
    last_error: Option<String>,
    last_wait: Duration,
}

impl Retry {
    pub fn new(activity: &'static str) -> Retry {
        Retry {
            activity,
            last_error: None,
            last_wait: Duration::ZERO,
        }
    }

    /// Logs the error unless it is the same as the last, and returns how long to wait.
    pub fn failed(&mut self, error: &anyhow::Error) -> Duration {
        let line = one_line(error);
        if self.last_error.as_ref() != Some(&line) {
            tracing::warn!("{line} (still trying)");
        }
        let schedule = match error.downcast_ref::<Fault>() {
            Some(fault) if fault.is_login => LOGIN,
            Some(fault) if fault.needs_operator => WRONG_SETTING,
            _ => USUAL,
        };
        self.last_error = Some(line);
        self.last_wait = schedule.next_wait(self.last_wait);
        self.last_wait
    }

    /// Whether this error shows that a setting is wrong, so that there is no use in trying again.
    pub fn is_hopeless(&self, error: &anyhow::Error) -> bool {
        error.downcast_ref::<Fault>().is_some_and(|fault| {
            fault.needs_operator && (!fault.may_pass || self.last_wait >= PATIENCE)
        })
    }

    pub fn succeeded(&mut self) {
        self.last_wait = Duration::ZERO;
        if self.last_error.take().is_some() {
            tracing::info!("{} works again", self.activity);
        }
    }
}

/// Does `work` on a mail server, unless earlier runs have failed on it and their wait is not over.
/// `server` is `None` for a Maildir or sendmail, which are always tried.
pub(super) fn attempt(
    store: &mut Store,
    server: Option<&str>,
    now: Timestamp,
    work: impl FnOnce(&mut Store) -> Result<()>,
) -> Result<()> {
    let Some(server) = server else {
        return work(store);
    };
    let earlier = store.read().backoff(server)?;
    // A time further off than the longest wait comes from a clock that was wrong.
    if let Some(earlier) = &earlier
        && (1..=CRON.longest.as_secs() as i64).contains(&(earlier.retry_at - now))
    {
        bail!(
            "{} (the next try is at {}, or once `hexpost check` gets in)",
            earlier.error,
            clock::in_utc(earlier.retry_at)
        );
    }
    let outcome = work(store);
    match &outcome {
        Ok(()) if earlier.is_some() => store.write(|db| db.drop_backoff(server))?,
        Ok(()) => {}
        Err(error) => {
            let failures = earlier.map_or(0, |earlier| earlier.failures) + 1;
            let backoff = Backoff {
                failures,
                retry_at: now + CRON.seconds_after(failures),
                error: one_line(error),
            };
            store.write(|db| db.save_backoff(server, &backoff))?;
        }
    }
    outcome
}

/// Lets the next run try both mail servers at once. `hexpost check` calls this after logging in.
pub fn end_backoff(config: &Config) -> Result<()> {
    Store::open(&config.database)?.write(|db| {
        let remotes = [config.inbox.remote(), config.outbox.remote()];
        for remote in remotes.into_iter().flatten() {
            db.drop_backoff(&remote.name())?;
        }
        Ok(())
    })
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
        let fault = || Fault::temporary("too many login attempts", "wait");
        assert_eq!(tries_in_an_hour(fault().at_login()), 7);
        assert_eq!(tries_in_an_hour(fault()), 21);
    }

    #[test]
    fn a_fault_that_may_pass_is_hopeless_at_the_fifth_try() {
        let mut fault = Fault::temporary("not connected", "wait").at_login();
        (fault.needs_operator, fault.may_pass) = (true, true);
        let error = fault.into();
        let mut retry = Retry::new("trying");
        for _ in 0..4 {
            assert!(!retry.is_hopeless(&error));
            retry.failed(&error);
        }
        assert!(retry.is_hopeless(&error));
    }

    #[test]
    fn cron_waits_from_the_third_failure_on_and_an_hour_at_most() {
        let minutes = [1, 2, 3, 4, 6, 7, 1_000].map(|failures| CRON.seconds_after(failures) / 60);
        assert_eq!(minutes, [0, 0, 4, 8, 32, 60, 60]);
    }
}
