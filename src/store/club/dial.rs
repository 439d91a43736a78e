//! A player's step on the dial, and the results that `stats` shows.

use anyhow::Result;
use rusqlite::params;

use super::game::size;
use crate::club::{Dial, GameId, PastResult, PlayerId, StoredGame};
use crate::store::{Db, single};

impl Db<'_> {
    pub fn dial(self, player: PlayerId) -> Result<Option<Dial>> {
        self.find("SELECT * FROM dial WHERE player_id = ?", [player], |row| {
            Ok(Dial {
                step: row.get("step")?,
                is_settled: row.get("is_settled")?,
                set_after_game: row.get("set_after_game")?,
            })
        })
    }

    pub fn save_dial(self, player: PlayerId, dial: Dial) -> Result<()> {
        self.run(
            "REPLACE INTO dial (player_id, step, is_settled, set_after_game) VALUES (?, ?, ?, ?)",
            params![
                player,
                dial.step.number(),
                dial.is_settled,
                dial.set_after_game
            ],
        )
    }

    /// The highest game id, or 0 if there are no games.
    pub fn newest_game(self) -> Result<GameId> {
        self.get("SELECT coalesce(max(id), 0) FROM game", [], single)
    }

    /// The player's newest game against the bot, not counting retries of earlier games.
    pub fn newest_bot_game_of(self, player: PlayerId) -> Result<Option<StoredGame>> {
        let sql = "SELECT max(id) FROM game WHERE (first_id = ?1 OR second_id = ?1)
                   AND bot_level IS NOT NULL AND bot_retried_from IS NULL";
        let game: Option<GameId> = self.get(sql, [player], single)?;
        game.map(|game| self.game(game)).transpose()
    }

    /// The player's results, oldest first. Retries are left out, because they are only parts of
    /// games.
    pub fn past_results_of(self, player: PlayerId) -> Result<Vec<PastResult>> {
        let sql = "SELECT size, bot_level, (winner = 'first') = (first_id IS ?1) AS won FROM game
                   WHERE (first_id = ?1 OR second_id = ?1) AND status = 'finished'
                   AND bot_retried_from IS NULL
                   ORDER BY moved_at, id";
        self.list(sql, [player], |row| {
            Ok(PastResult {
                size: size(row)?,
                level: row.get("bot_level")?,
                won: row.get("won")?,
            })
        })
    }
}
