//! An event as JSON, in the same shape for the web pages and the command line.

use serde::Serialize;

use super::season::Season;
use super::setup::{Event, Format};
use super::standings::standings;
use crate::clock;
use crate::club::Player;

#[derive(Serialize)]
pub struct EventSummary {
    pub name: String,
    pub format: &'static str,
    pub status: &'static str,
    pub size: usize,
    /// The latest round, or a league's latest season.
    pub round: u32,
    /// When the event or its next season starts by itself.
    pub starts: Option<String>,
    /// Who has entered for that start.
    pub entries: Vec<String>,
    pub standings: Vec<StandingSummary>,
}

#[derive(Serialize)]
pub struct StandingSummary {
    pub rank: u32,
    pub name: String,
    pub points: u32,
    /// Only a league has divisions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub division: Option<u32>,
    pub withdrawn: bool,
}

impl EventSummary {
    pub fn of(event: &Event, season: &Season, entries: &[Player]) -> EventSummary {
        let is_league = event.plan.format == Format::League;
        let rows = standings(season).into_iter().map(|standing| {
            let entrant = &season.entrants[standing.seed];
            StandingSummary {
                rank: standing.rank,
                name: entrant.name.clone(),
                points: standing.points,
                division: is_league.then_some(entrant.division),
                withdrawn: entrant.has_left,
            }
        });
        EventSummary {
            name: event.name.to_string(),
            format: event.plan.format.name(),
            status: event.status.name(),
            size: event.size.side(),
            round: if is_league {
                season.number
            } else {
                season.round()
            },
            starts: event.starts_at.map(clock::rfc_3339),
            entries: entries.iter().map(|player| player.name.clone()).collect(),
            standings: rows.collect(),
        }
    }
}
