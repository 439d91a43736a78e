//! Running the config's `on_concern` program, which can page the operator even when no mail can be
//! sent.

use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::backoff::Retry;
use crate::clock::{self, Timestamp};
use crate::club::Concern;
use crate::config::Config;
use crate::store::Store;
use crate::transport::wait_or_kill;

/// The most seconds that a concern may last before the program is run.
const LONGEST_DELAY: i64 = 10 * 60;
const TIME_LIMIT: Duration = Duration::from_secs(30);
const LOOK_EVERY: Duration = Duration::from_secs(20);

/// Runs the program once for each concern. If it fails, that concern is tried again at the next
/// call.
pub(super) fn run_concern_program(
    config: &Config,
    store: &mut Store,
    now: Timestamp,
) -> Result<()> {
    if config.on_concern.is_empty() {
        return Ok(());
    }
    for raised in store.read().concerns()? {
        if !raised.paged && now - raised.since >= raised.concern.grace_period().min(LONGEST_DELAY) {
            run_program(config, raised.concern, &raised.detail.english)?;
            store.write(|db| db.mark_paged(raised.concern))?;
        }
    }
    Ok(())
}

/// The loop of the daemon's paging thread. It also notices when the referee's thread has hung.
pub(super) fn keep_paging(config: &Config, mut store: Store) {
    let started = clock::now();
    let mut is_stop_paged = false;
    let mut retry = Retry::new("`on_concern`");
    loop {
        std::thread::sleep(LOOK_EVERY);
        let mut look = || {
            let now = clock::now();
            let last = store.read().heartbeat()?.map_or(started, |(at, _)| at);
            let has_stopped = now - last.max(started) > LONGEST_DELAY;
            if has_stopped && !is_stop_paged {
                let detail = format!("the referee has been silent since {}", clock::in_utc(last));
                run_program(config, Concern::Stuck, &detail)?;
            }
            is_stop_paged = has_stopped;
            run_concern_program(config, &mut store, now)
        };
        match look() {
            Ok(()) => retry.succeeded(),
            // The wait is ignored: this is the only way left to reach the operator.
            Err(error) => _ = retry.failed(&error),
        }
    }
}

/// Runs the program. The detail contains text from other servers, so it is passed in the
/// environment and never through a shell.
fn run_program(config: &Config, concern: Concern, detail: &str) -> Result<()> {
    let Some((program, arguments)) = config.on_concern.split_first() else {
        return Ok(());
    };
    let run = || {
        let folder = std::path::absolute(config.path.with_file_name("."))?;
        let path = if program.contains('/') {
            folder.join(program)
        } else {
            program.into()
        };
        let mut child = Command::new(path)
            .args(arguments)
            .current_dir(folder)
            .env("HEXPOST_CONCERN", concern.to_string())
            .env("HEXPOST_DETAIL", detail)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .spawn()?;
        let status = wait_or_kill(&mut child, TIME_LIMIT)?
            .with_context(|| format!("it did not end in {} s", TIME_LIMIT.as_secs()))?;
        ensure!(status.success(), "it ended with {status}");
        Ok(())
    };
    run().with_context(|| format!("{program}, which `on_concern` names, has failed"))
}
