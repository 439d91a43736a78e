//! Games and rungs in the shape that all JSON gives them.

use serde::Serialize;

use super::game::GameRecord;
use super::ids::GameId;
use super::rung::Rung;
use crate::clock::rfc_3339;
use crate::hex::Seat;
use crate::ladder::LadderName;

#[derive(Serialize)]
pub struct GameSummary {
    pub id: GameId,
    pub size: usize,
    pub first: String,
    pub second: String,
    pub moves: Vec<String>,
    pub status: &'static str,
    pub to_move: Option<String>,
    pub winner: Option<String>,
    pub reason: Option<&'static str>,
    pub rated: bool,
    pub ladder: Option<LadderName>,
    pub event: Option<String>,
    pub started: Option<String>,
    pub ended: Option<String>,
}

impl GameSummary {
    pub fn of(record: &GameRecord) -> GameSummary {
        let name = |seat| record.side(seat).name();
        let outcome = record.game.outcome();
        GameSummary {
            id: record.id,
            size: record.game.rules().size.side(),
            first: name(Seat::First),
            second: name(Seat::Second),
            moves: record.game.notation(),
            status: record.status.name(),
            to_move: record.to_move().map(name),
            winner: outcome.map(|outcome| name(outcome.winner)),
            reason: outcome.map(|outcome| outcome.ending.name()),
            rated: record.is_rated(),
            ladder: record.ladder(),
            event: record.event_name.clone(),
            started: record.started_at().map(rfc_3339),
            ended: record.ended_at().map(rfc_3339),
        }
    }

    /// In a few words.
    pub fn state(&self) -> String {
        match (&self.to_move, self.winner.as_ref().zip(self.reason)) {
            (Some(name), _) => format!("{name} to move"),
            (_, Some((name, reason))) => format!("{name} won by {reason}"),
            _ => self.status.to_owned(),
        }
    }
}

#[derive(Serialize)]
pub struct RungSummary {
    pub rank: u32,
    pub name: String,
    pub rating: f64,
    pub deviation: f64,
}

impl RungSummary {
    pub fn of(Rung { rung, player, .. }: &Rung) -> RungSummary {
        RungSummary {
            rank: *rung,
            name: player.name.clone(),
            rating: tenths(player.rating.value),
            deviation: tenths(player.rating.deviation),
        }
    }
}

pub fn tenths(rating: f64) -> f64 {
    (rating * 10.0).round() / 10.0
}
