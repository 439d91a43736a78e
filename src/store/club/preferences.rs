//! How players want their mail.

use anyhow::Result;
use rusqlite::{Row, params};

use crate::clock::{DAY, Timestamp};
use crate::club::{DigestTime, PlayerId, Preferences};
use crate::store::{Db, single};

fn preferences(row: &Row) -> rusqlite::Result<Preferences> {
    let hour: Option<u8> = row.get("digest_hour")?;
    let digest = hour.zip(row.get("digest_at")?);
    Ok(Preferences {
        is_slanted: row.get("slanted")?,
        receipts: row.get("receipts")?,
        digest: digest.map(|(hour, due_at)| DigestTime { hour, due_at }),
        moves_made: row.get("moves_made")?,
        receipts_had: row.get("receipts_had")?,
    })
}

impl Db<'_> {
    pub fn preferences(self, player: PlayerId) -> Result<Preferences> {
        let sql = "SELECT * FROM preference WHERE player_id = ?";
        Ok(self.find(sql, [player], preferences)?.unwrap_or_default())
    }

    /// Writes nothing unless something has changed.
    pub fn update_preferences(
        self,
        player: PlayerId,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences> {
        let old = self.preferences(player)?;
        let mut new = old;
        change(&mut new);
        if new != old {
            self.run(
                "REPLACE INTO preference
                     (player_id, slanted, receipts, digest_hour, digest_at, moves_made, receipts_had)
                 VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![
                    player,
                    new.is_slanted,
                    new.receipts,
                    new.digest.map(|digest| digest.hour),
                    new.digest.map(|digest| digest.due_at),
                    new.moves_made,
                    new.receipts_had
                ],
            )?;
        }
        Ok(new)
    }

    /// The players whose digest is due. That includes a digest planned for more than two days from
    /// now, which can only mean that the system clock has been set back.
    pub fn players_with_digest_due(self, now: Timestamp) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player_id FROM preference WHERE digest_at <= ?1
                   UNION ALL SELECT player_id FROM preference WHERE digest_at > ?2";
        self.list(sql, [now, now + 2 * DAY], single)
    }
}
