//! Boards that have not reached the player who is to move, whose clock therefore does not run.
//!
//! A mail that tells a player of their turn names the game in `outbox.turn_in`. A mail about
//! several games also has a row in `shared_turn` for each of them.

use anyhow::Result;

use crate::clock::Timestamp;
use crate::club::{GameId, OutboxId, PlayerId};
use crate::store::{Db, single};

/// Selects the games in progress in which the latest mail about the turn has not been sent.
const UNDELIVERED_TURNS: &str = "
    SELECT game.id AS turn_in, player_id, address_id, outbox.state, outbox.created_at, due_at,
        attempts, error
    FROM outbox INDEXED BY outbox_turn_unsent
    LEFT JOIN shared_turn ON outbox_id = outbox.id
    CROSS JOIN game ON game.id = coalesce(shared_turn.game_id, outbox.turn_in)
    CROSS JOIN game_terms ON game_terms.game_id = game.id
    CROSS JOIN address ON address.id = address_id
    WHERE outbox.turn_in IS NOT NULL AND outbox.state <> 'sent'
    AND status = 'active' AND player_id = iif(mover = 'first', first_id, second_id)
    AND NOT EXISTS (
        SELECT 1 FROM outbox AS later WHERE later.turn_in = game.id AND later.id > outbox.id)
    AND NOT EXISTS (
        SELECT 1 FROM shared_turn AS later
        WHERE later.game_id = game.id AND later.outbox_id > outbox.id)";

/// Selects the games whose clock is stopped, because the player to move has not received the board
/// or their address is closed.
pub(in crate::store) fn stopped_clocks() -> String {
    format!(
        "SELECT turn_in FROM ({UNDELIVERED_TURNS})
         UNION ALL
         SELECT game.id FROM failing
         CROSS JOIN address ON address.id = failing.address_id AND state <> 'open'
         CROSS JOIN player ON player.id = player_id AND player.address_id = address.id
         CROSS JOIN game ON (first_id = player.id OR second_id = player.id) AND status = 'active'
         CROSS JOIN game_terms ON game_id = game.id
         WHERE player.id = iif(mover = 'first', first_id, second_id)"
    )
}

impl Db<'_> {
    /// Notes that a mail tells its reader of their turn in each of these games.
    pub fn add_shared_turns(self, id: OutboxId, games: &[GameId]) -> Result<()> {
        for game in games {
            self.run(
                "INSERT INTO shared_turn (game_id, outbox_id) VALUES (?, ?)",
                (game, id),
            )?;
        }
        Ok(())
    }

    /// The games in which a mail tells its reader that it is their turn.
    pub fn turns_told_by(self, id: OutboxId) -> Result<Vec<GameId>> {
        let sql = "SELECT turn_in FROM outbox WHERE id = ?1 AND turn_in IS NOT NULL
                   UNION SELECT game_id FROM shared_turn WHERE outbox_id = ?1";
        self.list(sql, [id], single)
    }

    /// Whether a game's clock is stopped because its board is undelivered. A mail that was queued
    /// just now to a working address does not count. Otherwise, under cron, each day's digest would
    /// stop the clock at the very moment when it is checked.
    pub fn is_clock_stopped(self, game: GameId, now: Timestamp) -> Result<bool> {
        let sql = format!(
            "SELECT ?1 IN ({}) AND NOT EXISTS (
                 SELECT 1 FROM ({UNDELIVERED_TURNS})
                 WHERE turn_in = ?1 AND state = 'queued' AND created_at >= ?2
                 AND address_id NOT IN (SELECT address_id FROM failing))",
            stopped_clocks()
        );
        self.get(&sql, (game, now), single)
    }

    /// The boards to send again to players whose address is open: those that finally failed before
    /// `before`, and those that were withheld while the address was closed.
    pub fn boards_lost_before(self, before: Timestamp) -> Result<Vec<(PlayerId, GameId)>> {
        let sql = format!(
            "SELECT lost.player_id, turn_in FROM ({UNDELIVERED_TURNS}) AS lost
             CROSS JOIN player ON player.id = lost.player_id
             CROSS JOIN address ON address.id = player.address_id AND address.state = 'open'
             WHERE lost.state <> 'queued' AND (due_at <= ? OR error IN ('stopped', 'suspended'))"
        );
        self.list(&sql, [before], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// Counts the boards that were queued before `before` and have not been tried even once.
    pub fn turns_untried_since(self, before: Timestamp) -> Result<i64> {
        let sql = format!(
            "SELECT count(*) FROM ({UNDELIVERED_TURNS})
             WHERE state = 'queued' AND attempts = 0 AND created_at <= ?"
        );
        self.get(&sql, [before], single)
    }
}
