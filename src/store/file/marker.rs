//! Remembering that a folder has held a club, so that a lost database does not become a new one.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

const EXPLANATION: &str = "hexpost has kept a club in this folder. While this file is here, \
    a missing or empty database is an error.\n";

/// The marker file shows that this folder has held a club. It is hidden, so that it survives `rm
/// hexpost.db*`.
fn marker_of(database: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(database.file_name().unwrap_or_default());
    name.push(".club");
    database.with_file_name(name)
}

/// The files which show that a database has existed here: the marker and the daemon's lock. With
/// them, a lost database is an error and not the start of a new club.
pub(super) struct Traces(Vec<PathBuf>);

impl Traces {
    /// Call this before looking at the database, because another process may be creating both.
    pub fn of(database: &Path) -> Traces {
        let files = [marker_of(database), database.with_added_extension("lock")];
        Traces(files.into_iter().filter(|file| file.exists()).collect())
    }

    /// Fails if there are any traces. `state` says whether the database is `missing` or `empty`.
    pub fn forbid(&self, state: &str) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let files: Vec<String> = self.0.iter().map(|it| it.display().to_string()).collect();
        bail!(
            "it is {state}, but this folder has held a club; put a backup in place with \
             `hexpost restore FILE`, or delete {} to start a new club",
            files.join(" and ")
        )
    }
}

/// Writes the marker file. Failing to is not an error, because the database works without it.
pub(super) fn leave_marker(database: &Path) {
    let marker = marker_of(database);
    if !marker.exists() {
        let _ = std::fs::write(marker, EXPLANATION);
    }
}

/// Returns `missing` or `empty` if the database is either. It does not open the file, because
/// SQLite would delete the write-ahead log beside an empty one.
pub(super) fn absence_of(database: &Path) -> Option<&'static str> {
    match database.metadata() {
        Ok(file) => (file.len() == 0).then_some("empty"),
        Err(error) => (error.kind() == std::io::ErrorKind::NotFound).then_some("missing"),
    }
}
