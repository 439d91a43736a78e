//! Restoring a backup in place of the database.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;

use super::backup::{Backup, open_existing};
use super::open::{absence_of, leave_marker};
use super::schema::known_version;
use super::{Db, Store, single};
use crate::clock::{self, Timestamp};
use crate::club::{AddressState, GameId, PlayerId};
use crate::mail::Address;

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

/// What a restore carries over from the database that it replaces, so that it undoes nobody's
/// erasure or request for no mail.
///
/// Ids can be reused after a restore, so a player or a game is identified by its id together with
/// its creation time.
pub struct CarriedOver {
    /// The games between people, in order of id.
    pub games: Vec<GameSnapshot>,
    erased: Vec<(PlayerId, Timestamp)>,
    /// Whether each player gets bulletins and announcements, and hides their name.
    choices: Vec<(PlayerId, Timestamp, bool, bool, bool)>,
    /// Whether each address has asked for no more mail.
    stops: Vec<(Address, bool)>,
    /// The bans of people who have been erased.
    hashed_bans: Vec<(String, String)>,
    /// The fingerprints of erased people's mail, which the mailbox may still hold and which must
    /// not be applied again.
    fingerprints: Vec<(Timestamp, Vec<u8>)>,
}

/// The state of a game between people, for telling its players what a restore has undone.
pub struct GameSnapshot {
    pub id: GameId,
    pub created_at: Timestamp,
    pub names: [String; 2],
    /// Each player's address, if they still have one.
    pub addresses: [Option<Address>; 2],
    pub is_over: bool,
    /// An index into `names`.
    pub winner: Option<u8>,
}

impl Db<'_> {
    /// Reads what a restore must carry over from this database.
    pub fn read_carried_over(self) -> Result<CarriedOver> {
        let sql = "SELECT id, created_at FROM player WHERE is_erased";
        let erased = self.list(sql, [], |row| row.try_into())?;
        let sql = "SELECT id, created_at, bulletins, announcements, hides_name FROM player
                   WHERE NOT is_erased";
        let choices = self.list(sql, [], |row| row.try_into())?;
        let sql = "SELECT address, state = 'stopped' FROM address
                   WHERE NOT forgotten AND (state = 'stopped' OR proven)";
        let stops = self.list(sql, [], |row| row.try_into())?;
        let sql = "SELECT target, mailbox FROM ban WHERE NOT instr(target, '@')";
        let hashed_bans = self.list(sql, [], |row| row.try_into())?;
        let sql = "SELECT received_at, fingerprint FROM inbox
                   LEFT JOIN address ON address.id = address_id
                   WHERE inbox.state = 'done' AND fingerprint IS NOT NULL
                   AND forgotten IS NOT FALSE";
        let fingerprints = self.list(sql, [], |row| row.try_into())?;
        Ok(CarriedOver {
            games: self.game_snapshots()?,
            erased,
            choices,
            stops,
            hashed_bans,
            fingerprints,
        })
    }

    /// The state of each game between people that has begun, in order of id.
    pub fn game_snapshots(self) -> Result<Vec<GameSnapshot>> {
        let sql = "SELECT game.id, game.created_at, one.name, other.name,
                       (SELECT address FROM address WHERE id = one.address_id),
                       (SELECT address FROM address WHERE id = other.address_id),
                       status <> 'active', winner = 'second'
                   FROM game
                   JOIN player AS one ON one.id = first_id
                   JOIN player AS other ON other.id = second_id
                   WHERE status <> 'invited' AND (status <> 'void' OR moves <> '')
                   ORDER BY game.id";
        self.list(sql, [], |row| {
            Ok(GameSnapshot {
                id: row.get(0)?,
                created_at: row.get(1)?,
                names: [row.get(2)?, row.get(3)?],
                addresses: [row.get(4)?, row.get(5)?],
                is_over: row.get(6)?,
                winner: row.get(7)?,
            })
        })
    }

    /// The players who exist here, but were erased in the replaced database.
    pub fn erased_in(self, carried: &CarriedOver) -> Result<Vec<PlayerId>> {
        let sql = "SELECT id FROM player WHERE id = ? AND created_at = ? AND NOT is_erased";
        let found = carried.erased.iter().map(|&it| self.find(sql, it, single));
        found.filter_map(Result::transpose).collect()
    }

    /// Applies the replaced database's stopped addresses and privacy settings, and the bans and
    /// mail fingerprints of erased people.
    pub fn keep_stops_and_erasures_of(self, carried: &CarriedOver) -> Result<()> {
        for (address, is_stopped) in &carried.stops {
            if *is_stopped {
                let contact = self.find_or_add_contact(address)?;
                self.set_address_state(contact.id, AddressState::Stopped)?;
            } else {
                let sql =
                    "UPDATE address SET state = 'open' WHERE address = ? AND state = 'stopped'";
                self.run(sql, [address])?;
            }
        }
        for &choices in &carried.choices {
            let sql = "UPDATE player SET bulletins = ?3, announcements = ?4, hides_name = ?5
                       WHERE id = ?1 AND created_at = ?2";
            self.run(sql, choices)?;
        }
        for (target, mailbox) in &carried.hashed_bans {
            self.run("INSERT OR IGNORE INTO ban VALUES (?, ?)", [target, mailbox])?;
        }
        for (received_at, fingerprint) in &carried.fingerprints {
            let sql = "INSERT OR IGNORE INTO inbox (received_at, fingerprint, state, pruned, note)
                       VALUES (?, ?, 'done', TRUE, 'ignored: dealt with before a restore')";
            self.run(sql, (received_at, fingerprint))?;
        }
        Ok(())
    }
}
