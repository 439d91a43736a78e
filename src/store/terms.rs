//! The terms and clocks of games between people, and the open offers of such games.

use anyhow::Result;
use rusqlite::{Row, named_params, params};

use super::games::rules;
use super::{Db, single};
use crate::clock::{Clock, Reserve, TimeControl, Timestamp};
use crate::club::{GameId, GameProposal, PlayerId, Seek, SeekId, Status, StoredGame, Terms};
use crate::hex::Seat;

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

/// Reads the terms from a query that joins the table `game_terms`. A game against the bot has none.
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
        is_played_elsewhere: row.get("played_elsewhere")?,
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
            paused_until: row.get("paused_until")?,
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
            "REPLACE INTO game_terms (game_id, challenger, rated, ladder_name, vacated_rung, offer,
                 offered_by, expires_at, clock_days, bonus_days, first_bank, second_bank, mover,
                 running_since, reminders, alarm, wake_at, retractable_until, event_id, first_bonus,
                 second_bonus, first_vacation, second_vacation, paused_until, played_elsewhere)
             VALUES (:game, :challenger, :rated, :ladder, :vacated_rung, :offer, :offered_by,
                 :expires_at, :days, :bonus, :first_bank, :second_bank, :mover, :running_since,
                 :reminders, :alarm, :wake_at, :retractable_until, :event, :first_bonus,
                 :second_bonus, :first_vacation, :second_vacation, :paused_until, :played_elsewhere)",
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
                ":paused_until": clock.paused_until,
                ":reminders": clock.reminders,
                ":alarm": clock.alarm,
                ":wake_at": wake_at,
                ":retractable_until": terms.retractable_until,
                ":event": terms.event,
                ":played_elsewhere": terms.is_played_elsewhere,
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
            "SELECT game_id FROM game_terms WHERE wake_at <= ? ORDER BY wake_at, game_id",
            [now],
            single,
        )
    }

    /// The games in which this player's time is running.
    pub fn games_with_clock_of(self, player: PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM game CROSS JOIN game_terms ON game_id = id
                   WHERE (first_id = ?1 OR second_id = ?1) AND status = 'active'
                   AND ?1 = iif(mover = 'first', first_id, second_id)";
        self.list(sql, [player], single)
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

    pub fn add_seek(
        self,
        player: PlayerId,
        proposal: GameProposal,
        seat: Option<Seat>,
        expires_at: Timestamp,
    ) -> Result<()> {
        let GameProposal {
            rules,
            control,
            rated,
        } = proposal;
        self.run(
            "INSERT INTO seek
                 (player_id, size, opening, clock_days, bonus_days, rated, seat, expires_at)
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
    }

    /// All open offers of a game, oldest first.
    pub fn seeks(self) -> Result<Vec<Seek>> {
        self.list("SELECT * FROM seek ORDER BY id", [], |row| {
            Ok(Seek {
                id: row.get("id")?,
                player: row.get("player_id")?,
                proposal: GameProposal {
                    rules: rules(row)?,
                    control: time_control(row)?,
                    rated: row.get("rated")?,
                },
                seat: row.get("seat")?,
                expires_at: row.get("expires_at")?,
            })
        })
    }

    pub fn drop_seek(self, id: SeekId) -> Result<()> {
        self.run("DELETE FROM seek WHERE id = ?", [id])
    }

    /// Removes a player's open offers, and returns how many there were.
    pub fn drop_seeks_of(self, player: PlayerId) -> Result<usize> {
        self.change("DELETE FROM seek WHERE player_id = ?", [player])
    }
}
