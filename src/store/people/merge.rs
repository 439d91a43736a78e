//! Making one account of two.

use anyhow::Result;

use crate::club::PlayerId;
use crate::store::Db;

impl Db<'_> {
    /// Hands all that is `from`'s to `into`, whose own row wins where both have one. Games between
    /// the two stay as they are, but are no longer rated.
    pub fn merge_players(self, from: PlayerId, into: PlayerId) -> Result<()> {
        for sql in [
            "UPDATE contest SET rated = FALSE WHERE game_id IN (
                 SELECT id FROM game WHERE first_id IN (?1, ?2) AND second_id IN (?1, ?2))",
            "DELETE FROM rating_change WHERE player_id IN (?1, ?2)",
            "DELETE FROM block WHERE player_id IN (?1, ?2) AND blocked_id IN (?1, ?2)",
            "DELETE FROM imported WHERE player_id = ?2 AND rating IS NULL
             AND ?1 IN (SELECT player_id FROM imported)",
            "UPDATE game SET first_id = ?2 WHERE first_id = ?1 AND second_id IS NOT ?2",
            "UPDATE game SET second_id = ?2 WHERE second_id = ?1 AND first_id IS NOT ?2",
            // Nobody has two places in one season, and its seeds must keep their rows.
            "UPDATE entrant SET player_id = ?2 WHERE player_id = ?1 AND (event_id, season) NOT IN (
                 SELECT event_id, season FROM entrant WHERE player_id = ?2)",
        ] {
            self.run(sql, [from, into])?;
        }
        // Its rungs become part of the other's history, which must end where that one stands.
        let sql = "UPDATE rung_change SET new_rung = (SELECT rung FROM ladder WHERE player_id = ?2)
                   WHERE rowid = (SELECT max(rowid) FROM rung_change WHERE player_id = ?1)";
        self.run(sql, [from, into])?;
        for (table, column) in self.references_to_players()? {
            let sql = format!("UPDATE OR IGNORE {table} SET {column} = ?2 WHERE {column} = ?1");
            self.run(&sql, [from, into])?;
            self.run(&format!("DELETE FROM {table} WHERE {column} = ?"), [from])?;
        }
        Ok(())
    }

    /// Where a merged account has met the other, its name has to stay, as a guest's.
    pub fn retire_merged(self, from: PlayerId, into: PlayerId) -> Result<()> {
        let sql = "UPDATE player
                   SET merged_into = ?2, is_member = FALSE, address_id = NULL, password_hash = NULL
                   WHERE id = ?1 AND (?1 IN (SELECT player_id FROM entrant)
                       OR EXISTS (SELECT 1 FROM game WHERE first_id = ?1 OR second_id = ?1))";
        if self.change(sql, [from, into])? == 0 {
            self.erase_name(from)?;
        }
        Ok(())
    }

    /// Read from the schema, so that a new table cannot be forgotten.
    fn references_to_players(self) -> Result<Vec<(String, String)>> {
        let sql = r#"SELECT name, "from" FROM sqlite_schema, pragma_foreign_key_list(name)
                     WHERE type = 'table' AND "table" = 'player'
                     AND name NOT IN ('game', 'entrant')"#;
        self.list(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}
