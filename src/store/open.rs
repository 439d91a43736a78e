//! Opening the database: creating it, migrating it, and noticing that it has been lost.

use std::ffi::OsString;
use std::fs::OpenOptions;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode};
use rusqlite_migration::{M, Migrations};

use super::Store;
use super::backup::Backup;
use super::schema::{APPLICATION_ID, MIGRATIONS, known_version};

const LOCK_WAIT: Duration = Duration::from_secs(5);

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

impl Store {
    /// Opens and migrates the database, and creates it if there has never been one. A database of
    /// another program or of a newer hexpost is left untouched.
    pub fn open(path: &Path) -> Result<Store> {
        let open = || {
            let traces = Traces::of(path);
            if let Some(state) = absence_of(path) {
                traces.forbid(state)?;
            }
            create_private(path)?;
            let connection = Connection::open(path)?;
            if known_version(&connection)? == 0 {
                traces.forbid("empty")?;
            }
            back_up_if_outdated(&connection, path)?;
            let store = Store::prepare(connection)?;
            leave_marker(path);
            anyhow::Ok(store)
        };
        open().with_context(|| format!("cannot open the database {}", path.display()))
    }

    /// Fails if the file has been deleted or emptied since it was opened.
    pub fn check_present(path: &Path) -> Result<()> {
        let checked = absence_of(path).map_or(Ok(()), |state| Traces::of(path).forbid(state));
        checked.with_context(|| format!("cannot use the database {}", path.display()))
    }

    /// Opens a connection for the web pages, which can neither write nor see unpublished names.
    pub fn open_to_read(path: &Path) -> Result<Store> {
        let store = Store::open(path)?;
        store.hide_unpublished_names()?;
        store.connection.pragma_update(None, "query_only", true)?;
        Ok(store)
    }

    #[cfg(test)]
    pub fn in_memory() -> Store {
        Store::prepare(Connection::open_in_memory().unwrap()).unwrap()
    }

    /// Makes the disk seem full once the database would grow past this many pages.
    #[cfg(test)]
    pub fn limit_pages(&self, pages: u32) {
        self.connection
            .pragma_update(None, "max_page_count", pages)
            .unwrap();
    }

    pub(super) fn prepare(mut connection: Connection) -> Result<Store> {
        connection.busy_handler(Some(wait_for_lock))?;
        connection.set_prepared_statement_cache_capacity(128);
        // Otherwise SQLite plans many statements anew for each value that is bound to them.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        // SQLite does not wait for a lock if another process is setting up the same file.
        let deadline = Instant::now() + LOCK_WAIT;
        while let Err(error) = set_up(&mut connection) {
            if !is_busy(&error) || Instant::now() >= deadline {
                return Err(error);
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        Ok(Store { connection })
    }
}

/// Sleeps briefly, and returns whether to try for the lock again. SQLite's own timeout tries only
/// ten times a second, and would miss the short gaps between another connection's transactions.
fn wait_for_lock(attempts: i32) -> bool {
    std::thread::sleep(Duration::from_millis(1));
    u128::from(attempts.unsigned_abs()) < LOCK_WAIT.as_millis()
}

fn set_up(connection: &mut Connection) -> Result<()> {
    let version = known_version(connection)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = FAST;",
    )?;
    if version < MIGRATIONS.len() {
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        let migrations = Migrations::new(MIGRATIONS.iter().map(|sql| M::up(sql)).collect());
        // Two processes may migrate at once. The one that fails finds the work already done.
        if let Err(error) = migrations.to_latest(connection)
            && known_version(connection)? < MIGRATIONS.len()
        {
            return Err(error.into());
        }
    }
    Ok(())
}

fn is_busy(error: &anyhow::Error) -> bool {
    let mut causes = error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<rusqlite::Error>());
    causes.any(|cause| cause.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}

/// Copies the database before it is migrated. A migration cannot be undone, so this copy is the
/// only way back to an earlier hexpost.
fn back_up_if_outdated(connection: &Connection, path: &Path) -> Result<()> {
    let version = known_version(connection)?;
    if version == 0 || version == MIGRATIONS.len() {
        return Ok(());
    }
    let target = path.with_added_extension(format!("format-{version}.bak"));
    let back_up = || {
        let copy = Backup::of(connection, &target)?;
        // If the format differs, another process has just made the copy and migrated.
        if copy.version()? == version {
            copy.keep()?;
            tracing::warn!(
                "upgrading the database; the old one is kept as {}",
                target.display()
            );
        }
        anyhow::Ok(())
    };
    back_up().with_context(|| {
        format!(
            "it needs an upgrade, but cannot be copied to {} first",
            target.display()
        )
    })
}

/// Creates the file so that only this user can read it, because it holds reply keys. SQLite gives
/// its side files the same permissions.
fn create_private(path: &Path) -> Result<()> {
    // Closing a second handle would drop the locks that SQLite holds on the file in this process.
    if !path.exists() {
        let create = || {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            OpenOptions::new()
                .append(true)
                .create(true)
                .mode(0o600)
                .open(path)
        };
        create().map_err(|error| {
            anyhow::anyhow!("{error}; set `database` to a place where this user may write")
        })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn several_may_create_the_database_at_once() {
        for _ in 0..40 {
            let folder = tempfile::tempdir().unwrap();
            let start = Barrier::new(3);
            let open = || {
                start.wait();
                let store = Store::open(&folder.path().join("hexpost.db")).unwrap();
                assert_eq!(known_version(&store.connection).unwrap(), MIGRATIONS.len());
            };
            std::thread::scope(|scope| {
                for _ in 0..3 {
                    scope.spawn(open);
                }
            });
        }
    }
}
