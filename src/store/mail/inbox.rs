//! Mail that has come in.

use anyhow::Result;
use rusqlite::params;

use crate::clock::Timestamp;
use crate::club::{MailId, PlayerId};
use crate::mail::{Address, HEAD_BYTES};
use crate::store::{Db, single};

/// An incoming mail that is waiting to be applied.
#[derive(Clone, Copy)]
pub struct ReceivedMail {
    pub id: MailId,
    pub attempts: u32,
    /// It was ignored at first, and the operator has asked for it to be read anyway.
    pub forced: bool,
}

impl Db<'_> {
    /// Stores an incoming mail. If it is over `max_bytes`, only its start is kept, which is enough
    /// to answer it.
    pub fn accept(
        self,
        raw: &[u8],
        full_size: usize,
        max_bytes: usize,
        now: Timestamp,
    ) -> Result<MailId> {
        let truncated = full_size > max_bytes;
        let kept = if truncated {
            &raw[..raw.len().min(HEAD_BYTES)]
        } else {
            raw
        };
        let id: MailId = self.insert("INSERT INTO inbox (received_at) VALUES (?)", [now])?;
        self.insert(
            "INSERT INTO inbox_raw (id, truncated, raw) VALUES (?, ?, ?)",
            params![id, truncated, kept],
        )
    }

    /// Notes where the mailbox keeps its copy of a mail.
    pub fn set_origin(self, id: MailId, origin: &str) -> Result<()> {
        self.run(
            "UPDATE inbox SET origin = ? WHERE id = ?",
            params![origin, id],
        )
    }

    /// The mails that are waiting to be applied, oldest first.
    pub fn next_received(self, most: u32) -> Result<Vec<ReceivedMail>> {
        let sql = "SELECT id, attempts, forced FROM inbox WHERE state = 'new' AND state <> 'done'
                   ORDER BY id LIMIT ?";
        self.list(sql, [most], |row| {
            Ok(ReceivedMail {
                id: row.get(0)?,
                attempts: row.get(1)?,
                forced: row.get(2)?,
            })
        })
    }

    /// The bytes of a mail, and whether they are only its start.
    pub fn raw_mail(self, id: MailId) -> Result<(Vec<u8>, bool)> {
        self.get(
            "SELECT raw, truncated FROM inbox_raw WHERE id = ?",
            [id],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )
    }

    pub fn set_attempts(self, id: MailId, attempts: u32) -> Result<()> {
        self.run(
            "UPDATE inbox SET attempts = ? WHERE id = ?",
            params![attempts, id],
        )
    }

    /// Gives a mail its fingerprint, by which duplicates are recognised. Returns false if another
    /// mail has it already.
    pub fn claim_fingerprint(self, id: MailId, fingerprint: &[u8]) -> Result<bool> {
        Ok(self.change(
            "UPDATE OR IGNORE inbox SET fingerprint = ? WHERE id = ?",
            params![fingerprint, id],
        )? > 0)
    }

    /// Finds the mail with this fingerprint. The inner value is its bytes, if all of them are still
    /// stored.
    pub fn whole_mail_with(self, fingerprint: &[u8]) -> Result<Option<Option<Vec<u8>>>> {
        let sql = "SELECT iif(truncated, NULL, raw) FROM inbox LEFT JOIN inbox_raw USING (id)
                   WHERE fingerprint = ?";
        self.find(sql, [fingerprint], single)
    }

    /// Marks a mail as dealt with. A large one is cut down to its start, because its attachments
    /// are no longer needed.
    pub fn mark_done(self, id: MailId, from: Option<&Address>, note: &str) -> Result<()> {
        let sql = "UPDATE inbox SET state = 'done', note = ?,
                       address_id = (SELECT id FROM address WHERE address = ?)
                   WHERE id = ?";
        self.run(sql, params![note, from, id])?;
        let sql = "UPDATE inbox_raw SET raw = substr(raw, 1, ?1), truncated = TRUE
                   WHERE id = ?2 AND length(raw) > ?1";
        self.run(sql, (HEAD_BYTES as i64, id))
    }

    /// Saves how the reader understood a mail, for `hexpost queue show`. It is deleted with the
    /// mail's text.
    pub fn save_reading(self, id: MailId, reading: &str) -> Result<()> {
        self.run(
            "UPDATE inbox_raw SET reading = ? WHERE id = ?",
            params![reading, id],
        )
    }

    pub fn reading_of(self, id: MailId) -> Result<Option<String>> {
        let sql = "SELECT reading FROM inbox_raw WHERE id = ?";
        Ok(self.find(sql, [id], single)?.flatten())
    }

    /// When each of a player's mails came in, for those whose text is still stored.
    pub fn stored_mail_of(self, player: PlayerId) -> Result<Vec<Timestamp>> {
        let sql = "SELECT received_at
                   FROM inbox JOIN inbox_raw USING (id) JOIN address ON address.id = address_id
                   WHERE player_id = ?";
        self.list(sql, [player], single)
    }

    /// Sets a mail aside until the operator retries or drops it.
    pub fn quarantine(self, id: MailId, note: &str) -> Result<()> {
        self.run(
            "UPDATE inbox SET state = 'quarantined', note = ? WHERE id = ?",
            params![note, id],
        )
    }
}
