//! Mail servers that keep failing, as one run remembers them for the next.

use anyhow::Result;
use rusqlite::params;

use crate::clock::Timestamp;
use crate::store::Db;

/// A mail server that keeps failing. It is stored so that the next `run --once` knows to wait.
pub struct Backoff {
    /// How many attempts in a row have failed.
    pub failures: u32,
    pub retry_at: Timestamp,
    pub error: String,
}

impl Db<'_> {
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
