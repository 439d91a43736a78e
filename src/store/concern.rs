//! What is wrong with the server now.

use anyhow::Result;
use rusqlite::params;

use super::Db;
use crate::clock::Timestamp;
use crate::club::{ActiveConcern, Concern};

impl Db<'_> {
    /// Raises or updates a concern if `detail` is given, and clears it otherwise.
    pub fn set_concern(self, concern: Concern, detail: Option<&str>, now: Timestamp) -> Result<()> {
        let raise = "INSERT INTO concern (kind, since, detail) VALUES (?1, ?2, ?3)
                     ON CONFLICT DO UPDATE SET detail = ?3";
        match detail {
            Some(detail) => self.run(raise, params![concern, now, detail]),
            None => self.run("DELETE FROM concern WHERE kind = ?", [concern]),
        }
    }

    pub fn concerns(self) -> Result<Vec<ActiveConcern>> {
        self.list(
            "SELECT kind, since, detail, told, paged FROM concern",
            [],
            |row| {
                Ok(ActiveConcern {
                    concern: row.get(0)?,
                    since: row.get(1)?,
                    detail: row.get(2)?,
                    told: row.get(3)?,
                    paged: row.get(4)?,
                })
            },
        )
    }

    pub fn mark_paged(self, concern: Concern) -> Result<()> {
        self.run("UPDATE concern SET paged = TRUE WHERE kind = ?", [concern])
    }

    pub fn mark_told(self, concern: Concern) -> Result<()> {
        self.run("UPDATE concern SET told = TRUE WHERE kind = ?", [concern])
    }
}
