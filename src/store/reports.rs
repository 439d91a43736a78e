//! What the organisers' reports are made from: the audit log, and the news for the weekly bulletin.

use anyhow::Result;
use rusqlite::params;

use super::{Db, single};
use crate::clock::Timestamp;
use crate::club::{ContactId, DELETED, GameId, PlayerId};
use crate::wording::{Message, StoredMessage};

/// An entry in the audit log, which lists what the organisers and the operator have done.
pub struct AuditRow {
    pub at: Timestamp,
    pub author: String,
    pub description: StoredMessage,
    pub reason: Option<String>,
}

impl AuditRow {
    pub fn description_with_reason(&self) -> Message {
        let reason = self
            .reason
            .as_ref()
            .map(|it| Message::Verbatim(format!("({it})")));
        Message::from(self.description.clone()).then(reason)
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

    /// Notes that the owner of this address was given the reason of the latest entry.
    pub fn add_audit_reader(self, contact: ContactId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO audit_reader (player_id, audit_id)
                   SELECT player_id, (SELECT max(id) FROM audit) FROM address
                   WHERE id = ? AND player_id NOT NULL";
        self.run(sql, [contact])
    }

    /// The reasons that organisers have given to a player, each with its time.
    pub fn reasons_given_to(self, player: PlayerId) -> Result<Vec<(Timestamp, String)>> {
        let sql = "SELECT at, reason FROM audit JOIN audit_reader ON audit_id = id
                   WHERE player_id = ? AND reason NOT NULL ORDER BY id";
        self.list(sql, [player], |row| row.try_into())
    }

    /// Replaces the entry of each announcement that names an erased player, since the rest of its
    /// text may describe them.
    pub fn replace_announcements_naming(self, player: PlayerId, by: &StoredMessage) -> Result<()> {
        let sql = "UPDATE audit SET description = ? WHERE instr(description, '\"AuditAnnounced')
                   AND description GLOB '*' || ? || '[^0-9]*'";
        self.run(sql, (by, format!("{DELETED}{player}")))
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

    /// When the weekly bulletin was last made.
    pub fn last_bulletin(self) -> Result<Option<Timestamp>> {
        self.find("SELECT at FROM bulletin", [], single)
    }

    pub fn save_last_bulletin(self, at: Timestamp) -> Result<()> {
        self.run("REPLACE INTO bulletin (only_row, at) VALUES (1, ?)", [at])
    }

    /// The games between people that were won after `since`, oldest first. Imported games are left
    /// out.
    pub fn games_won_since(self, since: Timestamp) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM game_end JOIN game ON id = game_id
                   WHERE status = 'finished' AND moved_at > ? ORDER BY number";
        self.list(sql, [since], single)
    }

    /// The players who have climbed the main ladder after `since`, each with their old and new
    /// rung, top first.
    pub fn climbers_since(self, since: Timestamp) -> Result<Vec<(PlayerId, u32, u32)>> {
        // With `min`, SQLite takes the other columns from the row that has the minimum.
        let sql = "SELECT player_id, old_rung, rung FROM ladder JOIN (
                       SELECT player_id, old_rung, min(rowid) FROM rung_change
                       WHERE at > ? AND game_id IS NOT NULL AND ladder_name = 'main'
                       GROUP BY player_id) USING (player_id)
                   WHERE ladder_name = 'main' AND rung < old_rung ORDER BY rung";
        self.list(sql, [since], |row| {
            Ok((row.get(0)?, row.get(1)?, row.get(2)?))
        })
    }

    pub fn names_joined_since(self, since: Timestamp) -> Result<Vec<String>> {
        let sql = "SELECT name FROM player WHERE created_at > ? AND is_member AND is_public
                   AND address_id IS NOT NULL AND address_id NOT IN banned_address ORDER BY id";
        self.list(sql, [since], single)
    }
}
