//! What follows a game move by move: conditional moves and watchers.

use anyhow::{Context, Result};
use rusqlite::params;

use super::{Db, single};
use crate::hex::Plan;

impl Db<'_> {
    pub fn plan(self, game: i64, player: i64) -> Result<Plan> {
        let paths: Option<String> = self.find(
            "SELECT paths FROM plan WHERE game_id = ? AND player_id = ?",
            [game, player],
            single,
        )?;
        Plan::parse(&paths.unwrap_or_default())
            .with_context(|| format!("the conditional moves of game {game} are damaged"))
    }

    pub fn save_plan(self, game: i64, player: i64, plan: &Plan) -> Result<()> {
        if plan.paths().is_empty() {
            return self
                .run(
                    "DELETE FROM plan WHERE game_id = ? AND player_id = ?",
                    [game, player],
                )
                .map(drop);
        }
        self.run(
            "REPLACE INTO plan (game_id, player_id, paths) VALUES (?, ?, ?)",
            params![game, player, plan.to_string()],
        )
        .map(drop)
    }

    pub fn drop_plans(self, game: i64) -> Result<()> {
        self.run("DELETE FROM plan WHERE game_id = ?", [game])
            .map(drop)
    }

    pub fn watchers(self, game: i64) -> Result<Vec<i64>> {
        self.list(
            "SELECT player_id FROM watcher WHERE game_id = ?",
            [game],
            single,
        )
    }

    pub fn watched_by(self, player: i64) -> Result<Vec<i64>> {
        self.list(
            "SELECT game_id FROM watcher WHERE player_id = ?",
            [player],
            single,
        )
    }

    pub fn add_watcher(self, game: i64, player: i64) -> Result<()> {
        self.run(
            "REPLACE INTO watcher (game_id, player_id) VALUES (?, ?)",
            [game, player],
        )
        .map(drop)
    }

    /// False if they were not watching.
    pub fn drop_watcher(self, game: i64, player: i64) -> Result<bool> {
        Ok(self.run(
            "DELETE FROM watcher WHERE game_id = ? AND player_id = ?",
            [game, player],
        )? > 0)
    }
}
