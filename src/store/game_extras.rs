//! What a player can attach to a game: conditional moves, a private note, and watching it.

use anyhow::{Context, Result};
use rusqlite::params;

use super::{Db, single};
use crate::club::{GameId, PlayerId};
use crate::hex::Plan;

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

    pub fn note(self, game: GameId, player: PlayerId) -> Result<Option<String>> {
        let sql = "SELECT text FROM note WHERE game_id = ? AND player_id = ?";
        self.find(sql, (game, player), single)
    }

    pub fn notes_of(self, player: PlayerId) -> Result<Vec<(GameId, String)>> {
        let sql = "SELECT game_id, text FROM note WHERE player_id = ? ORDER BY game_id";
        self.list(sql, [player], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// Saves a player's private note on a game that has `moves` moves so far.
    pub fn save_note(self, game: GameId, player: PlayerId, moves: usize, text: &str) -> Result<()> {
        self.run(
            "REPLACE INTO note (game_id, player_id, moves, text) VALUES (?, ?, ?, ?)",
            (game, player, moves as i64, text),
        )
    }

    /// Deletes a note, unless it was written when the game had `unless_at` moves.
    pub fn drop_note(self, game: GameId, player: PlayerId, unless_at: Option<usize>) -> Result<()> {
        self.run(
            "DELETE FROM note WHERE game_id = ? AND player_id = ? AND moves IS NOT ?",
            (game, player, unless_at.map(|moves| moves as i64)),
        )
    }

    pub fn drop_notes(self, game: GameId) -> Result<()> {
        self.run("DELETE FROM note WHERE game_id = ?", [game])
    }
}
