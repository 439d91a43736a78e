//! Mail that is in the mailbox, but that the server has not let us download.

use anyhow::Result;
use rusqlite::params;

use crate::clock::Timestamp;
use crate::club::MailId;
use crate::store::{Db, single};

pub struct Awaited {
    pub id: MailId,
    pub origin: String,
    pub attempts: u32,
}

impl Db<'_> {
    pub fn add_awaited(self, origin: &str, why: &str, now: Timestamp) -> Result<MailId> {
        let sql = "INSERT INTO inbox (received_at, state, origin, note, fetch_at, fetch_attempts)
                   VALUES (?1, 'quarantined', ?2, ?3, ?1, 1)";
        self.insert(sql, params![now, origin, why])
    }

    /// Those that are due, least tried first.
    pub fn awaited(self, now: Timestamp) -> Result<Vec<Awaited>> {
        let sql = "SELECT id, origin, fetch_attempts FROM inbox INDEXED BY inbox_unfetched
                   WHERE fetch_at IS NOT NULL AND fetch_at <= ? ORDER BY fetch_attempts, id";
        self.list(sql, [now], |row| {
            Ok(Awaited {
                id: row.get(0)?,
                origin: row.get(1)?,
                attempts: row.get(2)?,
            })
        })
    }

    pub fn await_again(self, id: MailId, why: &str, at: Timestamp) -> Result<()> {
        let sql = "UPDATE inbox SET note = ?, fetch_at = ?, fetch_attempts = fetch_attempts + 1
                   WHERE id = ? AND fetch_at IS NOT NULL";
        self.run(sql, params![why, at, id])
    }

    /// It has been fetched, and has a new row, or it is no longer in the mailbox.
    pub fn drop_awaited(self, id: MailId) -> Result<()> {
        let sql = "DELETE FROM inbox WHERE id = ? AND fetch_at IS NOT NULL";
        self.run(sql, [id])
    }

    /// How many have been awaited since before a time.
    pub fn awaited_since(self, before: Timestamp) -> Result<i64> {
        let sql = "SELECT count(*) FROM inbox INDEXED BY inbox_unfetched
                   WHERE fetch_at IS NOT NULL AND received_at <= ?";
        self.get(sql, [before], single)
    }

    /// How many of this mailbox have come since the last mail that could be fetched.
    pub fn awaited_in_a_row(self, mailbox: &str) -> Result<u32> {
        let sql = "SELECT count(*) FROM inbox INDEXED BY inbox_unfetched
                   WHERE fetch_at IS NOT NULL AND instr(origin, ? || ' ') = 1 AND id > coalesce(
                       (SELECT id FROM inbox WHERE fetch_at IS NULL ORDER BY id DESC LIMIT 1), 0)";
        self.get(sql, [mailbox], single)
    }

    /// Whether one that came after a time has had fewer than so many attempts.
    pub fn is_awaiting(self, since: Timestamp, attempts: u32) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM inbox INDEXED BY inbox_unfetched
                   WHERE fetch_at IS NOT NULL AND received_at > ? AND fetch_attempts < ?)";
        self.get(sql, (since, attempts), single)
    }
}

impl Awaited {
    /// So many attempts follow each other without a wait, and hold up the timers.
    pub const QUICK_ATTEMPTS: u32 = 5;
}
