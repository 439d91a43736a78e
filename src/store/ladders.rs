//! The ladders' rungs, and the history of their changes.

use std::collections::HashMap;

use anyhow::Result;
use rusqlite::{Row, params};

use super::players::player;
use super::{Db, single};
use crate::clock::{DAY, Timestamp};
use crate::club::{GameId, PlayerId, Rung, RungChange};
use crate::ladder::LadderName;

fn select(condition: &str) -> String {
    format!(
        "SELECT * FROM ladder JOIN player ON id = player_id
         WHERE ladder_name = ?1 AND ({condition}) ORDER BY rung"
    )
}

fn rung(row: &Row) -> rusqlite::Result<Rung> {
    Ok(Rung {
        rung: row.get("rung")?,
        player: player(row)?,
        told_rung: row.get("told_rung")?,
        warned_at: row.get("warned_at")?,
    })
}

impl Db<'_> {
    /// All rungs of a ladder, top first.
    pub fn ladder(self, ladder: LadderName) -> Result<Vec<Rung>> {
        self.list(&select("TRUE"), [ladder], rung)
    }

    /// Up to `most` rungs, after skipping the top `skipped`.
    pub fn part_of_ladder(self, ladder: LadderName, skipped: u32, most: u32) -> Result<Vec<Rung>> {
        let sql = select("rung > ?2 AND rung <= ?2 + ?3");
        self.list(&sql, (ladder, skipped, most), rung)
    }

    /// The rungs whose player has been idle since this time.
    pub fn idle_rungs(self, ladder: LadderName, since: Timestamp) -> Result<Vec<Rung>> {
        self.list(&select("active_at <= ?2"), (ladder, since), rung)
    }

    /// The rungs whose player has not been told of a change, and has had no mail about their rung
    /// after this time.
    pub fn untold_rungs(self, ladder: LadderName, told_by: Timestamp) -> Result<Vec<Rung>> {
        let sql = select("rung <> told_rung AND told_at <= ?2");
        self.list(&sql, (ladder, told_by), rung)
    }

    pub fn rung_of(self, ladder: LadderName, player: PlayerId) -> Result<Option<u32>> {
        let sql = "SELECT rung FROM ladder WHERE ladder_name = ? AND player_id = ?";
        self.find(sql, (ladder, player), single)
    }

    /// The player's rung on each ladder, including ladders that have been removed from the config.
    pub fn rungs_of(self, player: PlayerId) -> Result<Vec<(LadderName, u32)>> {
        let sql = "SELECT ladder_name, rung FROM ladder WHERE player_id = ?
                   ORDER BY ladder_name <> 'main', ladder_name";
        self.list(sql, [player], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// The ladders that a player is on or has been on.
    pub fn ladders_ever_of(self, player: PlayerId) -> Result<Vec<LadderName>> {
        let sql = "SELECT DISTINCT ladder_name FROM rung_change WHERE player_id = ? ORDER BY 1";
        self.list(sql, [player], single)
    }

    /// Changes a ladder by editing its list of players, top first. This is the only way to change
    /// rungs, so a ladder never has a gap. `game` is the game that caused the change.
    pub fn reorder_ladder(
        self,
        ladder: LadderName,
        game: Option<GameId>,
        now: Timestamp,
        edit: impl FnOnce(&mut Vec<PlayerId>),
    ) -> Result<()> {
        let sql = "SELECT player_id FROM ladder WHERE ladder_name = ? ORDER BY rung";
        let mut order: Vec<PlayerId> = self.list(sql, [ladder], single)?;
        let mut before: HashMap<PlayerId, u32> = order.iter().copied().zip(1..).collect();
        edit(&mut order);
        let log_change = |player, from, to| {
            let change = RungChange {
                at: now,
                from,
                to,
                game,
            };
            self.add_to_rung_history(ladder, player, change)
        };
        for (player, rung) in order.into_iter().zip(1u32..) {
            let from = before.remove(&player);
            if from != Some(rung) {
                let sql = "INSERT INTO ladder (ladder_name, player_id, rung, told_rung)
                           VALUES (?1, ?2, ?3, ?3) ON CONFLICT DO UPDATE SET rung = ?3";
                self.run(sql, params![ladder, player, rung])?;
                log_change(player, from, Some(rung))?;
            }
        }
        for (player, from) in before {
            let sql = "DELETE FROM ladder WHERE ladder_name = ? AND player_id = ?";
            self.run(sql, (ladder, player))?;
            log_change(player, Some(from), None)?;
        }
        Ok(())
    }

    /// Records a change of rung. Everyone below a player who leaves rises by a rung, so a player's
    /// rises on one day that no game has caused share one row.
    fn add_to_rung_history(
        self,
        ladder: LadderName,
        player: PlayerId,
        RungChange { at, from, to, game }: RungChange,
    ) -> Result<()> {
        let last_end = "(SELECT coalesce(max(number), 0) FROM game_end)";
        let extend_last_row = format!(
            "UPDATE rung_change SET at = ?3, new_rung = ?5, after_end = {last_end}
             WHERE rowid = (SELECT max(rowid) FROM rung_change
                            WHERE ladder_name = ?1 AND player_id = ?2)
             AND coalesce(game_id, ?6) IS NULL AND at / {DAY} = ?3 / {DAY}
             AND old_rung > new_rung AND ?4 > ?5"
        );
        let add_row = format!(
            "INSERT INTO rung_change
                 (ladder_name, player_id, at, old_rung, new_rung, game_id, after_end)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, {last_end})"
        );
        let values = (ladder, player, at, from, to, game);
        if self.change(&extend_last_row, values)? == 0 {
            self.run(&add_row, values)?;
        }
        Ok(())
    }

    /// Notes that the player knows their current rung. Pass `at` if a mail was sent only to tell
    /// them.
    pub fn mark_rung_told(
        self,
        ladder: LadderName,
        player: PlayerId,
        at: Option<Timestamp>,
    ) -> Result<()> {
        let sql = "UPDATE ladder SET told_rung = rung, told_at = coalesce(?, told_at)
                   WHERE ladder_name = ? AND player_id = ?";
        self.run(sql, (at, ladder, player))
    }

    pub fn mark_warned(self, ladder: LadderName, player: PlayerId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE ladder SET warned_at = ? WHERE ladder_name = ? AND player_id = ?";
        self.run(sql, (now, ladder, player))
    }

    /// The player's changes of rung, latest first.
    pub fn rung_history(
        self,
        ladder: LadderName,
        player: PlayerId,
        most: u32,
    ) -> Result<Vec<RungChange>> {
        let sql = "SELECT * FROM rung_change WHERE ladder_name = ? AND player_id = ?
                   ORDER BY rowid DESC LIMIT ?";
        self.list(sql, (ladder, player, most), |row| {
            Ok(RungChange {
                at: row.get("at")?,
                from: row.get("old_rung")?,
                to: row.get("new_rung")?,
                game: row.get("game_id")?,
            })
        })
    }

    /// How many games a player has in progress on this ladder, as the challenger and as the
    /// defender.
    pub fn count_ladder_games(self, ladder: LadderName, player: PlayerId) -> Result<(u32, u32)> {
        // The challenger always has the first seat.
        let sql = "SELECT count(*) FILTER (WHERE first_id = ?1),
                       count(*) FILTER (WHERE second_id = ?1)
                   FROM game JOIN game_terms ON game_id = id
                   WHERE (first_id = ?1 OR second_id = ?1) AND status = 'active'
                   AND ladder_name = ?2";
        self.get(sql, (player, ladder), |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// For the latest ladder game between two players: whether it is in progress, and when its last
    /// move or its end was.
    pub fn last_ladder_game(
        self,
        ladder: LadderName,
        one: PlayerId,
        other: PlayerId,
    ) -> Result<Option<(bool, Timestamp)>> {
        let sql = "SELECT status = 'active', moved_at FROM game JOIN game_terms ON game_id = id
                   WHERE ladder_name = ?3
                   AND (first_id = ?1 AND second_id = ?2 OR first_id = ?2 AND second_id = ?1)
                   ORDER BY status = 'active' DESC, moved_at DESC LIMIT 1";
        self.find(sql, (one, other, ladder), |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
    }

    pub fn ladder_length(self, ladder: LadderName) -> Result<u32> {
        self.get(
            "SELECT count(*) FROM ladder WHERE ladder_name = ?",
            [ladder],
            single,
        )
    }
}
