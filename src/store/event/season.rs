//! The entrants and the pairings of the seasons that have started.

use anyhow::Result;
use rusqlite::Row;

use crate::club::{PlayerId, Status};
use crate::event::{Entrant, Event, Pairing, Score, Season};
use crate::store::Db;

fn entrant(row: &Row) -> rusqlite::Result<Entrant> {
    Ok(Entrant {
        player: row.get("player_id")?,
        name: row.get("name")?,
        division: row.get("division")?,
        has_left: row.get("has_left")?,
        is_annulled: row.get("is_annulled")?,
    })
}

/// By position, which for thousands of rows is much faster than by name.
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
    })
}

impl Db<'_> {
    /// It is empty if it has not started.
    pub fn season(self, event: &Event, number: u32) -> Result<Season> {
        let entrants = "SELECT entrant.*, name FROM entrant JOIN player ON id = player_id
                        WHERE event_id = ? AND season = ? ORDER BY seed";
        let pairings = "SELECT round, slot, first_seed, second_seed, game_id, status, winner
                        FROM pairing LEFT JOIN game ON game.id = game_id
                        WHERE event_id = ? AND season = ? ORDER BY pairing.id";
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

    /// For the event's latest season: the players in the order of their seeds, and their divisions.
    pub fn add_entrants(
        self,
        event: &Event,
        players: &[PlayerId],
        divisions: &[u32],
    ) -> Result<()> {
        let sql = "INSERT INTO entrant (event_id, season, seed, player_id, division, has_left)
                   VALUES (?, ?, ?, ?, ?, FALSE)";
        for (seed, (player, division)) in (0u32..).zip(players.iter().zip(divisions)) {
            self.run(sql, (event.id, event.season, seed, player, division))?;
        }
        Ok(())
    }

    /// In the event's latest season.
    pub fn set_has_left(self, event: &Event, player: PlayerId, has_left: bool) -> Result<()> {
        let sql = "UPDATE entrant SET has_left = ?
                   WHERE event_id = ? AND season = ? AND player_id = ?";
        self.run(sql, (has_left, event.id, event.season, player))
    }

    /// In the event's latest season.
    pub fn annul_entrant(self, event: &Event, player: PlayerId) -> Result<()> {
        let sql = "UPDATE entrant SET is_annulled = TRUE
                   WHERE event_id = ? AND season = ? AND player_id = ?";
        self.run(sql, (event.id, event.season, player))
    }

    /// From the event's latest season.
    pub fn drop_pairing(self, event: &Event, pairing: &Pairing) -> Result<()> {
        let sql = "DELETE FROM pairing
                   WHERE event_id = ? AND season = ? AND round = ? AND slot = ? AND game_id IS ?";
        let slot = pairing.slot as i64;
        self.run(
            sql,
            (event.id, event.season, pairing.round, slot, pairing.game),
        )
    }

    /// In the event's latest season, each of the two takes the other's place.
    pub fn exchange_entrants(self, event: &Event, [one, other]: [PlayerId; 2]) -> Result<()> {
        let sql = "UPDATE entrant SET player_id = iif(player_id = ?3, ?4, ?3)
                   WHERE event_id = ?1 AND season = ?2 AND player_id IN (?3, ?4)";
        self.run(sql, (event.id, event.season, one, other))
    }

    /// To the event's latest season.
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
