//! Players.

use anyhow::Result;
use chrono_tz::Tz;
use rusqlite::{Row, named_params, params};

use crate::clock::Timestamp;
use crate::club::{ContactId, GameId, Player, PlayerId, Vacation};
use crate::ladder::Rating;
use crate::store::Db;

pub(super) fn player(row: &Row) -> rusqlite::Result<Player> {
    Ok(Player {
        id: row.get("id")?,
        name: row.get("name")?,
        contact: row.get("address_id")?,
        receipts: row.get("receipts")?,
        pictures: row.get("pictures")?,
        zone: row
            .get::<_, String>("time_zone")?
            .parse()
            .unwrap_or(Tz::UTC),
        password_hash: row.get("password_hash")?,
        rating: Rating {
            value: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        rated_games: row.get("rated_games")?,
        timeouts: row.get("timeouts")?,
        active_at: row.get("active_at")?,
        vacation: Vacation {
            until: row.get("vacation_until")?,
            automatic: row.get("vacation_automatic")?,
            year: row.get("vacation_year")?,
            used: row.get("vacation_used")?,
        },
    })
}

impl Db<'_> {
    pub fn player(self, id: PlayerId) -> Result<Player> {
        self.get("SELECT * FROM player WHERE id = ?", [id], player)
    }

    /// In any letter case, and never a deleted one.
    pub fn player_named(self, name: &str) -> Result<Option<Player>> {
        self.find(
            "SELECT * FROM player WHERE name = ? AND address_id IS NOT NULL",
            [name],
            player,
        )
    }

    pub fn add_player(self, name: &str, contact: ContactId, now: Timestamp) -> Result<Player> {
        let id = self.insert(
            "INSERT INTO player (name, address_id, created_at) VALUES (?, ?, ?)",
            params![name, contact, now],
        )?;
        self.set_owner(contact, Some(id))?;
        self.player(id)
    }

    /// Reads, changes and writes in one step, so that no stale copy of a player is ever saved.
    pub fn update_player(self, id: PlayerId, change: impl FnOnce(&mut Player)) -> Result<Player> {
        let mut player = self.player(id)?;
        change(&mut player);
        self.run(
            "UPDATE player SET name = :name, address_id = :contact, receipts = :receipts,
                 pictures = :pictures, time_zone = :zone, password_hash = :hash, rating = :rating,
                 deviation = :deviation, volatility = :volatility, rated_games = :rated_games,
                 timeouts = :timeouts, active_at = :active_at, vacation_until = :until,
                 vacation_automatic = :automatic, vacation_year = :year, vacation_used = :used
             WHERE id = :id",
            named_params! {
                ":id": id,
                ":name": player.name,
                ":contact": player.contact,
                ":receipts": player.receipts,
                ":pictures": player.pictures,
                ":zone": player.zone.name(),
                ":hash": player.password_hash,
                ":rating": player.rating.value,
                ":deviation": player.rating.deviation,
                ":volatility": player.rating.volatility,
                ":rated_games": player.rated_games,
                ":timeouts": player.timeouts,
                ":active_at": player.active_at,
                ":until": player.vacation.until,
                ":automatic": player.vacation.automatic,
                ":year": player.vacation.year,
                ":used": player.vacation.used,
            },
        )?;
        Ok(player)
    }

    /// Everyone who has played a rated game, best first.
    pub fn rated_players(self) -> Result<Vec<Player>> {
        self.list(
            "SELECT * FROM player WHERE rated_games > 0 AND address_id IS NOT NULL
             ORDER BY rating DESC, id",
            [],
            player,
        )
    }

    pub fn record_rating(self, player: &Player, game: GameId, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO rating_change (player_id, game_id, at, rating, deviation)
                   VALUES (?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![
                player.id,
                game,
                now,
                player.rating.value,
                player.rating.deviation
            ],
        )
    }

    /// Each rated game with the rating after it, oldest first.
    pub fn rating_history(self, player: PlayerId) -> Result<Vec<(GameId, f64)>> {
        let sql =
            "SELECT game_id, rating FROM rating_change WHERE player_id = ? ORDER BY at, game_id";
        self.list(sql, [player], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}
