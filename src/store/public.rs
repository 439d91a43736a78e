//! The queries of the web pages, which see only public games and published names.

use std::hash::{Hash, Hasher};

use anyhow::Result;
use rusqlite::types::ValueRef;

use super::players::player;
use super::{Db, Store, single};
use crate::club::{
    ANONYMOUS, DELETED, GameId, NEWCOMER, Player, PlayerId, Status, StoredGame, plain_name,
};

/// The condition for a game to be public: both players have moved, or two people have agreed to
/// play. Anyone can cause an invitation or a first board in another person's name, so those stay
/// private. SQLite uses the indexes `game_listed` and `game_latest` only if this condition matches
/// theirs exactly.
const LISTED: &str = "(moves LIKE '% %'
    OR bot_level IS NULL AND (status IN ('active', 'finished') OR void_after_start))";

/// The tables that no page reads, and that are large or change even while nobody plays.
const UNSEEN_TABLES: &str = "backoff clock_jump concern counter heartbeat inbox inbox_raw lost_time
    mailbox_cursor old_mail outbox outbox_raw reply_key rolling_count rung_change sqlite_sequence
    study thread unwritten";

/// Which public games to list.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct GameFilter {
    /// Only games in which all of these play.
    pub players: [Option<PlayerId>; 2],
    /// Only games with either of these statuses.
    pub statuses: Option<[Status; 2]>,
    pub has_bot: Option<bool>,
}

impl GameFilter {
    /// The part of the query after `FROM`. Its two parameters are the players.
    fn sql(self) -> String {
        let mut sql = match self.players {
            [None, None] => "game INDEXED BY game_listed WHERE coalesce(?1, ?2) IS NULL",
            _ => {
                "game WHERE (first_id = coalesce(?1, ?2) OR second_id = coalesce(?1, ?2))
                  AND (?2 IS NULL OR ?2 IN (first_id, second_id))"
            }
        }
        .to_owned();
        sql += &format!(" AND {LISTED}");
        if let Some(statuses) = self.statuses {
            // The plus sign keeps SQLite from reading every game with that status by its index.
            sql += &format!(
                " AND +status IN ('{}')",
                statuses.map(<&str>::from).join("', '")
            );
        }
        match self.has_bot {
            Some(true) => sql + " AND bot_level IS NOT NULL",
            Some(false) => sql + " AND bot_level IS NULL",
            None => sql,
        }
    }
}

/// The condition for a player to have a web page: a published name, and a public game, a rung or a
/// place in an event.
fn has_page() -> String {
    format!(
        "is_public AND NOT hides_name AND name NOT GLOB '{DELETED}*' AND (rated_games > 0
             OR EXISTS (SELECT 1 FROM ladder WHERE player_id = player.id)
             OR EXISTS (SELECT 1 FROM game INDEXED BY game_by_first
                        WHERE first_id = player.id AND {LISTED})
             OR EXISTS (SELECT 1 FROM game INDEXED BY game_by_second
                        WHERE second_id = player.id AND {LISTED})
             OR EXISTS (SELECT 1 FROM entry WHERE player_id = player.id)
             OR EXISTS (SELECT 1 FROM entrant WHERE player_id = player.id))"
    )
}

impl Db<'_> {
    /// The game with this id, if it is public or belongs to an event.
    pub fn public_game(self, id: GameId) -> Result<Option<StoredGame>> {
        let sql = format!(
            "SELECT id FROM game
             WHERE id = ?1 AND ({LISTED} OR EXISTS (SELECT 1 FROM pairing WHERE game_id = ?1))"
        );
        self.find(&sql, [id], single)?
            .map(|id| self.game(id))
            .transpose()
    }

    /// A list of games, newest first.
    pub fn public_games(self, filter: GameFilter) -> Result<Vec<GameId>> {
        let sql = format!("SELECT id FROM {} ORDER BY id DESC", filter.sql());
        self.list(&sql, filter.players, single)
    }

    /// The games with the most recent moves. Games between people come before games against the
    /// bot.
    pub fn latest_public_games(self, status: Status, most: u32) -> Result<Vec<StoredGame>> {
        let sql = format!(
            "SELECT id FROM game INDEXED BY game_latest WHERE {LISTED} AND status = ?
             ORDER BY bot_level IS NULL DESC, moved_at DESC, id DESC LIMIT ?"
        );
        self.games(&self.list(&sql, (status, most), single)?)
    }

    /// Finds a player who has a web page. An exact match is preferred, but case, accents and
    /// punctuation may differ.
    pub fn public_player(self, name: &str) -> Result<Option<Player>> {
        // `main.player` is the table itself. The view that hides unpublished names has no index.
        let sql = format!(
            "SELECT * FROM main.player WHERE (name = ?1 OR plain_name = ?2) AND {}
             ORDER BY name = ?1 DESC, id",
            has_page()
        );
        self.find(&sql, [name, &plain_name(name)], player)
    }

    /// The players who have a web page, each with their [`plain_name`], and in order of that.
    pub fn public_names(self) -> Result<Vec<(String, PlayerId)>> {
        let sql = format!(
            "SELECT plain_name, id FROM main.player WHERE {} ORDER BY plain_name",
            has_page()
        );
        self.list(&sql, [], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// Hashes every row that a page may depend on.
    pub fn hash_for_pages(self, hasher: &mut impl Hasher) -> Result<()> {
        let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name";
        for table in self.list(sql, [], single::<String>)? {
            if UNSEEN_TABLES.split_whitespace().any(|it| it == table) {
                continue;
            }
            table.hash(hasher);
            let mut query = self.0.prepare(&format!("SELECT * FROM main.\"{table}\""))?;
            let columns = query.column_count();
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                for column in 0..columns {
                    match row.get_ref(column)? {
                        ValueRef::Null => 0u8.hash(hasher),
                        ValueRef::Integer(number) => (1u8, number).hash(hasher),
                        ValueRef::Real(number) => (2u8, number.to_bits()).hash(hasher),
                        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => (3u8, bytes).hash(hasher),
                    }
                }
            }
        }
        Ok(())
    }
}

impl Store {
    /// Makes this connection see a placeholder such as `newcomer-7` for each name that is not
    /// public. A temporary view replaces the `player` table in every query, so that no page can
    /// forget to hide a name.
    pub(super) fn hide_unpublished_names(&self) -> Result<()> {
        let sql = "SELECT name FROM pragma_table_info('player') WHERE name NOT IN
                   ('name', 'plain_name')";
        let others: Vec<String> = self.read().list(sql, [], single)?;
        Ok(self.connection.execute_batch(&format!(
            "CREATE TEMP VIEW player AS SELECT {},
                 CASE WHEN hides_name THEN '{ANONYMOUS}' || id
                      WHEN is_public THEN name ELSE '{NEWCOMER}' || id END COLLATE NOCASE AS name,
                 iif(is_public AND NOT hides_name, plain_name, '') AS plain_name
             FROM main.player",
            others.join(", ")
        ))?)
    }
}
