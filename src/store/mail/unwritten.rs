//! Letters that wait to be made into mail.

use anyhow::Result;

use crate::club::{ContactId, GameId};
use crate::store::{Db, single};

impl Db<'_> {
    /// Stores a letter, as JSON, for a later transaction to turn into a mail.
    pub fn add_unwritten(self, to: ContactId, game: Option<GameId>, draft: &str) -> Result<()> {
        let sql = "INSERT INTO unwritten (address_id, game_id, draft) VALUES (?, ?, ?)";
        self.run(sql, (to, game, draft))
    }

    pub fn has_unwritten(self) -> Result<bool> {
        self.get("SELECT EXISTS (SELECT 1 FROM unwritten)", [], single)
    }

    /// Removes and returns the oldest stored letter.
    pub fn take_unwritten(self) -> Result<Option<(ContactId, Option<GameId>, String)>> {
        let sql = "DELETE FROM unwritten WHERE id = (SELECT min(id) FROM unwritten)
                   RETURNING address_id, game_id, draft";
        self.find(sql, [], |row| row.try_into())
    }
}
