//! Open offers of a game.

use anyhow::Result;
use rusqlite::params;

use super::Db;
use super::contest::time_control;
use super::game::rules;
use crate::clock::{TimeControl, Timestamp};
use crate::hex::{Rules, Seat};

/// What two people agree on before a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub rules: Rules,
    pub control: TimeControl,
    pub rated: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Seek {
    pub id: i64,
    pub player: i64,
    pub terms: Terms,
    /// `None` if either will do.
    pub seat: Option<Seat>,
    pub expires_at: Timestamp,
}

impl Db<'_> {
    pub fn add_seek(
        self,
        player: i64,
        terms: Terms,
        seat: Option<Seat>,
        expires_at: Timestamp,
    ) -> Result<()> {
        let Terms {
            rules,
            control,
            rated,
        } = terms;
        self.run(
            "INSERT INTO seek (player_id, size, opening, clock_days, bonus_days, rated, seat, expires_at)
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
        .map(drop)
    }

    /// Oldest first.
    pub fn seeks(self) -> Result<Vec<Seek>> {
        self.list("SELECT * FROM seek ORDER BY id", [], |row| {
            Ok(Seek {
                id: row.get("id")?,
                player: row.get("player_id")?,
                terms: Terms {
                    rules: rules(row)?,
                    control: time_control(row)?,
                    rated: row.get("rated")?,
                },
                seat: row.get("seat")?,
                expires_at: row.get("expires_at")?,
            })
        })
    }

    pub fn drop_seek(self, id: i64) -> Result<()> {
        self.run("DELETE FROM seek WHERE id = ?", [id]).map(drop)
    }

    /// Says how many there were.
    pub fn drop_seeks_of(self, player: i64) -> Result<usize> {
        self.run("DELETE FROM seek WHERE player_id = ?", [player])
    }
}
