//! Mail that is to go out.

use anyhow::Result;
use rusqlite::params;

use crate::clock::Timestamp;
use crate::club::{ContactId, LetterId, MailId};
use crate::mail::Address;
use crate::store::{Db, single};

/// What goes first when the sending quota is short. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Priority {
    Alert = 0,
    Board = 1,
    Answer = 2,
    /// Announcements too: nobody waits for them.
    Receipt = 3,
}

pub struct Queued {
    pub id: LetterId,
    pub contact: ContactId,
    pub to: Address,
    pub attempts: u32,
    pub created_at: Timestamp,
    /// The incoming mail that led to it.
    pub cause: Option<MailId>,
    pub raw: Vec<u8>,
}

/// Mail that has never been put off is due whatever the time, so that a clock set back delays
/// nothing.
const DUE: &str = "state = 'queued' AND (due_at <= ?1 OR attempts = 0)";

impl Db<'_> {
    /// `letters` are those of its text, and outlast the mail itself.
    pub fn enqueue(
        self,
        contact: ContactId,
        raw: &[u8],
        letters: &str,
        priority: Priority,
        cause: Option<MailId>,
        now: Timestamp,
    ) -> Result<LetterId> {
        self.insert(
            "INSERT INTO outbox
                 (address_id, state, created_at, due_at, raw, letters, priority, mail_id)
             VALUES (?1, 'queued', ?2, ?2, ?3, ?4, ?5, ?6)",
            params![contact, now, raw, letters, priority as u8, cause],
        )
    }

    /// `None` once the mail has been pruned.
    pub fn letters_sent(self, id: LetterId) -> Result<Option<String>> {
        Ok(self
            .find("SELECT letters FROM outbox WHERE id = ?", [id], single)?
            .flatten())
    }

    /// Records a mail that may not be sent, so that the operator can see it.
    pub fn withhold(self, contact: ContactId, why: &str, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO outbox (address_id, state, created_at, due_at, error)
                   VALUES (?1, 'withheld', ?2, ?2, ?3)";
        self.run(sql, params![contact, now, why])
    }

    /// The mails that are due, oldest first.
    pub fn oldest_due(self, now: Timestamp, most: u32) -> Result<Vec<LetterId>> {
        let sql = format!(
            "SELECT id FROM outbox INDEXED BY outbox_due WHERE {DUE} ORDER BY pauses, id LIMIT ?2"
        );
        self.list(&sql, params![now, most], single)
    }

    /// The most pressing of the mails that are due, down to the `least` priority. They are given
    /// oldest first.
    pub fn most_pressing_due(
        self,
        now: Timestamp,
        least: Priority,
        most: u32,
    ) -> Result<Vec<LetterId>> {
        let sql = format!(
            "SELECT id FROM (SELECT id, pauses FROM outbox INDEXED BY outbox_by_priority
                             WHERE {DUE} AND priority <= ?2 ORDER BY pauses, priority, id LIMIT ?3)
             ORDER BY pauses, id"
        );
        self.list(&sql, params![now, least as u8, most], single)
    }

    /// `None` if it has been withheld or dropped since it was listed.
    pub fn queued(self, id: LetterId) -> Result<Option<Queued>> {
        let sql = "SELECT outbox.*, address FROM outbox JOIN address ON address.id = address_id
                   WHERE outbox.id = ? AND outbox.state = 'queued'";
        self.find(sql, [id], |row| {
            Ok(Queued {
                id: row.get("id")?,
                contact: row.get("address_id")?,
                to: row.get("address")?,
                attempts: row.get("attempts")?,
                created_at: row.get("created_at")?,
                cause: row.get("mail_id")?,
                raw: row.get("raw")?,
            })
        })
    }

    pub fn mark_sent(self, id: LetterId) -> Result<()> {
        self.run(
            "UPDATE counter SET value = value + 1 WHERE name = 'sent'",
            [],
        )?;
        self.run(
            "UPDATE outbox SET state = 'sent', error = NULL, raw = NULL WHERE id = ?",
            [id],
        )
    }

    pub fn mark_failed(self, id: LetterId, error: &str, bad_recipient: bool) -> Result<()> {
        let sql = "UPDATE outbox SET state = 'failed', error = ?, bad_recipient = ? WHERE id = ?";
        self.run(sql, params![error, bad_recipient, id])
    }

    pub fn put_off(self, id: LetterId, until: Timestamp, attempts: u32, error: &str) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = ?, attempts = ?, error = ? WHERE id = ?";
        self.run(sql, params![until, attempts, error, id])
    }

    /// Puts a mail behind those that have paused the queue less often.
    pub fn requeue(self, id: LetterId, error: &str) -> Result<()> {
        self.run(
            "UPDATE outbox SET pauses = pauses + 1, error = ? WHERE id = ?",
            params![error, id],
        )
    }

    /// Gives the cause to each waiting mail that has none.
    pub fn explain_waiting(self, cause: &str) -> Result<()> {
        self.run(
            "UPDATE outbox SET error = ? WHERE state = 'queued' AND error IS NULL",
            [cause],
        )
    }

    /// How many mails wait for this cause that were written before a time.
    pub fn waiting_for(self, cause: &str, least: Priority, before: Timestamp) -> Result<u32> {
        let sql = "SELECT count(*) FROM outbox INDEXED BY outbox_by_priority
                   WHERE state = 'queued' AND error = ? AND priority <= ? AND created_at <= ?";
        self.get(sql, params![cause, least as u8, before], single)
    }
}
