//! The terms and clocks of games between people, and the open offers of such games.

use anyhow::Result;
use rusqlite::{Row, named_params};

use crate::clock::{Clock, Reserve, TimeControl, Timestamp};
use crate::club::{GameId, PlayerId, Status, StoredGame, Terms};
use crate::hex::Seat;
use crate::store::mail::stopped_clocks;
use crate::store::{Db, single};

/// Which clocks to give time back on.
#[derive(Clone, Copy, PartialEq)]
pub enum WhichClocks {
    All,
    /// The clocks of players who have not received the board for their turn, or whose address is
    /// closed.
    Undelivered,
    /// The same, but only in this game.
    UndeliveredIn(GameId),
}

pub fn time_control(row: &Row) -> rusqlite::Result<TimeControl> {
    Ok(TimeControl {
        days: row.get("clock_days")?,
        bonus: row.get("bonus_days")?,
    })
}

fn reserves(row: &Row) -> rusqlite::Result<[Reserve; 2]> {
    Ok([
        Reserve {
            bonus: row.get("first_bonus")?,
            vacation: row.get("first_vacation")?,
        },
        Reserve {
            bonus: row.get("second_bonus")?,
            vacation: row.get("second_vacation")?,
        },
    ])
}

/// Reads the terms from a query that joins the table `contest`. A game against the bot has none.
pub(super) fn terms(row: &Row) -> rusqlite::Result<Option<Terms>> {
    let Some(challenger) = row.get("challenger")? else {
        return Ok(None);
    };
    Ok(Some(Terms {
        challenger,
        rated: row.get("rated")?,
        ladder: row.get("ladder_name")?,
        vacated_rung: row.get("vacated_rung")?,
        event: row.get("event_id")?,
        offer: row
            .get::<_, Option<Seat>>("offered_by")?
            .zip(row.get("offer")?),
        retractable_until: row.get("retractable_until")?,
        expires_at: row.get("expires_at")?,
        clock: Clock {
            control: time_control(row)?,
            banks: [row.get("first_bank")?, row.get("second_bank")?],
            mover: row.get::<_, Seat>("mover")? as usize,
            running_since: row.get("running_since")?,
            reminders: row.get("reminders")?,
            alarm: row.get("alarm")?,
            reserves: reserves(row)?,
        },
    }))
}

impl Db<'_> {
    pub(super) fn save_terms(self, stored: &StoredGame, terms: &Terms) -> Result<()> {
        let clock = terms.clock;
        let (offered_by, offer) = terms.offer.unzip();
        let wake_at = match stored.status {
            Status::Invited => Some(terms.expires_at),
            Status::Active => Some(clock.next_alarm_at()),
            Status::Finished | Status::Void => None,
        };
        self.run(
            "REPLACE INTO contest (game_id, challenger, rated, ladder_name, vacated_rung, offer,
                 offered_by, expires_at, clock_days, bonus_days, first_bank, second_bank, mover,
                 running_since, reminders, alarm, wake_at, retractable_until, event_id, first_bonus,
                 second_bonus, first_vacation, second_vacation)
             VALUES (:game, :challenger, :rated, :ladder, :vacated_rung, :offer, :offered_by,
                 :expires_at, :days, :bonus, :first_bank, :second_bank, :mover, :running_since,
                 :reminders, :alarm, :wake_at, :retractable_until, :event, :first_bonus,
                 :second_bonus, :first_vacation, :second_vacation)",
            named_params! {
                ":game": stored.id,
                ":challenger": terms.challenger,
                ":rated": terms.rated,
                ":ladder": terms.ladder,
                ":vacated_rung": terms.vacated_rung,
                ":offer": offer,
                ":offered_by": offered_by,
                ":expires_at": terms.expires_at,
                ":days": clock.control.days,
                ":bonus": clock.control.bonus,
                ":first_bank": clock.banks[0],
                ":second_bank": clock.banks[1],
                ":mover": Seat::of_move(clock.mover),
                ":running_since": clock.running_since,
                ":reminders": clock.reminders,
                ":alarm": clock.alarm,
                ":wake_at": wake_at,
                ":retractable_until": terms.retractable_until,
                ":event": terms.event,
                ":first_bonus": clock.reserves[0].bonus,
                ":second_bonus": clock.reserves[1].bonus,
                ":first_vacation": clock.reserves[0].vacation,
                ":second_vacation": clock.reserves[1].vacation,
            },
        )
    }

    /// The games with an expiry, a reminder or a timeout due, earliest first.
    pub fn games_with_timer_due(self, now: Timestamp) -> Result<Vec<GameId>> {
        self.list(
            "SELECT game_id FROM contest WHERE wake_at <= ? ORDER BY wake_at, game_id",
            [now],
            single,
        )
    }

    /// The games in which this player's time is running.
    pub fn games_with_clock_of(self, player: PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM game CROSS JOIN contest ON game_id = id
                   WHERE (first_id = ?1 OR second_id = ?1) AND status = 'active'
                   AND ?1 = iif(mover = 'first', first_id, second_id)";
        self.list(sql, [player], single)
    }

    /// Gives back the time from `from` to `to` on running clocks.
    pub fn give_time_back(self, from: Timestamp, to: Timestamp, clocks: WhichClocks) -> Result<()> {
        let games = match clocks {
            WhichClocks::All => {
                "EXISTS (SELECT 1 FROM game WHERE id = game_id AND status = 'active')".to_owned()
            }
            _ => format!("game_id IN ({})", stopped_clocks()),
        };
        let game = match clocks {
            WhichClocks::UndeliveredIn(game) => Some(game),
            _ => None,
        };
        let sql = format!(
            "UPDATE contest SET running_since = running_since + :to - max(:from, running_since),
                                wake_at = wake_at + :to - max(:from, running_since)
             WHERE wake_at IS NOT NULL AND max(:from, running_since) < :to
             AND game_id = coalesce(:game, game_id) AND {games}"
        );
        self.run(
            &sql,
            named_params! { ":from": from, ":to": to, ":game": game },
        )
    }

    /// Saves the seconds that each seat had left just before move `mv`, counted from 0, so that an
    /// undo can restore them.
    pub fn save_clocks_before(self, game: GameId, mv: usize, banks: [i64; 2]) -> Result<()> {
        self.run(
            "REPLACE INTO clocks_before (game_id, move, first_bank, second_bank)
             VALUES (?, ?, ?, ?)",
            (game, mv as i64, banks[0], banks[1]),
        )
    }

    pub fn clocks_before(self, game: GameId, mv: usize) -> Result<Option<[i64; 2]>> {
        self.find(
            "SELECT first_bank, second_bank FROM clocks_before WHERE game_id = ? AND move = ?",
            (game, mv as i64),
            |row| Ok([row.get(0)?, row.get(1)?]),
        )
    }

    pub fn drop_clocks_before(self, game: GameId) -> Result<()> {
        self.run("DELETE FROM clocks_before WHERE game_id = ?", [game])
    }

    /// When the server last showed that it was working, and by when it promised to do so again.
    pub fn heartbeat(self) -> Result<Option<(Timestamp, Timestamp)>> {
        self.find("SELECT at, next_by FROM heartbeat", [], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
    }

    pub fn save_heartbeat(self, at: Timestamp, next_by: Timestamp) -> Result<()> {
        self.run(
            "REPLACE INTO heartbeat (only_row, at, next_by) VALUES (1, ?, ?)",
            [at, next_by],
        )
    }
}
