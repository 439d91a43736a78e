//! Tournaments and leagues: the events, their entries, and the entrants and pairings of each
//! season.

use anyhow::Result;
use rusqlite::{Row, named_params};

use crate::clock::Timestamp;
use crate::club::{EventId, PlayerId};
use crate::event::{Event, EventName, EventPlan, EventStatus, Pace};
use crate::hex::Size;
use crate::store::club::{size, time_control};
use crate::store::{Db, single};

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
            "INSERT INTO event (name, key, format, rounds, division_size, size, clock_days,
                 bonus_days, total_days, vacation_days, status, season, starts_at, postponed)
             VALUES (:name, :key, :format, :rounds, :division_size, :size, :days, :bonus,
                 :total_days, :vacation_days, :status, 0, :starts_at, FALSE)",
            named_params! {
                ":name": name,
                ":key": name.key(),
                ":format": plan.format,
                ":rounds": plan.rounds,
                ":division_size": plan.division_size,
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

    /// Saves an event's progress. Its other fields never change.
    pub fn save_event(self, event: &Event) -> Result<()> {
        self.run(
            "UPDATE event SET status = ?, season = ?, starts_at = ?, postponed = ? WHERE id = ?",
            (
                event.status,
                event.season,
                event.starts_at,
                event.is_postponed,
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

    /// The events that a player has entered or played in.
    pub fn events_of(self, player: PlayerId) -> Result<Vec<Event>> {
        let sql = format!(
            "SELECT * FROM event WHERE id IN (
                 SELECT event_id FROM entry WHERE player_id = ?1
                 UNION SELECT event_id FROM entrant WHERE player_id = ?1) {ORDER}"
        );
        self.list(&sql, [player], event)
    }

    /// The events whose next season is due to start.
    pub fn events_due(self, now: Timestamp) -> Result<Vec<EventId>> {
        let sql = "SELECT id FROM event WHERE starts_at <= ? ORDER BY starts_at, id";
        self.list(sql, [now], single)
    }
}
