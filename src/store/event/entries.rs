//! Who is to play when an event, or its next season, starts.

use anyhow::Result;

use crate::club::{EventId, Player, PlayerId};
use crate::store::club::player;
use crate::store::{Db, single};

impl Db<'_> {
    /// The players who have entered for the event's next start, best rated first.
    pub fn entries(self, event: EventId) -> Result<Vec<Player>> {
        let sql = "SELECT player.* FROM entry JOIN player ON id = player_id WHERE event_id = ?
                   ORDER BY rating DESC, id";
        self.list(sql, [event], player)
    }

    pub fn count_entries(self, event: EventId) -> Result<usize> {
        let sql = "SELECT count(*) FROM entry WHERE event_id = ?";
        Ok(self.get(sql, [event], single::<u32>)? as usize)
    }

    pub fn has_entry(self, event: EventId, player: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM entry WHERE event_id = ? AND player_id = ?)";
        self.get(sql, (event, player), single)
    }

    pub fn add_entry(self, event: EventId, player: PlayerId) -> Result<()> {
        self.run(
            "REPLACE INTO entry (event_id, player_id) VALUES (?, ?)",
            (event, player),
        )
    }

    /// Removes a player's entry, and returns whether there was one.
    pub fn drop_entry(self, event: EventId, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM entry WHERE event_id = ? AND player_id = ?";
        Ok(self.change(sql, (event, player))? > 0)
    }

    pub fn drop_entries(self, event: EventId) -> Result<()> {
        self.run("DELETE FROM entry WHERE event_id = ?", [event])
    }
}
