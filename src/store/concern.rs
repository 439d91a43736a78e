//! What is wrong with the server now.

use anyhow::Result;
use rusqlite::params;

use super::Db;
use crate::clock::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Concern {
    Fetching,
    Sending,
    Quarantine,
    Failed,
    Quota,
    Disk,
}

pub struct Raised {
    pub concern: Concern,
    pub since: Timestamp,
    /// The cause and the cure. It may name hosts and logins.
    pub detail: String,
    /// The operator has had the mail about it.
    pub told: bool,
}

impl Concern {
    pub const ALL: [Concern; 6] = [
        Concern::Fetching,
        Concern::Sending,
        Concern::Quarantine,
        Concern::Failed,
        Concern::Quota,
        Concern::Disk,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Concern::Fetching => "fetching",
            Concern::Sending => "sending",
            Concern::Quarantine => "quarantine",
            Concern::Failed => "failed",
            Concern::Quota => "quota",
            Concern::Disk => "disk",
        }
    }

    pub(super) fn named(name: &str) -> Option<Concern> {
        Concern::ALL.into_iter().find(|it| it.name() == name)
    }
}

impl Db<'_> {
    /// With a detail it is raised, or stays so. Without, it is over.
    pub fn set_concern(self, concern: Concern, detail: Option<&str>, now: Timestamp) -> Result<()> {
        let raise = "INSERT INTO concern (kind, since, detail) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET detail = ?3";
        match detail {
            Some(detail) => self.run(raise, params![concern, now, detail]).map(drop),
            None => self
                .run("DELETE FROM concern WHERE kind = ?", [concern])
                .map(drop),
        }
    }

    pub fn concerns(self) -> Result<Vec<Raised>> {
        self.list("SELECT kind, since, detail, told FROM concern", [], |row| {
            Ok(Raised {
                concern: row.get(0)?,
                since: row.get(1)?,
                detail: row.get(2)?,
                told: row.get(3)?,
            })
        })
    }

    pub fn mark_told(self, concern: Concern) -> Result<()> {
        self.run("UPDATE concern SET told = TRUE WHERE kind = ?", [concern])
            .map(drop)
    }
}
