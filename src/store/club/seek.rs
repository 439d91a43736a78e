//! Open offers of a game.

use anyhow::Result;
use rusqlite::params;

use super::game::rules;
use super::terms::time_control;
use crate::clock::Timestamp;
use crate::club::{GameProposal, PlayerId, Seek, SeekId};
use crate::hex::Seat;
use crate::store::Db;

impl Db<'_> {
    pub fn add_seek(
        self,
        player: PlayerId,
        proposal: GameProposal,
        seat: Option<Seat>,
        expires_at: Timestamp,
    ) -> Result<()> {
        let GameProposal {
            rules,
            control,
            rated,
        } = proposal;
        self.run(
            "INSERT INTO seek
                 (player_id, size, opening, clock_days, bonus_days, rated, seat, expires_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                player,
                rules.size.side() as u8,
                rules.opening,
                control.days,
                control.bonus,
                rated,
                seat,
                expires_at
            ],
        )
    }

    /// All open offers of a game, oldest first.
    pub fn seeks(self) -> Result<Vec<Seek>> {
        self.list("SELECT * FROM seek ORDER BY id", [], |row| {
            Ok(Seek {
                id: row.get("id")?,
                player: row.get("player_id")?,
                proposal: GameProposal {
                    rules: rules(row)?,
                    control: time_control(row)?,
                    rated: row.get("rated")?,
                },
                seat: row.get("seat")?,
                expires_at: row.get("expires_at")?,
            })
        })
    }

    pub fn drop_seek(self, id: SeekId) -> Result<()> {
        self.run("DELETE FROM seek WHERE id = ?", [id])
    }

    /// Removes a player's open offers, and returns how many there were.
    pub fn drop_seeks_of(self, player: PlayerId) -> Result<usize> {
        self.change("DELETE FROM seek WHERE player_id = ?", [player])
    }
}
