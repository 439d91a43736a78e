//! Games.

use anyhow::Result;
use rusqlite::types::{FromSqlError, Type};
use rusqlite::{Row, named_params, params};

use super::contest::contest;
use super::{Contest, Db, single};
use crate::clock::{self, Timestamp};
use crate::hex::{Ending, Game, Level, Rules, Seat, Size};
use crate::record::Record;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Invited,
    Active,
    Finished,
    /// Over without a result.
    Void,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Invited => "invited",
            Status::Active => "active",
            Status::Finished => "finished",
            Status::Void => "void",
        }
    }

    pub(super) fn named(name: &str) -> Option<Status> {
        [
            Status::Invited,
            Status::Active,
            Status::Finished,
            Status::Void,
        ]
        .into_iter()
        .find(|it| it.name() == name)
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq)]
pub enum Side {
    Person { id: i64, name: String },
    Bot(Level),
}

impl Side {
    pub fn player(&self) -> Option<i64> {
        match self {
            Side::Person { id, .. } => Some(*id),
            Side::Bot(_) => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Side::Person { .. } => None,
            Side::Bot(level) => Some(*level),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Side::Person { name, .. } => name.clone(),
            Side::Bot(level) => format!("bot:{level}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct GameRecord {
    pub id: i64,
    sides: [Side; 2],
    pub game: Game,
    pub status: Status,
    pub revision: i64,
    /// The last move, or the end.
    pub moved_at: Timestamp,
    /// `None` against the bot.
    pub contest: Option<Contest>,
}

impl GameRecord {
    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat as usize]
    }

    pub fn seat_of(&self, player: i64) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.side(seat).player() == Some(player))
    }

    pub fn players(&self) -> impl Iterator<Item = i64> + use<> {
        self.sides
            .each_ref()
            .map(Side::player)
            .into_iter()
            .flatten()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Finished | Status::Void)
    }

    pub fn is_for_ladder(&self) -> bool {
        self.contest.is_some_and(|contest| contest.ladder)
    }

    /// Whether this seat has an invitation or an offer to answer.
    pub fn awaits_consent_of(&self, seat: Seat) -> bool {
        self.contest.is_some_and(|contest| match self.status {
            Status::Invited => contest.challenger != seat,
            _ => contest.offer.is_some_and(|(by, _)| by != seat),
        })
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.game
            .to_move()
            .filter(|_| self.status == Status::Active)
    }

    /// The seat and the player whose move it is, unless it is the bot's or nobody's.
    pub fn person_to_move(&self) -> Option<(Seat, i64)> {
        let seat = self.to_move()?;
        Some((seat, self.side(seat).player()?))
    }

    /// The bot's level, if it plays in this game.
    pub fn level(&self) -> Option<Level> {
        self.sides.iter().find_map(Side::level)
    }

    pub fn record(&self) -> Record {
        Record::of(
            &self.game,
            self.sides.each_ref().map(|side| Some(side.name())),
        )
    }

    pub fn sgf(&self) -> String {
        let (name, date) = (format!("Game {}", self.id), clock::date(self.moved_at));
        let void = (self.status == Status::Void).then_some(("RE", "Void"));
        self.record().sgf(
            &[("GN", &*name), ("DT", &*date)]
                .into_iter()
                .chain(void)
                .collect::<Vec<_>>(),
        )
    }

    pub fn is_bots_turn(&self) -> bool {
        self.to_move()
            .is_some_and(|seat| self.side(seat).level().is_some())
    }
}

/// Games that their players have taken up. Anyone can cause an invitation or a first board in another's name.
const PUBLIC: &str = "(moves LIKE '% %' OR bot_level IS NULL AND status IN ('active', 'finished'))";

fn select(rest: &str) -> String {
    format!(
        "SELECT game.*, contest.*, first.name AS first_name, second.name AS second_name FROM game
         LEFT JOIN player AS first ON first.id = first_id LEFT JOIN player AS second ON second.id = second_id
         LEFT JOIN contest ON game_id = game.id {rest}"
    )
}

pub(super) fn rules(row: &Row) -> rusqlite::Result<Rules> {
    let side: u8 = row.get("size")?;
    let size = Size::new(side.into())
        .map_err(|_| rusqlite::Error::IntegralValueOutOfRange(0, side.into()))?;
    Ok(Rules::new(size, row.get("opening")?))
}

fn record(row: &Row) -> rusqlite::Result<GameRecord> {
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
    let result: (Option<Seat>, Option<Ending>) = (row.get("winner")?, row.get("ending")?);
    if let (None, (Some(winner), Some(ending))) = (game.outcome(), result) {
        game.forfeit(winner.other(), ending)
            .map_err(|_| damaged())?;
    }
    Ok(GameRecord {
        id,
        sides: [
            side("first_id", "first_name")?,
            side("second_id", "second_name")?,
        ],
        game,
        status: row.get("status")?,
        revision: row.get("revision")?,
        moved_at: row.get("moved_at")?,
        contest: contest(row)?,
    })
}

impl Db<'_> {
    pub fn add_game(self, rules: Rules, sides: [Side; 2], now: Timestamp) -> Result<GameRecord> {
        let level = sides.iter().find_map(Side::level);
        let id = self.insert(
            "INSERT INTO game (size, opening, first_id, second_id, bot_level, moves, status, revision, bot_to_move,
                               created_at, moved_at)
             VALUES (?1, ?2, ?3, ?4, ?5, '', 'active', 0, FALSE, ?6, ?6)",
            params![rules.size.side() as u8, rules.opening, sides[0].player(), sides[1].player(), level, now],
        )?;
        let mut record = GameRecord {
            id,
            sides,
            game: Game::new(rules),
            status: Status::Active,
            revision: 0,
            moved_at: now,
            contest: None,
        };
        self.save_game(&mut record)?;
        Ok(record)
    }

    pub fn save_game(self, record: &mut GameRecord) -> Result<()> {
        let outcome = record.game.outcome();
        if outcome.is_some() {
            record.status = Status::Finished;
        }
        record.revision += 1;
        if let Some(contest) = &record.contest {
            self.save_contest(record, contest)?;
        }
        self.run(
            "UPDATE game SET moves = :moves, status = :status, winner = :winner, ending = :ending,
                             revision = :revision, bot_to_move = :bot_to_move, moved_at = :moved_at
             WHERE id = :id",
            named_params! {
                ":id": record.id,
                ":moves": record.game.notation().join(" "),
                ":status": record.status,
                ":winner": outcome.map(|outcome| outcome.winner),
                ":ending": outcome.map(|outcome| outcome.ending),
                ":revision": record.revision,
                ":bot_to_move": record.is_bots_turn(),
                ":moved_at": record.moved_at,
            },
        )
        .map(drop)
    }

    pub fn find_game(self, id: i64) -> Result<Option<GameRecord>> {
        self.find(&select("WHERE game.id = ?"), [id], record)
    }

    pub fn game(self, id: i64) -> Result<GameRecord> {
        self.get(&select("WHERE game.id = ?"), [id], record)
    }

    pub fn all_games(self) -> Result<Vec<GameRecord>> {
        self.list(&select("ORDER BY game.id"), [], record)
    }

    /// Like [`Db::all_games`], with one in memory at a time.
    pub fn for_each_game(self, mut visit: impl FnMut(GameRecord) -> Result<()>) -> Result<()> {
        self.0
            .prepare(&select("ORDER BY game.id"))?
            .query_map([], record)?
            .try_for_each(|record| visit(record?))
    }

    /// The games between people that are in progress on one size.
    pub fn live_contests(self, size: Size) -> Result<Vec<GameRecord>> {
        self.list(
            &select("WHERE wake_at IS NOT NULL AND status = 'active' AND size = ?"),
            [size.side() as u8],
            record,
        )
    }

    /// A game that the web pages may show.
    pub fn public_game(self, id: i64) -> Result<Option<GameRecord>> {
        self.find(
            &select(&format!("WHERE game.id = ? AND {PUBLIC}")),
            [id],
            record,
        )
    }

    /// Such games, newest first: one player's, or everyone's.
    pub fn public_games(
        self,
        player: Option<i64>,
        skipped: u32,
        most: u32,
    ) -> Result<Vec<GameRecord>> {
        let whose = if player.is_some() {
            "(first_id = ?1 OR second_id = ?1)"
        } else {
            "?1 IS NULL"
        };
        let rest = format!("WHERE {whose} AND {PUBLIC} ORDER BY game.id DESC LIMIT ?2 OFFSET ?3");
        self.list(&select(&rest), params![player, most, skipped], record)
    }

    /// A player's games that are not over, oldest first.
    pub fn open_games_of(self, player: i64) -> Result<Vec<GameRecord>> {
        let rest = "WHERE (first_id = ?1 OR second_id = ?1) AND status IN ('invited', 'active') ORDER BY game.id";
        self.list(&select(rest), [player], record)
    }

    /// A player's games that are over, latest first.
    pub fn past_games_of(self, player: i64, most: u32) -> Result<Vec<GameRecord>> {
        let rest = "WHERE (first_id = ?1 OR second_id = ?1) AND status IN ('finished', 'void')
                    ORDER BY moved_at DESC, game.id DESC LIMIT ?2";
        self.list(&select(rest), params![player, most], record)
    }

    /// The first of the `wanted` games in which the bot is to move, longest waiting first.
    pub fn games_for_bot(
        self,
        wanted: impl Fn(i64, Level) -> bool,
        most: usize,
    ) -> Result<Vec<(i64, Level)>> {
        let mut query = self.0.prepare_cached(
            "SELECT id, bot_level FROM game WHERE bot_to_move ORDER BY moved_at, id",
        )?;
        let games = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let games =
            games.filter(|game| game.as_ref().map_or(true, |&(id, level)| wanted(id, level)));
        Ok(games.take(most).collect::<rusqlite::Result<_>>()?)
    }

    /// Games against the bot in which the person has been to move since before this time.
    pub fn bot_games_idle_since(self, before: Timestamp) -> Result<Vec<i64>> {
        let sql = "SELECT id FROM game WHERE status = 'active' AND bot_level IS NOT NULL AND moved_at <= ? AND NOT bot_to_move";
        self.list(sql, [before], single)
    }
}
