//! The results of finished games, and what they did to ratings, rungs and the dial.

use anyhow::Result;
use rusqlite::{Row, params};

use super::games::size;
use super::players::{IS_RATED, player};
use super::{Db, single};
use crate::clock::Timestamp;
use crate::club::{Dial, GameId, PastResult, Player, PlayerId, StoredGame};
use crate::hex::Seat;
use crate::ladder::Rating;

pub struct RatedResult {
    /// The game's place in the order in which games ended.
    pub number: i64,
    pub game: GameId,
    pub at: Timestamp,
    pub winner: PlayerId,
    pub loser: PlayerId,
}

/// A rating that an organiser has set.
pub struct SetRating {
    pub player: PlayerId,
    pub at: Timestamp,
    /// The [`RatedResult::number`] of the last game that had ended by then.
    pub after_end: i64,
    pub rating: Rating,
}

fn set_rating(row: &Row) -> rusqlite::Result<SetRating> {
    Ok(SetRating {
        player: row.get("player_id")?,
        at: row.get("at")?,
        after_end: row.get("after_end")?,
        rating: Rating {
            value: row.get("rating")?,
            deviation: row.get("deviation")?,
            ..Rating::FIRST
        },
    })
}

/// The net change that a game and its corrections have made to one player's rung.
pub struct RungEffect {
    pub player: PlayerId,
    pub from: u32,
    pub to: u32,
}

impl Db<'_> {
    /// Gives a game the next place in the order in which games ended, unless it has one.
    pub fn add_game_end(self, game: GameId) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO game_end (game_id) VALUES (?)",
            [game],
        )
    }

    /// The game's place in the order in which games ended.
    pub fn end_number(self, game: GameId) -> Result<i64> {
        let sql = "SELECT number FROM game_end WHERE game_id = ?";
        self.get(sql, [game], single)
    }

    /// The results of all rated games, in the order in which they ended.
    pub fn rated_results(self) -> Result<Vec<RatedResult>> {
        let sql = "SELECT id, moved_at, first_id, second_id, winner, number
                   FROM game_end JOIN game ON id = game_id JOIN game_terms USING (game_id)
                   WHERE rated AND status = 'finished' ORDER BY number";
        self.list(sql, [], |row| {
            let seats: [PlayerId; 2] = [row.get(2)?, row.get(3)?];
            let winner: Seat = row.get(4)?;
            Ok(RatedResult {
                number: row.get(5)?,
                game: row.get(0)?,
                at: row.get(1)?,
                winner: seats[winner as usize],
                loser: seats[winner.other() as usize],
            })
        })
    }

    /// Adds a player's rating after a game to their history.
    pub fn save_rating(
        self,
        player: PlayerId,
        rating: Rating,
        game: GameId,
        at: Timestamp,
    ) -> Result<()> {
        let sql = "REPLACE INTO rating_change (player_id, game_id, at, rating, deviation)
                   VALUES (?, ?, ?, ?, ?)";
        self.run(
            sql,
            params![player, game, at, rating.value, rating.deviation],
        )
    }

    pub fn drop_rating(self, player: PlayerId, game: GameId) -> Result<()> {
        let sql = "DELETE FROM rating_change WHERE player_id = ? AND game_id = ?";
        self.run(sql, (player, game))
    }

    pub fn add_set_rating(self, player: PlayerId, rating: Rating, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO set_rating (player_id, rating, deviation, at, after_end)
                   SELECT ?, ?, ?, ?, coalesce(max(number), 0) FROM game_end";
        self.run(sql, params![player, rating.value, rating.deviation, now])
    }

    /// All ratings that organisers have set, oldest first.
    pub fn set_ratings(self) -> Result<Vec<SetRating>> {
        self.list("SELECT * FROM set_rating ORDER BY id", [], set_rating)
    }

    pub fn set_ratings_of(self, player: PlayerId) -> Result<Vec<SetRating>> {
        let sql = "SELECT * FROM set_rating WHERE player_id = ? ORDER BY id";
        self.list(sql, [player], set_rating)
    }

    /// The latest game that one player has won against another on the day of `at`.
    pub fn win_on_day(
        self,
        winner: PlayerId,
        loser: PlayerId,
        at: Timestamp,
    ) -> Result<Option<GameId>> {
        let sql = "SELECT max(id) FROM game WHERE moved_at / 86400 = ?3 / 86400
                   AND (first_id = ?1 AND second_id = ?2 AND winner = 'first'
                        OR first_id = ?2 AND second_id = ?1 AND winner = 'second')";
        self.get(sql, (winner, loser, at), single)
    }

    pub fn rung_effects(self, game: GameId) -> Result<Vec<RungEffect>> {
        let sql = "SELECT player_id, first, last FROM (
                       SELECT DISTINCT player_id, first_value(old_rung) OVER own AS first,
                           last_value(new_rung) OVER own AS last
                       FROM rung_change WHERE game_id = ?
                       WINDOW own AS (PARTITION BY player_id ORDER BY rowid
                           ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING))
                   WHERE first <> last";
        self.list(sql, [game], |row| {
            Ok(RungEffect {
                player: row.get(0)?,
                from: row.get(1)?,
                to: row.get(2)?,
            })
        })
    }

    /// Whether anything other than this game has changed the player's rung on its ladder since the
    /// game ended.
    pub fn rung_has_changed_since(self, player: PlayerId, stored: &StoredGame) -> Result<bool> {
        let sql = "SELECT EXISTS (
                       SELECT 1 FROM rung_change WHERE player_id = ?1 AND game_id IS NOT ?2
                       AND ladder_name = ?4
                       AND coalesce(
                           after_end >= (SELECT number FROM game_end WHERE game_id = ?2),
                           at >= ?3))";
        self.get(
            sql,
            (player, stored.id, stored.moved_at, stored.ladder()),
            single,
        )
    }

    /// How often one player has beaten another.
    pub fn wins_against(self, player: PlayerId, other: PlayerId) -> Result<u32> {
        let sql = "SELECT count(*) FROM game
                   WHERE first_id = ?1 AND second_id = ?2 AND winner = 'first'
                   OR first_id = ?2 AND second_id = ?1 AND winner = 'second'";
        self.get(sql, [player, other], single)
    }

    /// The members who have a rating worth showing, best first.
    pub fn rated_players(self) -> Result<Vec<Player>> {
        let sql = format!(
            "SELECT * FROM player WHERE {IS_RATED} AND is_member AND address_id IS NOT NULL
             ORDER BY rating DESC, id"
        );
        self.list(&sql, [], player)
    }

    /// Each rated game with the rating after it, oldest first.
    pub fn rating_history(self, player: PlayerId) -> Result<Vec<(GameId, f64)>> {
        let sql = "SELECT game_id, rating FROM rating_change LEFT JOIN game_end USING (game_id)
                   WHERE player_id = ? ORDER BY number";
        self.list(sql, [player], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// Each rated game with its time and the rating after it, oldest first.
    pub fn dated_ratings(self, player: PlayerId) -> Result<Vec<(GameId, Timestamp, f64)>> {
        let sql = "SELECT game_id, at, rating FROM rating_change WHERE player_id = ?
                   ORDER BY at, game_id";
        self.list(sql, [player], |row| {
            Ok((row.get(0)?, row.get(1)?, row.get(2)?))
        })
    }

    pub fn dial(self, player: PlayerId) -> Result<Option<Dial>> {
        self.find("SELECT * FROM dial WHERE player_id = ?", [player], |row| {
            Ok(Dial {
                step: row.get("step")?,
                is_settled: row.get("is_settled")?,
                set_after_game: row.get("set_after_game")?,
            })
        })
    }

    pub fn save_dial(self, player: PlayerId, dial: Dial) -> Result<()> {
        self.run(
            "REPLACE INTO dial (player_id, step, is_settled, set_after_game) VALUES (?, ?, ?, ?)",
            params![
                player,
                dial.step.number(),
                dial.is_settled,
                dial.set_after_game
            ],
        )
    }

    /// The player's results, oldest first. Retries are left out, because they are only parts of
    /// games.
    pub fn past_results_of(self, player: PlayerId) -> Result<Vec<PastResult>> {
        let sql = "SELECT size, bot_level, (winner = 'first') = (first_id IS ?1) AS won FROM game
                   WHERE (first_id = ?1 OR second_id = ?1) AND status = 'finished'
                   AND bot_retried_from IS NULL
                   ORDER BY moved_at, id";
        self.list(sql, [player], |row| {
            Ok(PastResult {
                size: size(row)?,
                level: row.get("bot_level")?,
                won: row.get("won")?,
            })
        })
    }
}
