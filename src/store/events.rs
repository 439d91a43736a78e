//! Tournaments and leagues: the events, their entries, and the entrants and pairings of each
//! season.

use anyhow::Result;
use rusqlite::{Row, named_params};

use super::games::size;
use super::players::player;
use super::terms::time_control;
use super::{Db, single};
use crate::clock::Timestamp;
use crate::club::{EventId, Player, PlayerId, Status};
use crate::event::{
    Entrant, Event, EventName, EventPlan, EventStatus, Pace, Pairing, Score, Season,
};
use crate::hex::Size;

/// Lists events with a start date first, soonest first, then the other open and running ones, and
/// then past events, newest first.
const ORDER: &str = "ORDER BY status IN ('finished', 'cancelled'), starts_at IS NULL,
                              starts_at, status, id DESC";

fn event(row: &Row) -> rusqlite::Result<Event> {
    Ok(Event {
        id: row.get("id")?,
        name: row.get("name")?,
        plan: EventPlan {
            format: row.get("format")?,
            rounds: row.get("rounds")?,
            division_size: row.get("division_size")?,
            scores_unplayed_rounds: row.get("scores_unplayed_rounds")?,
        },
        size: size(row)?,
        pace: Pace {
            control: time_control(row)?,
            total_days: row.get("total_days")?,
            vacation_days: row.get("vacation_days")?,
        },
        status: row.get("status")?,
        season: row.get("season")?,
        starts_at: row.get("starts_at")?,
        is_postponed: row.get("postponed")?,
    })
}

fn entrant(row: &Row) -> rusqlite::Result<Entrant> {
    Ok(Entrant {
        player: row.get("player_id")?,
        name: row.get("name")?,
        division: row.get("division")?,
        has_left: row.get("has_left")?,
        is_annulled: row.get("is_annulled")?,
    })
}

/// Reads the columns by position, which for thousands of rows is much faster than by name.
fn pairing(row: &Row) -> rusqlite::Result<Pairing> {
    let second: Option<u16> = row.get(3)?;
    Ok(Pairing {
        round: row.get(0)?,
        slot: row.get::<_, u16>(1)?.into(),
        first: row.get::<_, u16>(2)?.into(),
        second: second.map(usize::from),
        game: row.get(4)?,
        score: match (row.get(5)?, row.get(6)?) {
            (None, _) => Score::Bye,
            (Some(Status::Finished), Some(winner)) => Score::Won(winner),
            (Some(Status::Void), _) => Score::Void,
            _ => Score::Playing,
        },
        is_forfeit: row.get(7)?,
    })
}

impl Db<'_> {
    pub fn add_event(
        self,
        name: &EventName,
        plan: EventPlan,
        size: Size,
        pace: Pace,
        starts_at: Option<Timestamp>,
    ) -> Result<Event> {
        self.event(self.insert(
            "INSERT INTO event (name, key, format, rounds, division_size, scores_unplayed_rounds,
                 size, clock_days, bonus_days, total_days, vacation_days, status, season, starts_at,
                 postponed)
             VALUES (:name, :key, :format, :rounds, :division_size, :scores_unplayed_rounds, :size,
                 :days, :bonus, :total_days, :vacation_days, :status, 0, :starts_at, FALSE)",
            named_params! {
                ":name": name,
                ":key": name.key(),
                ":format": plan.format,
                ":rounds": plan.rounds,
                ":division_size": plan.division_size,
                ":scores_unplayed_rounds": plan.scores_unplayed_rounds,
                ":size": size.side() as u8,
                ":days": pace.control.days,
                ":bonus": pace.control.bonus,
                ":total_days": pace.total_days,
                ":vacation_days": pace.vacation_days,
                ":status": EventStatus::Open,
                ":starts_at": starts_at,
            },
        )?)
    }

    /// Saves an event's progress and its number of rounds. Its other fields never change.
    pub fn save_event(self, event: &Event) -> Result<()> {
        self.run(
            "UPDATE event SET status = ?, season = ?, starts_at = ?, postponed = ?, rounds = ?
             WHERE id = ?",
            (
                event.status,
                event.season,
                event.starts_at,
                event.is_postponed,
                event.plan.rounds,
                event.id,
            ),
        )
    }

    /// Deletes an event, which must have no seasons and no entries.
    pub fn drop_event(self, id: EventId) -> Result<()> {
        self.run("DELETE FROM event WHERE id = ?", [id])
    }

    pub fn event(self, id: EventId) -> Result<Event> {
        self.get("SELECT * FROM event WHERE id = ?", [id], event)
    }

    pub fn event_with_key(self, key: &str) -> Result<Option<Event>> {
        self.find("SELECT * FROM event WHERE key = ?", [key], event)
    }

    pub fn events(self) -> Result<Vec<Event>> {
        self.list(&format!("SELECT * FROM event {ORDER}"), [], event)
    }

    /// The events that a player has entered, played in or been taken out of.
    pub fn events_of(self, player: PlayerId) -> Result<Vec<Event>> {
        let sql = format!(
            "SELECT * FROM event WHERE id IN (
                 SELECT event_id FROM entry WHERE player_id = ?1
                 UNION SELECT event_id FROM event_removal WHERE player_id = ?1
                 UNION SELECT event_id FROM entrant WHERE player_id = ?1) {ORDER}"
        );
        self.list(&sql, [player], event)
    }

    /// The events whose next season is due to start.
    pub fn events_due(self, now: Timestamp) -> Result<Vec<EventId>> {
        let sql = "SELECT id FROM event WHERE starts_at <= ? ORDER BY starts_at, id";
        self.list(sql, [now], single)
    }

    /// The players who have entered for the event's next start, best rated first.
    pub fn entries(self, event: EventId) -> Result<Vec<Player>> {
        let sql = "SELECT player.* FROM entry JOIN player ON id = player_id WHERE event_id = ?
                   ORDER BY rating DESC, id";
        self.list(sql, [event], player)
    }

    pub fn count_entries(self, event: EventId) -> Result<usize> {
        let sql = "SELECT count(*) FROM entry WHERE event_id = ?";
        Ok(self.get(sql, [event], single::<u32>)? as usize)
    }

    pub fn has_entry(self, event: EventId, player: PlayerId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM entry WHERE event_id = ? AND player_id = ?)";
        self.get(sql, (event, player), single)
    }

    pub fn add_entry(self, event: EventId, player: PlayerId) -> Result<()> {
        self.run(
            "REPLACE INTO entry (event_id, player_id) VALUES (?, ?)",
            (event, player),
        )
    }

    /// Removes a player's entry, and returns whether there was one.
    pub fn drop_entry(self, event: EventId, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM entry WHERE event_id = ? AND player_id = ?";
        Ok(self.change(sql, (event, player))? > 0)
    }

    pub fn drop_entries(self, event: EventId) -> Result<()> {
        self.run("DELETE FROM entry WHERE event_id = ?", [event])
    }

    /// Whether an organiser has taken this player out of the event, and not entered them again.
    pub fn is_removed_from(self, event: EventId, player: PlayerId) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM event_removal WHERE event_id = ? AND player_id = ?)";
        self.get(sql, (event, player), single)
    }

    pub fn add_removal(self, event: EventId, player: PlayerId) -> Result<()> {
        let sql = "REPLACE INTO event_removal (event_id, player_id) VALUES (?, ?)";
        self.run(sql, (event, player))
    }

    pub fn drop_removal(self, event: EventId, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM event_removal WHERE event_id = ? AND player_id = ?";
        self.run(sql, (event, player))
    }

    /// One season of an event. A season that has not started has no entrants or pairings.
    pub fn season(self, event: &Event, number: u32) -> Result<Season> {
        let entrants = "SELECT entrant.*, name FROM entrant JOIN player ON id = player_id
                        WHERE event_id = ? AND season = ? ORDER BY seed";
        // Moves are separated by spaces, so a game without one has fewer than two moves.
        let pairings =
            "SELECT round, slot, first_seed, second_seed, pairing.game_id, status, winner,
                            winner IS NOT NULL AND NOT rated AND instr(moves, ' ') = 0
                        FROM pairing LEFT JOIN game ON game.id = pairing.game_id
                            LEFT JOIN game_terms ON game_terms.game_id = game.id
                        WHERE pairing.event_id = ? AND season = ? ORDER BY pairing.id";
        Ok(Season {
            plan: event.plan,
            number,
            entrants: self.list(entrants, (event.id, number), entrant)?,
            pairings: self.list(pairings, (event.id, number), pairing)?,
        })
    }

    pub fn latest_season(self, event: &Event) -> Result<Season> {
        self.season(event, event.season)
    }

    /// Adds a player to the event's latest season, as its lowest seed.
    pub fn add_entrant(self, event: &Event, player: PlayerId, division: u32) -> Result<()> {
        let sql = "INSERT INTO entrant (event_id, season, seed, player_id, division, has_left)
                   SELECT ?1, ?2, coalesce(max(seed) + 1, 0), ?3, ?4, FALSE
                   FROM entrant WHERE event_id = ?1 AND season = ?2";
        self.run(sql, (event.id, event.season, player, division))
    }

    /// Deletes the entrants and the pairings of the event's latest season. Its games stay.
    pub fn drop_season(self, event: &Event) -> Result<()> {
        for table in ["pairing", "entrant"] {
            let sql = format!("DELETE FROM {table} WHERE event_id = ? AND season = ?");
            self.run(&sql, (event.id, event.season))?;
        }
        Ok(())
    }

    /// Marks a player as having left the event's latest season, or as being back.
    pub fn set_has_left(self, event: &Event, player: PlayerId, has_left: bool) -> Result<()> {
        let sql = "UPDATE entrant SET has_left = ?
                   WHERE event_id = ? AND season = ? AND player_id = ?";
        self.run(sql, (has_left, event.id, event.season, player))
    }

    /// Makes a player's games in the event's latest season not count for the standings.
    pub fn annul_entrant(self, event: &Event, player: PlayerId) -> Result<()> {
        let sql = "UPDATE entrant SET is_annulled = TRUE
                   WHERE event_id = ? AND season = ? AND player_id = ?";
        self.run(sql, (event.id, event.season, player))
    }

    /// Removes a pairing from the event's latest season.
    pub fn drop_pairing(self, event: &Event, pairing: &Pairing) -> Result<()> {
        let sql = "DELETE FROM pairing
                   WHERE event_id = ? AND season = ? AND round = ? AND slot = ? AND game_id IS ?";
        let slot = pairing.slot as i64;
        self.run(
            sql,
            (event.id, event.season, pairing.round, slot, pairing.game),
        )
    }

    /// Makes two players swap places in the event's latest season.
    pub fn exchange_entrants(self, event: &Event, [one, other]: [PlayerId; 2]) -> Result<()> {
        let sql = "UPDATE entrant SET player_id = iif(player_id = ?3, ?4, ?3)
                   WHERE event_id = ?1 AND season = ?2 AND player_id IN (?3, ?4)";
        self.run(sql, (event.id, event.season, one, other))
    }

    /// Adds a pairing to the event's latest season.
    pub fn add_pairing(self, event: &Event, pairing: &Pairing) -> Result<()> {
        self.run(
            "INSERT INTO pairing (event_id, season, round, slot, first_seed, second_seed, game_id)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                event.id,
                event.season,
                pairing.round,
                pairing.slot as i64,
                pairing.first as i64,
                pairing.second.map(|seed| seed as i64),
                pairing.game,
            ),
        )
    }
}
