//! What follows a game move by move: conditional moves and watchers.

use anyhow::{Context, Result};
use rusqlite::params;

use crate::club::{GameId, PlayerId};
use crate::hex::Plan;
use crate::store::{Db, single};

impl Db<'_> {
    /// The player's conditional moves in a game.
    pub fn plan(self, game: GameId, player: PlayerId) -> Result<Plan> {
        let paths: Option<String> = self.find(
            "SELECT paths FROM plan WHERE game_id = ? AND player_id = ?",
            (game, player),
            single,
        )?;
        Plan::parse(&paths.unwrap_or_default())
            .with_context(|| format!("the conditional moves of game {game} are damaged"))
    }

    pub fn save_plan(self, game: GameId, player: PlayerId, plan: &Plan) -> Result<()> {
        if plan.paths().is_empty() {
            return self.run(
                "DELETE FROM plan WHERE game_id = ? AND player_id = ?",
                (game, player),
            );
        }
        self.run(
            "REPLACE INTO plan (game_id, player_id, paths) VALUES (?, ?, ?)",
            params![game, player, plan.to_string()],
        )
    }

    pub fn drop_plans(self, game: GameId) -> Result<()> {
        self.run("DELETE FROM plan WHERE game_id = ?", [game])
    }

    pub fn watchers(self, game: GameId) -> Result<Vec<PlayerId>> {
        self.list(
            "SELECT player_id FROM watcher WHERE game_id = ?",
            [game],
            single,
        )
    }

    pub fn watched_by(self, player: PlayerId) -> Result<Vec<GameId>> {
        self.list(
            "SELECT game_id FROM watcher WHERE player_id = ?",
            [player],
            single,
        )
    }

    pub fn add_watcher(self, game: GameId, player: PlayerId) -> Result<()> {
        self.run(
            "REPLACE INTO watcher (game_id, player_id) VALUES (?, ?)",
            (game, player),
        )
    }

    /// Stops a player watching a game, and returns whether they were.
    pub fn drop_watcher(self, game: GameId, player: PlayerId) -> Result<bool> {
        Ok(self.change(
            "DELETE FROM watcher WHERE game_id = ? AND player_id = ?",
            (game, player),
        )? > 0)
    }
}
