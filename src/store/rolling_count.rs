//! Counts of recent actions, on which rate limits are built.

use anyhow::Result;
use rusqlite::params;

use super::{Db, single};
use crate::clock::{DAY, Timestamp};

/// Counts how often something has happened in the last `seconds`. There is a separate count for
/// each subject, such as a player or a mailbox.
#[derive(Clone, Copy)]
pub struct RollingCount {
    /// The name under which it is stored, which must not change.
    pub kind: &'static str,
    pub seconds: i64,
}

// These two count mail for the sending quota. Each lasts a second longer than its name says,
// because times are rounded down.
pub const SENT_THIS_MINUTE: RollingCount = RollingCount {
    kind: "sent in a minute",
    seconds: 61,
};
pub const SENT_THIS_DAY: RollingCount = RollingCount {
    kind: "sent in a day",
    seconds: DAY + 1,
};

impl Db<'_> {
    pub fn recent_count(self, counted: RollingCount, subject: &str, now: Timestamp) -> Result<u32> {
        let sql =
            "SELECT count(*) FROM rolling_count WHERE kind = ? AND subject = ? AND expires_at > ?";
        self.get(sql, params![counted.kind, subject, now], single)
    }

    pub fn add_to_count(self, counted: RollingCount, subject: &str, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO rolling_count (kind, subject, expires_at) VALUES (?, ?, ?)";
        self.run(sql, params![counted.kind, subject, now + counted.seconds])
    }

    pub fn clear_count(self, counted: RollingCount, subject: &str) -> Result<()> {
        self.run(
            "DELETE FROM rolling_count WHERE kind = ? AND subject = ?",
            [counted.kind, subject],
        )
    }

    pub fn drop_expired_counts(self, now: Timestamp) -> Result<()> {
        self.run("DELETE FROM rolling_count WHERE expires_at <= ?", [now])
    }
}
