//! The pause of the whole club, and the players whose clocks stop or are about to.

use anyhow::Result;

use super::players::player;
use super::{Db, single};
use crate::clock::Timestamp;
use crate::club::{Player, PlayerId};

impl Db<'_> {
    /// When the latest pause of the whole club ends, or 0 if there has been none.
    pub fn club_paused_until(self) -> Result<Timestamp> {
        self.get("SELECT coalesce(max(until), 0) FROM club_pause", [], single)
    }

    pub fn save_club_pause(self, until: Timestamp) -> Result<()> {
        let sql = "REPLACE INTO club_pause (only_row, until) VALUES (1, ?)";
        self.run(sql, [until])
    }

    /// Until when an organiser has stopped this player's clocks, alone or with everyone's.
    pub fn paused_until(self, player: &Player) -> Result<Timestamp> {
        Ok(self.club_paused_until()?.max(player.paused_until))
    }

    /// The players who have a game in progress against a person.
    pub fn players_with_clocks(self) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM player WHERE id IN (
                       SELECT iif(column1, first_id, second_id)
                       FROM game_terms CROSS JOIN game ON game.id = game_id, (VALUES (0), (1))
                       WHERE wake_at IS NOT NULL AND status = 'active')";
        self.list(sql, [], player)
    }

    /// The players who are on vacation, or whose own clocks an organiser has stopped.
    pub fn players_away(self, now: Timestamp) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM player WHERE max(vacation_until, paused_until) > ? ORDER BY name";
        self.list(sql, [now], player)
    }

    /// The players whose booked vacation should have started. One that lies wholly in lost time is
    /// left alone, because the system clock may have jumped and may yet be set back.
    pub fn players_with_booking_due(self, now: Timestamp) -> Result<Vec<PlayerId>> {
        let sql = "SELECT id FROM player WHERE booked_from <= ? AND booked_until > ?";
        self.list(sql, [now, self.end_of_lost_time()?], single)
    }
}
