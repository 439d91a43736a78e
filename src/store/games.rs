//! Games and invitations.

use anyhow::Result;
use rusqlite::types::{FromSqlError, Type};
use rusqlite::{Row, named_params, params};

use super::terms::terms;
use super::{Db, single};
use crate::clock::Timestamp;
use crate::club::{BotTerms, GameId, PlayerId, Side, Status, StoredGame};
use crate::hex::{Game, Level, Outcome, Rules, Seat, Size};

/// A game in which the bot is to move.
#[derive(Clone, Copy)]
pub struct BotTurn {
    pub game: GameId,
    pub level: Level,
    pub opponent: PlayerId,
}

fn select(rest: &str) -> String {
    format!(
        "SELECT game.*, game_terms.*, first.name AS first_name, second.name AS second_name,
             (SELECT name FROM event WHERE event.id = event_id) AS event_name
         FROM game
         LEFT JOIN player AS first ON first.id = first_id
         LEFT JOIN player AS second ON second.id = second_id
         LEFT JOIN game_terms ON game_id = game.id {rest}"
    )
}

pub fn size(row: &Row) -> rusqlite::Result<Size> {
    let side: u8 = row.get("size")?;
    Size::new(side.into()).map_err(|_| rusqlite::Error::IntegralValueOutOfRange(0, side.into()))
}

pub(super) fn rules(row: &Row) -> rusqlite::Result<Rules> {
    Ok(Rules::new(size(row)?, row.get("opening")?))
}

/// Reads a game as its players may see it. In an invitation to an address, `invited_as` replaces
/// the invited player's name.
fn stored_game(row: &Row) -> rusqlite::Result<StoredGame> {
    let mut stored = with_true_names(row)?;
    if let Some((shown, terms)) = stored.invited_as.as_ref().zip(stored.terms)
        && let Side::Person { name, .. } = &mut stored.sides[terms.challenger.other() as usize]
    {
        name.clone_from(shown);
    }
    Ok(stored)
}

/// Reads a game for the operator, who may see an invited player's name.
fn with_true_names(row: &Row) -> rusqlite::Result<StoredGame> {
    let id = row.get("id")?;
    let damaged = || {
        let cause =
            FromSqlError::Other(format!("the record of game {id} is not a legal game").into());
        rusqlite::Error::FromSqlConversionFailure(0, Type::Text, cause.into())
    };
    let side = |id_column, name_column| -> rusqlite::Result<Side> {
        Ok(match row.get(id_column)? {
            Some(id) => Side::Person {
                id,
                name: row.get(name_column)?,
            },
            None => Side::Bot(row.get("bot_level")?),
        })
    };
    let moves: String = row.get("moves")?;
    let mut game =
        Game::from_notation(rules(row)?, moves.split_whitespace()).ok_or_else(damaged)?;
    let winner: Option<Seat> = row.get("winner")?;
    // The stored result wins over the moves, which show only a win by connection, and an organiser
    // may have overruled even that.
    let outcome = winner.zip(row.get("ending")?);
    game.overrule(outcome.map(|(winner, ending)| Outcome { winner, ending }));
    Ok(StoredGame {
        id,
        sides: [
            side("first_id", "first_name")?,
            side("second_id", "second_name")?,
        ],
        game,
        status: row.get("status")?,
        void_cause: row.get("void_cause")?,
        revision: row.get("revision")?,
        created_at: row.get("created_at")?,
        moved_at: row.get("moved_at")?,
        terms: terms(row)?,
        bot_terms: BotTerms {
            is_auto: row.get("bot_auto")?,
            retried_from: row.get("bot_retried_from")?,
            claim: row.get("bot_claim")?,
            waits_for: row.get("bot_waits_for")?,
        },
        event_name: row.get("event_name")?,
        invited_as: row.get("invited_as")?,
    })
}

impl Db<'_> {
    pub fn add_game(self, rules: Rules, sides: [Side; 2], now: Timestamp) -> Result<StoredGame> {
        let level = sides.iter().find_map(Side::level);
        let id = self.insert(
            "INSERT INTO game (size, opening, first_id, second_id, bot_level, moves, status,
                 revision, bot_to_move, created_at, moved_at)
             VALUES (?1, ?2, ?3, ?4, ?5, '', 'active', 0, FALSE, ?6, ?6)",
            params![
                rules.size.side() as u8,
                rules.opening,
                sides[0].player(),
                sides[1].player(),
                level,
                now
            ],
        )?;
        let mut stored = StoredGame {
            id,
            sides,
            game: Game::new(rules),
            status: Status::Active,
            void_cause: None,
            revision: 0,
            created_at: now,
            moved_at: now,
            terms: None,
            bot_terms: BotTerms::default(),
            event_name: None,
            invited_as: None,
        };
        self.save_game(&mut stored)?;
        Ok(stored)
    }

    /// Saves a game with its terms, and raises its revision.
    pub fn save_game(self, stored: &mut StoredGame) -> Result<()> {
        let outcome = stored.game.outcome();
        if outcome.is_some() {
            stored.status = Status::Finished;
        }
        if stored.status != Status::Void {
            stored.void_cause = None;
        }
        stored.revision += 1;
        if let Some(terms) = &stored.terms {
            self.save_terms(stored, terms)?;
        }
        self.run(
            "UPDATE game SET moves = :moves, status = :status, winner = :winner, ending = :ending,
                             revision = :revision, bot_to_move = :bot_to_move, moved_at = :moved_at,
                             created_at = :created_at, void_cause = :void_cause,
                             bot_auto = :auto, bot_retried_from = :retried_from, bot_claim = :claim,
                             bot_waits_for = :waits_for, invited_as = :invited_as,
                             void_after_start = :status = 'void'
                                 AND (void_after_start OR status IN ('active', 'finished'))
             WHERE id = :id",
            named_params! {
                ":id": stored.id,
                ":moves": stored.game.notation().join(" "),
                ":status": stored.status,
                ":winner": outcome.map(|outcome| outcome.winner),
                ":ending": outcome.map(|outcome| outcome.ending),
                ":revision": stored.revision,
                ":bot_to_move": stored.awaits_bot(),
                ":moved_at": stored.moved_at,
                ":created_at": stored.created_at,
                ":void_cause": stored.void_cause,
                ":auto": stored.bot_terms.is_auto,
                ":retried_from": stored.bot_terms.retried_from,
                ":claim": stored.bot_terms.claim,
                ":waits_for": stored.bot_terms.waits_for,
                ":invited_as": stored.invited_as,
            },
        )
    }

    pub fn find_game(self, id: GameId) -> Result<Option<StoredGame>> {
        self.find(&select("WHERE game.id = ?"), [id], stored_game)
    }

    pub fn game(self, id: GameId) -> Result<StoredGame> {
        self.get(&select("WHERE game.id = ?"), [id], stored_game)
    }

    #[cfg(test)]
    pub fn all_games(self) -> Result<Vec<StoredGame>> {
        self.list(&select("ORDER BY game.id"), [], with_true_names)
    }

    /// Visits every game, with its players' true names. Only one is in memory at a time.
    pub fn for_each_game(self, mut visit: impl FnMut(StoredGame) -> Result<()>) -> Result<()> {
        let mut query = self.0.prepare(&select("ORDER BY game.id"))?;
        for stored in query.query_map([], with_true_names)? {
            visit(stored?)?;
        }
        Ok(())
    }

    /// The games between people that are in progress on one size.
    pub fn live_games_between_people(self, size: Size) -> Result<Vec<StoredGame>> {
        self.list(
            &select("WHERE wake_at IS NOT NULL AND status = 'active' AND size = ?"),
            [size.side() as u8],
            stored_game,
        )
    }

    /// A player's games that are not over, oldest first.
    pub fn open_games_of(self, player: PlayerId) -> Result<Vec<StoredGame>> {
        let rest = "WHERE (first_id = ?1 OR second_id = ?1) AND status IN ('invited', 'active')
                    ORDER BY game.id";
        self.list(&select(rest), [player], stored_game)
    }

    /// A player's games in progress against people, oldest first.
    pub fn games_against_people_of(self, player: PlayerId) -> Result<Vec<StoredGame>> {
        let rest = "WHERE (first_id = ?1 OR second_id = ?1) AND status = 'active'
                    AND bot_level IS NULL ORDER BY game.id";
        self.list(&select(rest), [player], stored_game)
    }

    /// A player's games that are over, latest first.
    pub fn past_games_of(self, player: PlayerId, most: u32) -> Result<Vec<StoredGame>> {
        let rest = "WHERE (first_id = ?1 OR second_id = ?1) AND status IN ('finished', 'void')
                    ORDER BY moved_at DESC, game.id DESC LIMIT ?2";
        self.list(&select(rest), params![player, most], stored_game)
    }

    /// Up to `most` of the `wanted` games in which the bot is to move, longest waiting first.
    pub fn games_for_bot(
        self,
        wanted: impl Fn(&BotTurn) -> bool,
        most: usize,
    ) -> Result<Vec<BotTurn>> {
        let mut query = self.0.prepare_cached(
            "SELECT id, bot_level, coalesce(first_id, second_id) FROM game WHERE bot_to_move
             ORDER BY moved_at, id",
        )?;
        let turns = query.query_map([], |row| {
            Ok(BotTurn {
                game: row.get(0)?,
                level: row.get(1)?,
                opponent: row.get(2)?,
            })
        })?;
        let turns = turns.filter(|turn| turn.as_ref().map_or(true, &wanted));
        Ok(turns.take(most).collect::<rusqlite::Result<_>>()?)
    }

    /// Lets the bot move in each game in which it has been waiting for this one to end.
    pub fn release_bot_from(self, ended: GameId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE game SET bot_waits_for = NULL, bot_to_move = TRUE, moved_at = ?
                   WHERE bot_waits_for = ? AND status = 'active'";
        self.run(sql, (now, ended))
    }

    /// The games in progress, and the open invitations.
    pub fn open_games(self) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM game WHERE status IN ('invited', 'active') ORDER BY id";
        self.list(sql, [], single)
    }

    /// Like [`Db::open_games`], with each game's players' names. The bot has none.
    pub fn open_games_with_names(self) -> Result<Vec<(GameId, [Option<String>; 2])>> {
        let sql = "SELECT id, (SELECT name FROM player WHERE id = first_id),
                       (SELECT name FROM player WHERE id = second_id)
                   FROM game WHERE status IN ('invited', 'active') ORDER BY id";
        self.list(sql, [], |row| Ok((row.get(0)?, [row.get(1)?, row.get(2)?])))
    }

    /// Games against the bot in which the person has been to move since before this time.
    pub fn bot_games_idle_since(self, before: Timestamp) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM game
                   WHERE status = 'active' AND bot_level IS NOT NULL AND moved_at <= ?
                   AND NOT bot_to_move AND bot_waits_for IS NULL";
        self.list(sql, [before], single)
    }

    /// The highest game id, or 0 if there are no games.
    pub fn newest_game(self) -> Result<GameId> {
        self.get("SELECT coalesce(max(id), 0) FROM game", [], single)
    }

    /// The player's newest game against the bot, not counting retries of earlier games.
    pub fn newest_bot_game_of(self, player: PlayerId) -> Result<Option<StoredGame>> {
        let sql = "SELECT max(id) FROM game WHERE (first_id = ?1 OR second_id = ?1)
                   AND bot_level IS NOT NULL AND bot_retried_from IS NULL";
        let game: Option<GameId> = self.get(sql, [player], single)?;
        game.map(|game| self.game(game)).transpose()
    }

    pub fn games(self, ids: &[GameId]) -> Result<Vec<StoredGame>> {
        ids.iter().map(|&id| self.game(id)).collect()
    }
}
