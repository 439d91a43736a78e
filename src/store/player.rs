//! Players.

use anyhow::Result;
use rusqlite::{Row, params};

use super::Db;
use crate::clock::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: i64,
    pub name: String,
    /// The address that mail goes to.
    pub contact: Option<i64>,
}

fn player(row: &Row) -> rusqlite::Result<Player> {
    Ok(Player { id: row.get("id")?, name: row.get("name")?, contact: row.get("address_id")? })
}

impl Db<'_> {
    pub fn player(self, id: i64) -> Result<Player> {
        self.get("SELECT * FROM player WHERE id = ?", [id], player)
    }

    pub fn player_named(self, name: &str) -> Result<Option<Player>> {
        self.find("SELECT * FROM player WHERE name = ?", [name], player)
    }

    pub fn add_player(self, name: &str, contact: i64, now: Timestamp) -> Result<Player> {
        let id = self.insert(
            "INSERT INTO player (name, address_id, created_at) VALUES (?, ?, ?)",
            params![name, contact, now],
        )?;
        self.run("UPDATE address SET player_id = ? WHERE id = ?", [id, contact])?;
        self.player(id)
    }
}
