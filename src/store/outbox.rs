//! Mail that is to go out.

use anyhow::Result;
use rusqlite::params;

use super::Db;
use crate::clock::Timestamp;
use crate::mail::Address;

pub struct Queued {
    pub id: i64,
    pub contact: i64,
    pub to: Address,
    pub attempts: u32,
    pub created_at: Timestamp,
    pub raw: Vec<u8>,
}

/// A mail, in or out, that has not reached its end.
pub struct Trouble {
    /// `in` or `out`.
    pub direction: String,
    pub id: i64,
    pub state: String,
    pub since: Timestamp,
    pub recipient: Option<String>,
    pub cause: Option<String>,
}

impl Db<'_> {
    pub fn enqueue(self, contact: i64, raw: &[u8], now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO outbox (address_id, state, created_at, due_at, raw) VALUES (?1, 'queued', ?2, ?2, ?3)";
        self.run(sql, params![contact, now, raw]).map(drop)
    }

    /// Records a mail that may not be sent, so that the operator can see it.
    pub fn withhold(self, contact: i64, why: &str, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO outbox (address_id, state, created_at, due_at, error) VALUES (?1, 'withheld', ?2, ?2, ?3)";
        self.run(sql, params![contact, now, why]).map(drop)
    }

    /// Mail that has never been put off is due whatever the time, so that a clock set back delays nothing.
    pub fn next_due(self, now: Timestamp) -> Result<Option<Queued>> {
        let sql = "SELECT outbox.*, address FROM outbox JOIN address ON address.id = address_id
                   WHERE outbox.state = 'queued' AND (due_at <= ? OR attempts = 0) ORDER BY pauses, outbox.id LIMIT 1";
        self.find(sql, [now], |row| {
            Ok(Queued {
                id: row.get("id")?,
                contact: row.get("address_id")?,
                to: row.get("address")?,
                attempts: row.get("attempts")?,
                created_at: row.get("created_at")?,
                raw: row.get("raw")?,
            })
        })
    }

    pub fn mark_sent(self, id: i64) -> Result<()> {
        self.run("UPDATE outbox SET state = 'sent', error = NULL, raw = NULL WHERE id = ?", [id]).map(drop)
    }

    pub fn mark_failed(self, id: i64, error: &str) -> Result<()> {
        self.run("UPDATE outbox SET state = 'failed', error = ? WHERE id = ?", params![error, id]).map(drop)
    }

    pub fn put_off(self, id: i64, until: Timestamp, attempts: u32, error: &str) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = ?, attempts = ?, error = ? WHERE id = ?";
        self.run(sql, params![until, attempts, error, id]).map(drop)
    }

    /// Puts a mail behind those that have paused the queue less often.
    pub fn requeue(self, id: i64, error: &str) -> Result<()> {
        self.run("UPDATE outbox SET pauses = pauses + 1, error = ? WHERE id = ?", params![error, id])
            .map(drop)
    }

    pub fn troubles(self) -> Result<Vec<Trouble>> {
        let sql = "SELECT 'in', id, state, received_at, NULL, note FROM inbox WHERE state <> 'done'
                   UNION ALL
                   SELECT 'out', outbox.id, outbox.state, created_at, address, error
                   FROM outbox JOIN address ON address.id = address_id WHERE outbox.state <> 'sent'
                   ORDER BY 1, 2";
        self.list(sql, [], |row| {
            Ok(Trouble {
                direction: row.get(0)?,
                id: row.get(1)?,
                state: row.get(2)?,
                since: row.get(3)?,
                recipient: row.get(4)?,
                cause: row.get(5)?,
            })
        })
    }
}
