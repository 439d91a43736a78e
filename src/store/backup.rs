//! Making backups of the database, and checking it for damage.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::open::absence_of;
use super::schema::known_version;
use super::{Store, single};

/// A complete copy of a database in a temporary file that only this user can read. The file is
/// deleted unless [`Backup::keep`] moves it to `target`.
pub(super) struct Backup<'a> {
    file: NamedTempFile,
    target: &'a Path,
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub(super) fn open_existing(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE;
    Ok(Connection::open_with_flags(path, flags)?)
}

/// Whether the file is a database with at least one player.
fn holds_a_club(path: &Path) -> bool {
    let has_player = |connection: Connection| {
        connection.query_row("SELECT EXISTS (SELECT 1 FROM player)", [], single)
    };
    open_existing(path).is_ok_and(|connection| has_player(connection).unwrap_or(false))
}

impl<'a> Backup<'a> {
    /// Makes the copy in one read transaction, so it is consistent and blocks no writer.
    pub fn of(connection: &Connection, target: &'a Path) -> Result<Backup<'a>> {
        let file = tempfile::Builder::new()
            .prefix(".hexpost-backup")
            .tempfile_in(folder_of(target));
        let file = file.map_err(|error| {
            anyhow::anyhow!("{}; name a folder where this user may write", error.kind())
        })?;
        connection.execute(
            "VACUUM INTO ?",
            [file.path().to_str().context("the path is not UTF-8")?],
        )?;
        file.as_file().sync_all()?;
        Ok(Backup { file, target })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn version(&self) -> Result<usize> {
        known_version(&Connection::open(self.file.path())?)
    }

    pub fn keep(self) -> Result<()> {
        self.file
            .persist(self.target)
            .map_err(|failure| failure.error)?;
        Ok(File::open(folder_of(self.target))?.sync_all()?)
    }
}

impl Store {
    /// Copies a database without migrating it. `target` is replaced atomically.
    pub fn back_up(database: &Path, target: &Path) -> Result<()> {
        Store::check_present(database)?;
        ensure!(
            absence_of(database).is_none(),
            "there is no database at {}; check `database` in the config",
            database.display()
        );
        let live = database.canonicalize()?.into_os_string();
        let is_live = |path: &Path| {
            let path = path.as_os_str().as_encoded_bytes();
            path.strip_prefix(live.as_encoded_bytes())
                .is_some_and(|end| [&b""[..], b"-wal", b"-shm", b".lock"].contains(&end))
        };
        let name = target.file_name().filter(|_| !target.is_dir());
        let name =
            name.with_context(|| format!("{} is a folder; name a file in it", target.display()))?;
        let resolved = target
            .canonicalize()
            .or_else(|_| folder_of(target).canonicalize().map(|it| it.join(name)));
        ensure!(
            !resolved.is_ok_and(|it| is_live(&it)),
            "{} is the database itself; name another file",
            target.display()
        );
        let write = || {
            let connection = Connection::open(database)?;
            known_version(&connection)?;
            let copy = Backup::of(&connection, target)?;
            ensure!(
                holds_a_club(copy.path()) || !holds_a_club(target),
                "it holds a club, and the database has no players; to get the club back, run \
                 `hexpost restore` on it"
            );
            copy.keep()
        };
        write().with_context(|| format!("cannot write the backup {}", target.display()))
    }

    /// Checks that every page of the database can be read, and that it can be written to.
    pub fn check(&mut self) -> Result<()> {
        let verdict: String = self.read().get("PRAGMA quick_check(1)", [], single)?;
        ensure!(
            verdict == "ok",
            "the database is damaged ({verdict}); restore a backup"
        );
        self.write(|db| db.run("UPDATE counter SET value = value", []))
    }
}
