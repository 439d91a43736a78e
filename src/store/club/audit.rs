//! The record of what the operator has done.

use anyhow::Result;
use rusqlite::params;

use crate::clock::Timestamp;
use crate::store::Db;

/// An entry in the audit log, which lists what the organisers and the operator have done.
pub struct AuditRow {
    pub at: Timestamp,
    pub author: String,
    pub description: String,
    pub reason: Option<String>,
}

impl AuditRow {
    pub fn description_with_reason(&self) -> String {
        match &self.reason {
            Some(reason) => format!("{} ({reason})", self.description),
            None => self.description.clone(),
        }
    }
}

impl Db<'_> {
    pub fn add_audit_row(self, row: &AuditRow) -> Result<()> {
        let sql = "INSERT INTO audit (at, author, description, reason) VALUES (?, ?, ?, ?)";
        self.run(
            sql,
            params![row.at, row.author, row.description, row.reason],
        )
    }

    /// The whole audit log, oldest first.
    pub fn audit_rows(self) -> Result<Vec<AuditRow>> {
        self.list(
            "SELECT at, author, description, reason FROM audit ORDER BY id",
            [],
            |row| {
                Ok(AuditRow {
                    at: row.get(0)?,
                    author: row.get(1)?,
                    description: row.get(2)?,
                    reason: row.get(3)?,
                })
            },
        )
    }
}
