//! Running the operator's own command on a concern, since a mail may not be able to leave.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::error::one_line;
use crate::clock::{self, Timestamp};
use crate::club::Concern;
use crate::config::Config;
use crate::store::Store;

/// The most seconds that a concern is left to mend itself.
const PATIENCE: i64 = 10 * 60;
const TIME_LIMIT: Duration = Duration::from_secs(30);
const LOOK_EVERY: Duration = Duration::from_secs(20);

/// Runs the command once for each concern. One for which it fails is tried again the next time.
pub(super) fn page_concerns(config: &Config, store: &mut Store, now: Timestamp) -> Result<()> {
    if config.on_concern.is_empty() {
        return Ok(());
    }
    for raised in store.read().concerns()? {
        if !raised.paged && now - raised.since >= raised.concern.patience().min(PATIENCE) {
            page(config, raised.concern, &raised.detail)?;
            store.write(|db| db.mark_paged(raised.concern))?;
        }
    }
    Ok(())
}

/// The daemon's own thread for this, which also notices a referee that has stopped.
pub(super) fn keep_paging(config: &Config, mut store: Store) {
    let started = clock::now();
    let mut is_stop_paged = false;
    let mut last_error = None;
    loop {
        std::thread::sleep(LOOK_EVERY);
        let mut look = || {
            let now = clock::now();
            let last = store.read().heartbeat()?.map_or(started, |(at, _)| at);
            let has_stopped = now - last.max(started) > PATIENCE;
            if has_stopped && !is_stop_paged {
                let detail = format!("the referee has been silent since {}", clock::in_utc(last));
                page(config, Concern::Stuck, &detail)?;
            }
            is_stop_paged = has_stopped;
            page_concerns(config, &mut store, now)
        };
        let error = look().err().as_ref().map(one_line);
        if let Some(error) = error.as_ref().filter(|_| error != last_error) {
            tracing::warn!("{error} (still trying)");
        }
        last_error = error;
    }
}

/// The detail holds other servers' words, so it goes by the environment and through no shell.
fn page(config: &Config, concern: Concern, detail: &str) -> Result<()> {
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
            .env("HEXPOST_CONCERN", concern.name())
            .env("HEXPOST_DETAIL", detail)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .spawn()?;
        let deadline = Instant::now() + TIME_LIMIT;
        while child.try_wait()?.is_none() {
            if Instant::now() > deadline {
                child.kill()?;
                child.wait()?;
                bail!("it did not end in {} s", TIME_LIMIT.as_secs());
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        let status = child.wait()?;
        ensure!(status.success(), "it ended with {status}");
        Ok(())
    };
    run().with_context(|| format!("{program}, which `on_concern` names, has failed"))
}
