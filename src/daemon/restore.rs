//! Replacing the database with a backup, for `hexpost restore`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::lock::Lock;
use crate::clock::Timestamp;
use crate::config::Config;
use crate::referee;
use crate::store::PendingRestore;

pub struct Restored {
    /// What the restore did, one item a line, as it is written to the audit log.
    pub description: String,
    /// Where the database that was replaced is now.
    pub replaced: Option<PathBuf>,
}

/// Restores a backup. All the work is done on a copy, so that a failure leaves the database as it
/// was.
pub fn restore(config: &Config, backup: &Path, author: &str, now: Timestamp) -> Result<Restored> {
    let restore = || {
        // The database may be a link, or be gone.
        let database = config.database.canonicalize();
        let database = database.unwrap_or_else(|_| config.database.clone());
        let replacement = PendingRestore::of(backup, &database)?;
        let _lock = Lock::take(&database)?;
        let name = backup.display().to_string();
        let settings = &config.settings;
        let old = replacement
            .read_carried_over()
            .and_then(|read| read.inspect_err(|error| tracing::warn!("{error:#}")).ok());
        let description = referee::resume_from_backup(
            settings,
            &mut replacement.open()?,
            &name,
            old.as_ref(),
            author,
            now,
        )?;
        let replaced = replacement.install(now)?;
        anyhow::Ok(Restored {
            description,
            replaced,
        })
    };
    restore().with_context(|| format!("cannot restore {}", backup.display()))
}
