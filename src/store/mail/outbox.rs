//! The queue of outgoing mail, and the letters that wait to be turned into mail.

use anyhow::Result;
use rusqlite::{Row, params};

use crate::clock::Timestamp;
use crate::club::{ContactId, GameId, MailId, OutboxId};
use crate::mail::Address;
use crate::store::{Db, single};

/// Which mail goes first when the sending quota is short. The numbers are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Deserialize, serde::Serialize)]
pub enum Priority {
    /// An alert to the operator.
    Alert = 0,
    /// A mail to a player about their game against a person.
    Board = 1,
    /// Any other answer or news.
    Answer = 2,
    /// A mail that nobody is waiting for, such as a receipt or an announcement.
    Receipt = 3,
}

/// What the queue needs to know about a mail, apart from its text.
#[derive(Clone, Copy)]
pub struct Postage {
    pub to: ContactId,
    pub priority: Priority,
    /// The incoming mail that led to it.
    pub cause: Option<MailId>,
    /// Whose share of the sending quota it comes out of.
    pub payer: ContactId,
    /// The game in which it tells its reader that it is their turn.
    pub turn_in: Option<GameId>,
    /// It goes out even if its reader has asked for no more mail.
    pub ignores_stop: bool,
}

/// A mail that is ready to be handed to the server.
pub struct QueuedMail {
    pub id: OutboxId,
    pub to: Address,
    pub created_at: Timestamp,
    /// The incoming mail that led to it.
    pub cause: Option<MailId>,
    pub raw: Vec<u8>,
}

/// What the sending quota needs to know to decide when a mail may go.
#[derive(Clone, Copy)]
pub struct QuotaRequest {
    pub id: OutboxId,
    pub priority: Priority,
    pub payer: ContactId,
    /// How often the whole queue has stopped at this mail. Mail with fewer pauses goes first.
    pub pauses: u32,
}

fn quota_request(row: &Row) -> rusqlite::Result<QuotaRequest> {
    Ok(QuotaRequest {
        id: row.get("id")?,
        priority: match row.get("priority")? {
            0 => Priority::Alert,
            1 => Priority::Board,
            2 => Priority::Answer,
            _ => Priority::Receipt,
        },
        payer: row.get("payer")?,
        pauses: row.get("pauses")?,
    })
}

/// The condition for a mail to be due. One that has never been tried is due whatever the time, so
/// that setting the system clock back does not delay it.
const DUE: &str = "state = 'queued' AND (due_at <= ?1 OR attempts = 0)";

impl Db<'_> {
    /// Queues a mail. `alphanumerics` holds the letters and digits of its text, by which a reply's
    /// quote of it is recognised.
    pub fn enqueue(
        self,
        postage: Postage,
        raw: &[u8],
        alphanumerics: &str,
        now: Timestamp,
    ) -> Result<OutboxId> {
        let Postage {
            to,
            priority,
            cause,
            payer,
            turn_in,
            ignores_stop,
        } = postage;
        let id = self.insert(
            "INSERT INTO outbox (address_id, state, created_at, due_at, alphanumerics, priority,
                 mail_id, turn_in, ignores_stop, payer)
             SELECT ?1, 'queued', ?2, ?2, ?3, ?4, ?5, ?6, ?8, min(id) FROM address
             WHERE mailbox = (SELECT mailbox FROM address WHERE id = ?7)",
            params![
                to,
                now,
                alphanumerics,
                priority as u8,
                cause,
                turn_in,
                payer,
                ignores_stop
            ],
        )?;
        let sql = "INSERT INTO outbox_raw (id, written_at, raw) VALUES (?, ?, ?)";
        self.run(sql, params![id, now, raw])?;
        Ok(id)
    }

    /// The letters and digits of a sent mail's text, or `None` once the mail has been pruned.
    pub fn alphanumerics_sent(self, id: OutboxId) -> Result<Option<String>> {
        Ok(self
            .find(
                "SELECT alphanumerics FROM outbox WHERE id = ?",
                [id],
                single,
            )?
            .flatten())
    }

    /// Adds a row for a mail that must not be sent, so that the operator can see why.
    pub fn withhold(self, postage: Postage, why: &str, now: Timestamp) -> Result<OutboxId> {
        let sql = "INSERT INTO outbox (address_id, state, created_at, due_at, error, turn_in)
                   VALUES (?1, 'withheld', ?2, ?2, ?3, ?4)";
        self.insert(sql, params![postage.to, now, why, postage.turn_in])
    }

    /// The mails that are due, oldest first.
    pub fn oldest_due(self, now: Timestamp, most: u32) -> Result<Vec<OutboxId>> {
        let sql = format!(
            "SELECT id FROM outbox INDEXED BY outbox_due WHERE {DUE} ORDER BY pauses, id LIMIT ?2"
        );
        self.list(&sql, params![now, most], single)
    }

    /// The mails that are due, highest priority first. Within a priority, the payers take turns.
    pub fn quota_requests_due(self, now: Timestamp) -> Result<Vec<QuotaRequest>> {
        let sql = format!(
            "SELECT id, priority, payer, pauses FROM outbox INDEXED BY outbox_by_priority
             WHERE {DUE} ORDER BY pauses, priority,
                 row_number() OVER (PARTITION BY payer, priority ORDER BY id), id"
        );
        self.list(&sql, [now], quota_request)
    }

    pub fn quota_request_of(self, id: OutboxId) -> Result<Option<QuotaRequest>> {
        let sql = "SELECT id, priority, payer, pauses FROM outbox WHERE id = ?";
        self.find(sql, [id], quota_request)
    }

    /// Reads a mail for sending. Returns `None` if it has been withheld or dropped since it was
    /// listed.
    pub fn queued(self, id: OutboxId) -> Result<Option<QueuedMail>> {
        let sql = "SELECT address, created_at, mail_id, raw, outbox.id
                   FROM outbox JOIN outbox_raw USING (id) JOIN address ON address.id = address_id
                   WHERE outbox.id = ? AND outbox.state = 'queued'";
        self.find(sql, [id], |row| {
            Ok(QueuedMail {
                id: row.get("id")?,
                to: row.get("address")?,
                created_at: row.get("created_at")?,
                cause: row.get("mail_id")?,
                raw: row.get("raw")?,
            })
        })
    }

    /// Marks a mail as sent. One that has bounced through our fault before keeps that mark and its
    /// error, because it may bounce again.
    pub fn mark_sent(self, id: OutboxId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE counter SET value = value + 1 WHERE name = 'sent' RETURNING value";
        let number: i64 = self.get(sql, [], single)?;
        let sql = "UPDATE outbox SET state = 'sent', due_at = ?, sent_number = ?,
                       ours = ours AND bounces > 0, error = iif(bounces > 0, error, NULL)
                   WHERE id = ?";
        self.run(sql, params![now, number, id])
    }

    /// Notes that the whole queue has stopped at this mail, and moves it back so that another is
    /// tried first.
    pub fn requeue(self, id: OutboxId, error: &str) -> Result<()> {
        self.run(
            "UPDATE outbox SET pauses = pauses + 1, ours = TRUE, error = ? WHERE id = ?",
            params![error, id],
        )
    }

    /// Sets the reason that `hexpost queue` shows for each queued mail that has none.
    pub fn set_wait_reason(self, cause: &str) -> Result<()> {
        self.run(
            "UPDATE outbox SET error = ? WHERE state = 'queued' AND error IS NULL",
            [cause],
        )
    }

    /// Counts the mails that have waited for this reason since `before`, and have at least the
    /// priority `least`.
    pub fn count_waiting_for(self, cause: &str, least: Priority, before: Timestamp) -> Result<u32> {
        let sql = "SELECT count(*) FROM outbox INDEXED BY outbox_by_priority
                   WHERE state = 'queued' AND error = ? AND priority <= ? AND created_at <= ?";
        self.get(sql, params![cause, least as u8, before], single)
    }

    /// Stores a letter, as JSON, for a later transaction to turn into a mail.
    pub fn add_unwritten(self, to: ContactId, game: Option<GameId>, draft: &str) -> Result<()> {
        let sql = "INSERT INTO unwritten (address_id, game_id, draft) VALUES (?, ?, ?)";
        self.run(sql, (to, game, draft))
    }

    pub fn has_unwritten(self) -> Result<bool> {
        self.get("SELECT EXISTS (SELECT 1 FROM unwritten)", [], single)
    }

    /// Removes and returns the oldest stored letter.
    pub fn take_unwritten(self) -> Result<Option<(ContactId, Option<GameId>, String)>> {
        let sql = "DELETE FROM unwritten WHERE id = (SELECT min(id) FROM unwritten)
                   RETURNING address_id, game_id, draft";
        self.find(sql, [], |row| row.try_into())
    }
}
