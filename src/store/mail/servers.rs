//! Where we stand with the mail servers: how far a mailbox has been read, which of its mails could
//! not be downloaded, and which servers to leave alone for a while.

use anyhow::Result;
use rusqlite::params;

use crate::clock::Timestamp;
use crate::club::MailId;
use crate::store::{Db, single};

/// A mail that is in the mailbox, but that the server has not let us download. It has a row in
/// `inbox` without any text.
pub struct UnfetchedMail {
    pub id: MailId,
    /// Where the mailbox keeps it.
    pub origin: String,
    pub attempts: u32,
}

/// How far an IMAP mailbox has been read.
#[derive(Clone, Copy, Debug)]
pub struct MailboxCursor {
    pub uid_validity: u32,
    pub last_uid: u32,
    /// The highest UID when this UIDVALIDITY was first seen. Mail up to it is the backlog.
    pub last_backlog_uid: u32,
    /// The backlog dates from before hexpost's first run, so none of it is answered.
    pub first_run: bool,
}

/// A mail server that keeps failing. It is stored so that the next `run --once` knows to wait.
pub struct Backoff {
    /// How many attempts in a row have failed.
    pub failures: u32,
    pub retry_at: Timestamp,
    pub error: String,
}

impl Db<'_> {
    pub fn add_unfetched(self, origin: &str, why: &str, now: Timestamp) -> Result<MailId> {
        let sql = "INSERT INTO inbox (received_at, state, origin, note, fetch_at, fetch_attempts)
                   VALUES (?1, 'quarantined', ?2, ?3, ?1, 1)";
        self.insert(sql, params![now, origin, why])
    }

    /// The unfetched mails that are due for another attempt, least tried first.
    pub fn unfetched_due(self, now: Timestamp) -> Result<Vec<UnfetchedMail>> {
        let sql = "SELECT id, origin, fetch_attempts FROM inbox INDEXED BY inbox_unfetched
                   WHERE fetch_at IS NOT NULL AND fetch_at <= ? ORDER BY fetch_attempts, id";
        self.list(sql, [now], |row| {
            Ok(UnfetchedMail {
                id: row.get(0)?,
                origin: row.get(1)?,
                attempts: row.get(2)?,
            })
        })
    }

    pub fn postpone_unfetched(self, id: MailId, why: &str, at: Timestamp) -> Result<()> {
        let sql = "UPDATE inbox SET note = ?, fetch_at = ?, fetch_attempts = fetch_attempts + 1
                   WHERE id = ? AND fetch_at IS NOT NULL";
        self.run(sql, params![why, at, id])
    }

    /// Removes the row of a mail that has been fetched at last, or has left the mailbox.
    pub fn drop_unfetched(self, id: MailId) -> Result<()> {
        let sql = "DELETE FROM inbox WHERE id = ? AND fetch_at IS NOT NULL";
        self.run(sql, [id])
    }

    /// Counts the mails that have been unfetched since `before` or longer.
    pub fn count_unfetched_since(self, before: Timestamp) -> Result<i64> {
        let sql = "SELECT count(*) FROM inbox INDEXED BY inbox_unfetched
                   WHERE fetch_at IS NOT NULL AND received_at <= ?";
        self.get(sql, [before], single)
    }

    /// Counts this mailbox's unfetched mails that have come since the last mail that could be
    /// fetched.
    pub fn count_unfetched_in_a_row(self, mailbox: &str) -> Result<u32> {
        let sql = "SELECT count(*) FROM inbox INDEXED BY inbox_unfetched
                   WHERE fetch_at IS NOT NULL AND instr(origin, ? || ' ') = 1 AND id > coalesce(
                       (SELECT id FROM inbox WHERE fetch_at IS NULL ORDER BY id DESC LIMIT 1), 0)";
        self.get(sql, [mailbox], single)
    }

    /// Whether an unfetched mail that came after `since` has had fewer than `attempts` attempts.
    pub fn has_fresh_unfetched(self, since: Timestamp, attempts: u32) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM inbox INDEXED BY inbox_unfetched
                   WHERE fetch_at IS NOT NULL AND received_at > ? AND fetch_attempts < ?)";
        self.get(sql, (since, attempts), single)
    }

    pub fn cursor(self, mailbox: &str) -> Result<Option<MailboxCursor>> {
        self.find(
            "SELECT * FROM mailbox_cursor WHERE mailbox = ?",
            [mailbox],
            |row| {
                Ok(MailboxCursor {
                    uid_validity: row.get("uid_validity")?,
                    last_uid: row.get("last_uid")?,
                    last_backlog_uid: row.get("last_backlog_uid")?,
                    first_run: row.get("first_run")?,
                })
            },
        )
    }

    pub fn save_cursor(self, mailbox: &str, cursor: MailboxCursor) -> Result<()> {
        self.run(
            "REPLACE INTO mailbox_cursor
                 (mailbox, uid_validity, last_uid, last_backlog_uid, first_run)
             VALUES (?, ?, ?, ?, ?)",
            params![
                mailbox,
                cursor.uid_validity,
                cursor.last_uid,
                cursor.last_backlog_uid,
                cursor.first_run
            ],
        )
    }

    /// Remembers a mail from before the first run, so that it stays unanswered even if the
    /// mailbox's UIDs change.
    pub fn remember_old_mail(self, hash: &[u8]) -> Result<()> {
        self.run("INSERT OR IGNORE INTO old_mail (hash) VALUES (?)", [hash])
    }

    pub fn is_old_mail(self, hash: &[u8]) -> Result<bool> {
        self.get(
            "SELECT EXISTS (SELECT 1 FROM old_mail WHERE hash = ?)",
            [hash],
            single,
        )
    }

    pub fn backoff(self, server: &str) -> Result<Option<Backoff>> {
        let sql = "SELECT failures, retry_at, error FROM backoff WHERE server = ?";
        self.find(sql, [server], |row| {
            Ok(Backoff {
                failures: row.get(0)?,
                retry_at: row.get(1)?,
                error: row.get(2)?,
            })
        })
    }

    pub fn save_backoff(self, server: &str, backoff: &Backoff) -> Result<()> {
        self.run(
            "REPLACE INTO backoff (server, failures, retry_at, error) VALUES (?, ?, ?, ?)",
            params![server, backoff.failures, backoff.retry_at, backoff.error],
        )
    }

    pub fn drop_backoff(self, server: &str) -> Result<()> {
        self.run("DELETE FROM backoff WHERE server = ?", [server])
    }
}

impl UnfetchedMail {
    /// The first attempts follow each other without a wait. Timers wait for them, because the mail
    /// may hold a move.
    pub const QUICK_ATTEMPTS: u32 = 5;
}
