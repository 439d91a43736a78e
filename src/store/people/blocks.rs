//! Who wants no invitations or chat from whom.

use anyhow::Result;

use crate::club::PlayerId;
use crate::store::{Db, single};

impl Db<'_> {
    /// Notes that `player` wants no invitations or chat from `other`.
    pub fn block(self, player: PlayerId, other: PlayerId) -> Result<()> {
        let sql = "REPLACE INTO block (player_id, blocked_id) VALUES (?, ?)";
        self.run(sql, [player, other])
    }

    /// Lifts a block, and returns whether there was one.
    pub fn unblock(self, player: PlayerId, other: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM block WHERE player_id = ? AND blocked_id = ?";
        Ok(self.change(sql, [player, other])? > 0)
    }

    pub fn has_blocked(self, player: PlayerId, other: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM block WHERE player_id = ? AND blocked_id = ?)";
        self.get(sql, [player, other], single)
    }

    pub fn names_blocked_by(self, player: PlayerId) -> Result<Vec<String>> {
        let sql = "SELECT name FROM block JOIN player ON id = blocked_id WHERE player_id = ?";
        self.list(sql, [player], single)
    }
}
