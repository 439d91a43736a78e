//! The evaluations on which the coach's mails to each player rest.

use anyhow::Result;
use rusqlite::params;

use super::Db;
use crate::clock::Timestamp;
use crate::club::PlayerId;
use crate::coach::StoredEvaluation;
use crate::hex::Size;

/// How many are kept for one player. The review of a game of 60 moves makes about 100.
const MOST_PER_PLAYER: u32 = 2_000;

impl Db<'_> {
    /// A player's evaluations on one size of board. One that cannot be read is left out, since it
    /// can be made again.
    pub fn evaluations(self, player: PlayerId, size: Size) -> Result<Vec<StoredEvaluation>> {
        let sql = "SELECT judge, position, findings FROM evaluation
                   WHERE player_id = ? AND length(position) = ?";
        let rows = self.list(sql, params![player, size.area() as i64], |row| {
            let (judge, position, findings): (_, _, String) = row.try_into()?;
            let stored = |evaluation| StoredEvaluation {
                judge,
                position,
                evaluation,
            };
            Ok(serde_json::from_str(&findings).ok().map(stored))
        })?;
        Ok(rows.into_iter().flatten().collect())
    }

    /// Saves evaluations, and drops the player's oldest if there are then too many.
    pub fn save_evaluations(
        self,
        player: PlayerId,
        evaluations: &[StoredEvaluation],
        now: Timestamp,
    ) -> Result<()> {
        for it in evaluations {
            let findings = serde_json::to_string(&it.evaluation)?;
            self.run(
                "REPLACE INTO evaluation (player_id, judge, position, findings, at)
                 VALUES (?, ?, ?, ?, ?)",
                params![player, it.judge, it.position, findings, now],
            )?;
        }
        self.run(
            "DELETE FROM evaluation WHERE id IN (
                 SELECT id FROM evaluation WHERE player_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            params![player, MOST_PER_PLAYER],
        )
    }

    pub fn drop_evaluations_before(self, before: Timestamp) -> Result<()> {
        self.run("DELETE FROM evaluation WHERE at < ?", [before])
    }
}
