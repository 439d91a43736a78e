//! A game in the shape that `games --json` and `my data` give.

use serde::Serialize;

use super::GameRecord;
use crate::hex::Seat;

#[derive(Serialize)]
pub struct GameSummary {
    pub id: i64,
    pub size: usize,
    pub first: String,
    pub second: String,
    pub moves: Vec<String>,
    pub status: &'static str,
    pub to_move: Option<String>,
    pub winner: Option<String>,
    pub reason: Option<&'static str>,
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
        }
    }
}
