//! The lock file that keeps a second server from using the same database.

use std::fs::{File, OpenOptions, TryLockError};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// A held lock. The system releases it however the process ends.
pub(super) struct Lock(File);

fn path_for(database: &Path) -> PathBuf {
    let resolved = database.canonicalize();
    resolved
        .as_deref()
        .unwrap_or(database)
        .with_added_extension("lock")
}

/// Whether a server is running on this database.
pub fn is_running(database: &Path) -> bool {
    File::open(path_for(database))
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

impl Lock {
    pub fn take(database: &Path) -> Result<Lock> {
        let path = path_for(database);
        let file = OpenOptions::new()
            .append(true)
            .create(true)
            .mode(0o600)
            .open(&path);
        let file = file.with_context(|| format!("cannot create {}", path.display()))?;
        match file.try_lock() {
            Ok(()) => Ok(Lock(file)),
            Err(TryLockError::WouldBlock) => {
                bail!(
                    "another hexpost is already running on {}; stop it first, or use another \
                     database",
                    database.display()
                )
            }
            Err(TryLockError::Error(error)) => {
                Err(error).with_context(|| format!("cannot lock {}", path.display()))
            }
        }
    }
}

impl Drop for Lock {
    /// Unlocks explicitly. Closing the file is not enough while a child process that is just
    /// starting shares it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
