//! Restoring a backup in place of the database.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;

use super::backup::{Backup, open_existing};
use super::format::known_version;
use super::marker::{absence_of, leave_marker};
use super::replaced::CarriedOver;
use crate::clock::{self, Timestamp};
use crate::store::Store;

/// A checked copy of a backup, in the database's folder. The database is untouched until
/// [`PendingRestore::install`] is called.
pub struct PendingRestore<'a> {
    copy: Backup<'a>,
    database: &'a Path,
}

impl<'a> PendingRestore<'a> {
    pub fn of(backup: &Path, database: &'a Path) -> Result<PendingRestore<'a>> {
        let source = backup.canonicalize().context("it cannot be found")?;
        ensure!(
            database.canonicalize().ok() != Some(source),
            "it is the database itself; name a backup"
        );
        ensure!(backup.is_file(), "it is not a file; name a backup");
        let connection = open_existing(backup)?;
        let checked = || -> Result<String> {
            ensure!(known_version(&connection)? > 0, "it is empty");
            Ok(connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?)
        };
        // Only the error's text is kept. The error itself would advise restoring a backup.
        let verdict = checked().unwrap_or_else(|error| error.to_string());
        ensure!(
            verdict == "ok",
            "it is no usable backup ({verdict}); name another"
        );
        let copy = Backup::of(&connection, database)?;
        Ok(PendingRestore { copy, database })
    }

    /// Opens and migrates the copy. Drop the `Store` before installing the copy.
    pub fn open(&self) -> Result<Store> {
        Store::prepare(Connection::open(self.copy.path())?)
    }

    /// Reads what to carry over from the current database, or returns `None` if there is none.
    pub fn read_carried_over(&self) -> Option<Result<CarriedOver>> {
        let read = || Store::open(self.database)?.read().read_carried_over();
        absence_of(self.database).is_none().then(read)
    }

    /// Moves the copy into place, and returns the new path of the old database, if there was one.
    pub fn install(self, now: Timestamp) -> Result<Option<PathBuf>> {
        let beside = |path: &Path, suffix: &str| {
            let mut name = path.as_os_str().to_owned();
            name.push(suffix);
            PathBuf::from(name)
        };
        let date = clock::date(now);
        let kept = (1..)
            .map(|number| beside(self.database, &format!(".replaced-{date}-{number}")))
            .find(|path| !path.exists() && !beside(path, "-wal").exists())
            .context("there is no free name")?;
        let had_one = absence_of(self.database).is_none();
        // The write-ahead log moves too. It holds the old database's latest changes, and would
        // damage the new one.
        for suffix in ["-wal", "-shm", ""] {
            let file = beside(self.database, suffix);
            match fs::rename(&file, beside(&kept, suffix)) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                moved => moved.with_context(|| format!("cannot move {}", file.display()))?,
            }
        }
        self.copy.keep()?;
        leave_marker(self.database);
        Ok(had_one.then_some(kept))
    }
}
