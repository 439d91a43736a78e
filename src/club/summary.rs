//! Games and rungs as they appear in JSON, on the command line and on the web alike.

use serde::Serialize;

use super::game::StoredGame;
use super::ids::GameId;
use super::rung::Rung;
use crate::clock::rfc_3339;
use crate::hex::Seat;
use crate::ladder::LadderName;

/// The `reason` of a game that was played elsewhere.
const ELSEWHERE: &str = "elsewhere";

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
    pub fn of(stored: &StoredGame) -> GameSummary {
        let name = |seat| stored.side(seat).name();
        let outcome = stored.game.outcome();
        GameSummary {
            id: stored.id,
            size: stored.game.rules().size.side(),
            first: name(Seat::First),
            second: name(Seat::Second),
            moves: stored.game.notation(),
            status: stored.status.into(),
            to_move: stored.to_move().map(name),
            winner: outcome.map(|outcome| name(outcome.winner)),
            reason: outcome.map(|outcome| match stored.is_played_elsewhere() {
                true => ELSEWHERE,
                false => outcome.ending.name(),
            }),
            rated: stored.is_rated(),
            ladder: stored.ladder(),
            event: stored.event_name.clone(),
            started: stored.started_at().map(rfc_3339),
            ended: stored.ended_at().map(rfc_3339),
        }
    }

    /// Describes the game in a few words, such as "ann to move".
    pub fn state(&self) -> String {
        match (&self.to_move, self.winner.as_ref().zip(self.reason)) {
            (Some(name), _) => format!("{name} to move"),
            (_, Some((name, ELSEWHERE))) => format!("{name} won, played elsewhere"),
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
            rating: round_to_tenths(player.rating.value),
            deviation: round_to_tenths(player.rating.deviation),
        }
    }
}

/// Rounds to one decimal place.
pub fn round_to_tenths(rating: f64) -> f64 {
    (rating * 10.0).round() / 10.0
}
