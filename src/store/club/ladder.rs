//! The rungs, and their history.

use std::collections::HashMap;

use anyhow::Result;
use rusqlite::params;

use super::player::player;
use crate::clock::Timestamp;
use crate::club::{GameId, PlayerId, Rung, RungChange};
use crate::store::{Db, single};

impl Db<'_> {
    /// Top first.
    pub fn ladder(self) -> Result<Vec<Rung>> {
        self.rungs("TRUE", &[])
    }

    /// So many rungs, from below the `skipped` ones.
    pub fn part_of_ladder(self, skipped: u32, most: u32) -> Result<Vec<Rung>> {
        self.rungs(
            "rung > ?1 AND rung <= ?1 + ?2",
            &[skipped.into(), most.into()],
        )
    }

    /// Those who have not heard of their rung, or have been silent since `idle_since`.
    pub fn rungs_to_tend(self, idle_since: Timestamp) -> Result<Vec<Rung>> {
        self.rungs("rung <> told_rung OR active_at <= ?", &[idle_since])
    }

    fn rungs(self, condition: &str, params: &[i64]) -> Result<Vec<Rung>> {
        let sql = format!(
            "SELECT * FROM ladder JOIN player ON id = player_id WHERE {condition} ORDER BY rung"
        );
        self.list(&sql, rusqlite::params_from_iter(params), |row| {
            Ok(Rung {
                rung: row.get("rung")?,
                player: player(row)?,
                told_rung: row.get("told_rung")?,
                told_at: row.get("told_at")?,
                warned_at: row.get("warned_at")?,
            })
        })
    }

    pub fn rung_of(self, player: PlayerId) -> Result<Option<u32>> {
        self.find(
            "SELECT rung FROM ladder WHERE player_id = ?",
            [player],
            single,
        )
    }

    /// The only way in which rungs change: as an edit of the list of players, which can leave no
    /// gap.
    pub fn reorder_ladder(
        self,
        game: Option<GameId>,
        now: Timestamp,
        edit: impl FnOnce(&mut Vec<PlayerId>),
    ) -> Result<()> {
        let mut order: Vec<PlayerId> =
            self.list("SELECT player_id FROM ladder ORDER BY rung", [], single)?;
        let mut before: HashMap<PlayerId, u32> = order.iter().copied().zip(1..).collect();
        edit(&mut order);
        let record = |player: PlayerId, from: Option<u32>, to: Option<u32>| {
            let sql =
                "INSERT INTO rung_change (player_id, at, old_rung, new_rung, game_id, after_end)
                       SELECT ?, ?, ?, ?, ?, coalesce(max(number), 0) FROM game_end";
            self.run(sql, params![player, now, from, to, game])
        };
        for (player, rung) in order.into_iter().zip(1u32..) {
            let from = before.remove(&player);
            if from != Some(rung) {
                let sql = "INSERT INTO ladder (player_id, rung, told_rung) VALUES (?1, ?2, ?2)
                           ON CONFLICT DO UPDATE SET rung = ?2";
                self.run(sql, params![player, rung])?;
                record(player, from, Some(rung))?;
            }
        }
        for (player, from) in before {
            self.run("DELETE FROM ladder WHERE player_id = ?", [player])?;
            record(player, Some(from), None)?;
        }
        Ok(())
    }

    /// `at` is given when a mail was sent for this alone.
    pub fn mark_rung_told(self, player: PlayerId, at: Option<Timestamp>) -> Result<()> {
        let sql = "UPDATE ladder SET told_rung = rung, told_at = coalesce(?, told_at)
                   WHERE player_id = ?";
        self.run(sql, params![at, player])
    }

    pub fn mark_warned(self, player: PlayerId, now: Timestamp) -> Result<()> {
        self.run(
            "UPDATE ladder SET warned_at = ? WHERE player_id = ?",
            (now, player),
        )
    }

    /// Latest first.
    pub fn rung_history(self, player: PlayerId, most: u32) -> Result<Vec<RungChange>> {
        self.list(
            "SELECT * FROM rung_change WHERE player_id = ? ORDER BY rowid DESC LIMIT ?",
            params![player, most],
            |row| {
                Ok(RungChange {
                    at: row.get("at")?,
                    from: row.get("old_rung")?,
                    to: row.get("new_rung")?,
                    game: row.get("game_id")?,
                })
            },
        )
    }

    /// How many ladder games a player has in progress as the challenger, and as the defender.
    pub fn ladder_load(self, player: PlayerId) -> Result<(u32, u32)> {
        // The challenger always opens.
        let sql = "SELECT count(*) FILTER (WHERE first_id = ?1),
                       count(*) FILTER (WHERE second_id = ?1)
                   FROM game JOIN contest ON game_id = id
                   WHERE (first_id = ?1 OR second_id = ?1) AND status = 'active' AND ladder";
        self.get(sql, [player], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// Whether the latest ladder game between two players is still on, and when it last moved.
    pub fn last_ladder_game(
        self,
        one: PlayerId,
        other: PlayerId,
    ) -> Result<Option<(bool, Timestamp)>> {
        let sql = "SELECT status = 'active', moved_at FROM game JOIN contest ON game_id = id
                   WHERE ladder
                   AND (first_id = ?1 AND second_id = ?2 OR first_id = ?2 AND second_id = ?1)
                   ORDER BY id DESC LIMIT 1";
        self.find(sql, [one, other], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}
