//! The record of what the operator has done.

use anyhow::Result;
use rusqlite::params;

use super::Db;
use crate::clock::Timestamp;

pub struct AuditRow {
    pub at: Timestamp,
    pub author: String,
    pub deed: String,
    pub reason: Option<String>,
}

impl Db<'_> {
    pub fn add_audit_row(
        self,
        AuditRow {
            at,
            author,
            deed,
            reason,
        }: &AuditRow,
    ) -> Result<()> {
        let sql = "INSERT INTO audit (at, author, deed, reason) VALUES (?, ?, ?, ?)";
        self.run(sql, params![at, author, deed, reason]).map(drop)
    }

    /// Oldest first.
    pub fn audit_rows(self) -> Result<Vec<AuditRow>> {
        self.list(
            "SELECT at, author, deed, reason FROM audit ORDER BY id",
            [],
            |row| {
                Ok(AuditRow {
                    at: row.get(0)?,
                    author: row.get(1)?,
                    deed: row.get(2)?,
                    reason: row.get(3)?,
                })
            },
        )
    }
}
