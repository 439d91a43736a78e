//! Backing off from one `run --once` to the next, so that cron does not get the account locked.

use anyhow::{Result, bail};

use super::error::one_line;
use crate::clock::{self, HOUR, Timestamp};
use crate::config::Config;
use crate::store::{Backoff, Store};

/// The run after so many failures still tries, since one or two are often a glitch.
const FREE_FAILURES: u32 = 2;
const FIRST_WAIT: i64 = 4 * 60;
const LONGEST_WAIT: i64 = HOUR;

/// Does `work` unless the server is to be left alone. `server` is `None` where there is none.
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
        && (1..=LONGEST_WAIT).contains(&(earlier.retry_at - now))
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
            let earlier_failures = earlier.map_or(0, |earlier| earlier.failures);
            let doublings = earlier_failures.checked_sub(FREE_FAILURES);
            let wait = doublings.map_or(0, |times| FIRST_WAIT << times.min(16));
            let backoff = Backoff {
                failures: earlier_failures + 1,
                retry_at: now + wait.min(LONGEST_WAIT),
                error: one_line(error),
            };
            store.write(|db| db.save_backoff(server, &backoff))?;
        }
    }
    outcome
}

/// Lets the next run try both servers, whose logins have just been seen to work.
pub fn end_backoff(config: &Config) -> Result<()> {
    Store::open(&config.database)?.write(|db| {
        let remotes = [config.inbox.remote(), config.outbox.remote()];
        for remote in remotes.into_iter().flatten() {
            db.drop_backoff(&remote.name())?;
        }
        Ok(())
    })
}
