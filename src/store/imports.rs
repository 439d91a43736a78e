//! What imports need: what members files have said, what has happened since, and which games are
//! stored already.

use anyhow::Result;
use rusqlite::{Row, params};

use super::games::size;
use super::{Db, single};
use crate::clock::{DAY, Timestamp};
use crate::club::{ImportedRating, LastImport, Player, PlayerId, short_hash};
use crate::hex::Size;
use crate::mail::Address;

/// A hash that two copies of a game have in common.
pub fn game_identity(
    seats: [Option<PlayerId>; 2],
    size: Size,
    moves: &str,
    at: Option<Timestamp>,
) -> i64 {
    let day = at.map(|it| it.div_euclid(DAY));
    short_hash(format!("{seats:?} {size} {moves} {day:?}").as_bytes())
}

fn rating(row: &Row) -> rusqlite::Result<ImportedRating> {
    Ok(ImportedRating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
    })
}

impl Db<'_> {
    /// Remembers that a members file has listed this address.
    pub fn mark_address_imported(self, address: &Address) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO imported_address (hash) VALUES (?)";
        self.run(sql, [short_hash(address.as_str().as_bytes())])
    }

    pub fn was_address_imported(self, address: &Address) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM imported_address WHERE hash = ?)";
        self.get(sql, [short_hash(address.as_str().as_bytes())], single)
    }

    pub fn last_import(self, player: PlayerId) -> Result<Option<LastImport>> {
        let sql = "SELECT *, rating IS NOT NULL AS is_rated FROM imported WHERE player_id = ?";
        self.find(sql, [player], |row| {
            let is_rated: bool = row.get("is_rated")?;
            Ok(LastImport {
                name: row.get("name")?,
                rank: row.get("rank")?,
                rating: is_rated.then(|| rating(row)).transpose()?,
                state: row.get("state")?,
            })
        })
    }

    pub fn save_import(self, player: PlayerId, import: &LastImport) -> Result<()> {
        let (value, deviation) = import.rating.map(|it| (it.value, it.deviation)).unzip();
        self.run(
            "INSERT INTO imported (player_id, name, rank, rating, deviation, state, after_end)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, (SELECT coalesce(max(number), 0) FROM game_end))
             ON CONFLICT DO UPDATE SET name = ?2, rank = ?3, rating = ?4, deviation = ?5, state = ?6",
            params![player, import.name, import.rank, value, deviation, import.state],
        )
    }

    pub fn imported_ratings(self) -> Result<Vec<(PlayerId, ImportedRating)>> {
        let sql = "SELECT * FROM imported WHERE rating IS NOT NULL";
        self.list(sql, [], |row| Ok((row.get("player_id")?, rating(row)?)))
    }

    /// Whether, since their first import, a player has had a game on the main ladder or been moved
    /// by someone else's.
    pub fn has_played_for_rung(self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (
                       SELECT 1 FROM game LEFT JOIN game_end ON game_id = id
                       WHERE id IN (
                           SELECT id FROM game JOIN game_terms ON game_id = id
                           WHERE (first_id = ?1 OR second_id = ?1) AND ladder_name = 'main'
                           UNION ALL SELECT game_id FROM rung_change
                           WHERE player_id = ?1 AND ladder_name = 'main')
                       AND (status = 'active' OR status = 'finished'
                           AND number > (SELECT after_end FROM imported WHERE player_id = ?1)))";
        self.get(sql, [player], single)
    }

    /// Remembers that an organiser has set this player's rung, so that no later file changes it.
    pub fn mark_rung_set(self, player: PlayerId) -> Result<()> {
        let sql = "UPDATE imported SET has_set_rung = TRUE WHERE player_id = ?";
        self.run(sql, [player])
    }

    pub fn has_set_rung(self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM imported WHERE player_id = ? AND has_set_rung)";
        self.get(sql, [player], single)
    }

    pub fn has_had_a_game(self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM game WHERE first_id = ?1 OR second_id = ?1)";
        self.get(sql, [player], single)
    }

    /// Whether any mail has come from one of the player's addresses.
    pub fn has_written(self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM inbox
                       WHERE address_id IN (SELECT id FROM address WHERE player_id = ?))";
        self.get(sql, [player], single)
    }

    /// Renames players as if at one moment, so that two can exchange their names.
    pub fn rename_together(self, names: &[(PlayerId, &str)]) -> Result<()> {
        for &(player, name) in names {
            let sql = "INSERT OR IGNORE INTO former_name (player_id, name)
                       SELECT id, name FROM player WHERE id = ? AND name <> ?";
            self.run(sql, (player, name))?;
            self.run("UPDATE player SET name = '#' || id WHERE id = ?", [player])?;
        }
        for &(player, name) in names {
            let sql = "UPDATE player SET name = ?, is_public = TRUE, is_unnamed = FALSE
                       WHERE id = ?";
            self.run(sql, (name, player))?;
            self.index_name(player, name)?;
        }
        Ok(())
    }

    /// Adds a player who has no address, and is only a name in imported games.
    pub fn add_guest(self, name: &str, now: Timestamp) -> Result<Player> {
        let sql = "INSERT INTO player (name, created_at, is_member) VALUES (?, ?, FALSE)";
        let id = self.insert(sql, params![name, now])?;
        self.index_name(id, name)?;
        self.player(id)
    }

    /// The [`game_identity`] of each game, both with its day and without.
    pub fn game_identities(self) -> Result<Vec<[i64; 2]>> {
        let sql = "SELECT first_id, second_id, size, moves, moved_at FROM game";
        self.list(sql, [], |row| {
            let seats = [row.get("first_id")?, row.get("second_id")?];
            let (size, moves) = (size(row)?, row.get::<_, String>("moves")?);
            Ok([row.get("moved_at")?, None].map(|at| game_identity(seats, size, &moves, at)))
        })
    }
}
