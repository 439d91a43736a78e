//! Merging two accounts of one person.

use anyhow::Result;

use super::personal_data::{OnMerge, PLAYER_COLUMNS};
use super::{Db, single};
use crate::club::PlayerId;

impl Db<'_> {
    /// Moves everything that belongs to `from` to `into`, and retires `from`. Games between the two
    /// keep both names, but become unrated. The caller must work out the ratings again.
    pub fn merge_players(self, from: PlayerId, into: PlayerId) -> Result<()> {
        for sql in [
            "UPDATE game_terms SET rated = FALSE WHERE game_id IN (
                 SELECT id FROM game WHERE first_id IN (?1, ?2) AND second_id IN (?1, ?2))",
            "DELETE FROM block WHERE player_id IN (?1, ?2) AND blocked_id IN (?1, ?2)",
            "DELETE FROM watcher WHERE player_id IN (?1, ?2) AND game_id IN (
                 SELECT id FROM game WHERE first_id IN (?1, ?2) OR second_id IN (?1, ?2))",
            "DELETE FROM imported WHERE player_id = ?2 AND rating IS NULL
             AND ?1 IN (SELECT player_id FROM imported)",
            "REPLACE INTO former_name (player_id, name) SELECT ?2, name FROM player WHERE id = ?1",
            // The account that stays keeps its language, unless more is known of the other's.
            "UPDATE address SET (language, language_state) = (
                 SELECT language, language_state FROM address WHERE player_id IN (?1, ?2)
                 ORDER BY language_state <> 'settled', language IS NULL, player_id = ?1)
             WHERE player_id IN (?1, ?2)",
        ] {
            self.run(sql, [from, into])?;
        }
        for (table, column, on_merge, _) in PLAYER_COLUMNS {
            let moving = format!("UPDATE OR IGNORE {table} SET {column} = ?2 WHERE {column} = ?1");
            let deleting = format!("DELETE FROM {table} WHERE {column} = ?");
            match on_merge {
                OnMerge::Move => {
                    self.run(&moving, [from, into])?;
                    self.run(&deleting, [from])?;
                }
                OnMerge::MoveUnless(have_met) => {
                    self.run(&format!("{moving} AND NOT ({have_met})"), [from, into])?
                }
                OnMerge::Rebuild => {
                    self.run(&deleting, [from])?;
                    self.run(&deleting, [into])?;
                }
            }
        }
        self.close_rung_histories(into)?;
        self.retire(from, into)
    }

    /// The account that has taken over this one, if any.
    pub fn merged_into(self, player: PlayerId) -> Result<Option<PlayerId>> {
        self.get(
            "SELECT merged_into FROM player WHERE id = ?",
            [player],
            single,
        )
    }

    /// Makes the merged history on each ladder end at the rung that the player holds there.
    fn close_rung_histories(self, player: PlayerId) -> Result<()> {
        let sql = "UPDATE rung_change SET new_rung = (
                       SELECT rung FROM ladder
                       WHERE player_id = ?1 AND ladder_name = rung_change.ladder_name)
                   WHERE rowid IN (
                       SELECT max(rowid) FROM rung_change WHERE player_id = ?1
                       GROUP BY ladder_name)";
        self.run(sql, [player])?;
        let sql = "DELETE FROM rung_change WHERE player_id = ? AND old_rung IS new_rung";
        self.run(sql, [player])
    }

    /// Closes a merged account. It keeps its name only if it still appears in a game or an event,
    /// which happens where the two accounts met.
    fn retire(self, from: PlayerId, into: PlayerId) -> Result<()> {
        let sql = "UPDATE player
                   SET merged_into = ?2, is_member = FALSE, address_id = NULL, password_hash = NULL,
                       digest_hour = NULL, digest_at = NULL
                   WHERE id = ?1";
        self.run(sql, [from, into])?;
        let sql = "SELECT ?1 IN (SELECT player_id FROM entrant)
                   OR EXISTS (SELECT 1 FROM game WHERE first_id = ?1 OR second_id = ?1)";
        if !self.get(sql, [from], single::<bool>)? {
            self.erase_name(from)?;
        }
        Ok(())
    }
}
