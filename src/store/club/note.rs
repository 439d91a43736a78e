//! Players' private notes on their games.

use anyhow::Result;

use crate::club::{GameId, PlayerId};
use crate::store::{Db, single};

impl Db<'_> {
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
