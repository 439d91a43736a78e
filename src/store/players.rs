//! Players' accounts, their names, and who has blocked whom.

use anyhow::Result;
use rusqlite::{Row, named_params, params};

use super::{Db, single};
use crate::clock::{DAY, Timestamp, Zone};
use crate::club::{
    Booking, ContactId, DigestTime, Player, PlayerId, PlayerSettings, Vacation, likeness,
    plain_name,
};
use crate::ladder::Rating;

/// The condition for a player to have a rating worth showing: a rated game, or a rating that was
/// imported or set.
pub(super) const IS_RATED: &str = "(rated_games > 0 OR EXISTS (
    SELECT 1 FROM imported WHERE imported.player_id = player.id AND imported.rating IS NOT NULL
    UNION ALL SELECT 1 FROM set_rating WHERE set_rating.player_id = player.id))";

pub(super) fn player(row: &Row) -> rusqlite::Result<Player> {
    Ok(Player {
        id: row.get("id")?,
        name: row.get("name")?,
        contact: row.get("address_id")?,
        settings: settings(row)?,
        password_hash: row.get("password_hash")?,
        is_password_confirmed: row.get("is_password_confirmed")?,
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
        booking: Option::zip(row.get("booked_from")?, row.get("booked_until")?)
            .map(|(from, until)| Booking { from, until }),
        paused_until: row.get("paused_until")?,
        is_member: row.get("is_member")?,
        is_public: row.get("is_public")?,
        is_new: row.get("is_new")?,
        is_unnamed: row.get("is_unnamed")?,
        first_wins: row.get("first_wins")?,
        moves_made: row.get("moves_made")?,
        receipts_had: row.get("receipts_had")?,
    })
}

fn settings(row: &Row) -> rusqlite::Result<PlayerSettings> {
    let zone: String = row.get("time_zone")?;
    let digest_hour: Option<u8> = row.get("digest_hour")?;
    let digest = digest_hour.zip(row.get("digest_at")?);
    Ok(PlayerSettings {
        zone: Zone::from(zone),
        receipts: row.get("receipts")?,
        digest: digest.map(|(hour, due_at)| DigestTime { hour, due_at }),
        pictures: row.get("pictures")?,
        is_slanted: row.get("slanted")?,
        colors: row.get("colors")?,
        hides_name: row.get("hides_name")?,
        bulletins: row.get("bulletins")?,
        announcements: row.get("announcements")?,
    })
}

impl Db<'_> {
    pub fn player(self, id: PlayerId) -> Result<Player> {
        self.get("SELECT * FROM player WHERE id = ?", [id], player)
    }

    /// Finds a player by their whole name, in any letter case. Erased players are not found.
    pub fn player_named(self, name: &str) -> Result<Option<Player>> {
        self.find(
            "SELECT * FROM player WHERE name = ? AND name NOT LIKE 'deleted-%'",
            [name],
            player,
        )
    }

    pub fn add_player(self, name: &str, contact: ContactId, now: Timestamp) -> Result<Player> {
        let id = self.insert(
            "INSERT INTO player (name, address_id, created_at, is_public, is_new, is_unnamed)
             SELECT ?, id, ?, proven, TRUE, TRUE FROM address WHERE id = ?",
            params![name, now, contact],
        )?;
        self.index_name(id, name)?;
        self.set_owner(contact, Some(id))?;
        self.player(id)
    }

    /// Reads a player, changes them and saves them in one step, so that a stale copy is never
    /// saved. It writes nothing if nothing has changed.
    pub fn update_player(self, id: PlayerId, change: impl FnOnce(&mut Player)) -> Result<Player> {
        let old = self.player(id)?;
        let mut player = old.clone();
        change(&mut player);
        if player == old {
            return Ok(player);
        }
        if player.name != old.name {
            self.index_name(id, &player.name)?;
            let sql = "INSERT OR IGNORE INTO former_name (player_id, name) VALUES (?, ?)";
            self.run(sql, (id, old.name))?;
        }
        let settings = player.settings;
        self.run(
            "UPDATE player SET name = :name, address_id = :contact, receipts = :receipts,
                 pictures = :pictures, time_zone = :zone, password_hash = :hash, rating = :rating,
                 deviation = :deviation, volatility = :volatility, rated_games = :rated_games,
                 timeouts = :timeouts, active_at = :active_at, vacation_until = :until,
                 vacation_automatic = :automatic, vacation_year = :year, vacation_used = :used,
                 booked_from = :booked_from, booked_until = :booked_until,
                 paused_until = :paused_until,
                 is_member = :is_member, is_public = :is_public, is_new = :is_new,
                 is_unnamed = :is_unnamed, bulletins = :bulletins, announcements = :announcements,
                 is_password_confirmed = :is_password_confirmed, hides_name = :hides_name,
                 slanted = :slanted, digest_hour = :digest_hour, digest_at = :digest_at,
                 first_wins = :first_wins, moves_made = :moves_made, receipts_had = :receipts_had,
                 colors = :colors
             WHERE id = :id",
            named_params! {
                ":id": id,
                ":name": player.name,
                ":contact": player.contact,
                ":receipts": settings.receipts,
                ":pictures": settings.pictures,
                ":zone": settings.zone.to_string(),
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
                ":booked_from": player.booking.map(|it| it.from),
                ":booked_until": player.booking.map(|it| it.until),
                ":paused_until": player.paused_until,
                ":is_member": player.is_member,
                ":is_public": player.is_public,
                ":is_new": player.is_new,
                ":is_unnamed": player.is_unnamed,
                ":bulletins": settings.bulletins,
                ":announcements": settings.announcements,
                ":is_password_confirmed": player.is_password_confirmed,
                ":hides_name": settings.hides_name,
                ":slanted": settings.is_slanted,
                ":colors": settings.colors,
                ":digest_hour": settings.digest.map(|digest| digest.hour),
                ":digest_at": settings.digest.map(|digest| digest.due_at),
                ":first_wins": player.first_wins,
                ":moves_made": player.moves_made,
                ":receipts_had": player.receipts_had,
            },
        )?;
        Ok(player)
    }

    /// Whether the player has finished a game against a person, or came here with a rating.
    pub fn has_played_people(self, player: PlayerId) -> Result<bool> {
        let sql = format!(
            "SELECT {IS_RATED} OR EXISTS (
                 SELECT 1 FROM game WHERE (first_id = ?1 OR second_id = ?1)
                 AND status = 'finished' AND bot_level IS NULL)
             FROM player WHERE id = ?1"
        );
        self.get(&sql, [player], single)
    }

    /// Updates the columns by which a name is searched. Call it after each change of name.
    pub(super) fn index_name(self, player: PlayerId, name: &str) -> Result<()> {
        self.run(
            "UPDATE player SET plain_name = ?, likeness = ? WHERE id = ?",
            (plain_name(name), likeness(name), player),
        )
    }

    /// The players whose digest is due. That includes a digest planned for more than two days from
    /// now, which can only mean that the system clock has been set back.
    pub fn players_with_digest_due(self, now: Timestamp) -> Result<Vec<PlayerId>> {
        let sql = "SELECT id FROM player WHERE digest_at <= ?1
                   UNION ALL SELECT id FROM player WHERE digest_at > ?2";
        self.list(sql, [now, now + 2 * DAY], single)
    }

    /// The players whose name could be mistaken for this one.
    pub fn players_with_similar_name(self, name: &str) -> Result<Vec<PlayerId>> {
        self.list(
            "SELECT id FROM player WHERE plain_name = ? OR likeness = ?",
            (plain_name(name), likeness(name)),
            single,
        )
    }

    /// Players' names in the form of [`plain_name`]. With `only_public`, it has only the members
    /// whom others may see.
    pub fn plain_names(self, only_public: bool) -> Result<Vec<(String, PlayerId)>> {
        let sql = "SELECT plain_name, id FROM player WHERE name NOT LIKE 'deleted-%'
                   AND (NOT ? OR is_public AND is_member) ORDER BY id";
        self.list(sql, [only_public], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// The names and the addresses that a player has had.
    pub fn former_names(self, player: PlayerId) -> Result<Vec<String>> {
        self.list(
            "SELECT name FROM former_name WHERE player_id = ?",
            [player],
            single,
        )
    }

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
