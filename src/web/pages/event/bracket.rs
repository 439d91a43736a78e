//! A knockout's bracket.

use askama::Template;

use crate::event::{Pairing, Score, Season, Seed};
use crate::web::place::Place;
use crate::web::site::Context;

#[derive(Template)]
#[template(path = "web/bracket.html")]
pub struct Bracket {
    /// Each with its name.
    rounds: Vec<(String, Vec<Match>)>,
}

struct Match {
    lines: [Line; 2],
    href: Option<String>,
}

struct Line {
    text: String,
    class: &'static str,
}

impl Bracket {
    pub fn of(context: &Context, season: &Season) -> Bracket {
        let mut rounds = Vec::new();
        for round in 1..=season.rounds() {
            let to_come = season.rounds() - round;
            let name = match to_come {
                0 => "Final".to_owned(),
                1 => "Semi-finals".to_owned(),
                2 => "Quarter-finals".to_owned(),
                _ => format!("Round {round}"),
            };
            let matches = (0..1 << to_come).map(|slot| match season.match_at(round, slot) {
                Some(pairing) => paired(context, season, pairing),
                None => awaited(season, round, slot),
            });
            rounds.push((name, matches.collect()));
        }
        Bracket { rounds }
    }
}

fn paired(context: &Context, season: &Season, pairing: &Pairing) -> Match {
    let line = |seed: Seed| {
        let class = match pairing.score {
            Score::Playing => "playing",
            _ if through(pairing) == Some(seed) => "won",
            _ => "lost",
        };
        Line {
            text: season.entrants[seed].name.clone(),
            class,
        }
    };
    Match {
        lines: [
            line(pairing.first),
            pairing.second.map_or_else(|| vacant("bye"), line),
        ],
        href: pairing.game.map(|game| context.href(Place::Game(game))),
    }
}

/// A match that has not been paired, with whoever has reached it.
fn awaited(season: &Season, round: u32, slot: usize) -> Match {
    let is_over = season.pairings.iter().all(|it| it.score != Score::Playing);
    let line = |feeder| match season.match_at(round - 1, feeder).and_then(through) {
        Some(seed) => Line {
            text: season.entrants[seed].name.clone(),
            class: "playing",
        },
        None if is_over => vacant("nobody"),
        None => vacant("to be decided"),
    };
    Match {
        lines: [2 * slot, 2 * slot + 1].map(line),
        href: None,
    }
}

fn through(pairing: &Pairing) -> Option<Seed> {
    pairing
        .winner()
        .or((pairing.score == Score::Bye).then_some(pairing.first))
}

fn vacant(text: &str) -> Line {
    Line {
        text: text.to_owned(),
        class: "vacant",
    }
}
