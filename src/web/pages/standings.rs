//! The tables on an event's page: standings, cross-tables and a knockout's bracket.

use askama::Template;

use super::error::PageResult;
use super::parts::Name;
use crate::event::{Format, Movement, Pairing, Score, Season, Seed, Standing, standings};
use crate::letters::DivisionTitle;
use crate::web::resource::Resource;
use crate::web::site::PageContext;

/// The tables of one division. Outside a league, all players are in the same one.
#[derive(Template)]
#[template(path = "web/division.html")]
pub struct Division {
    title: String,
    format: Format,
    rows: Vec<StandingsRow>,
    /// How many columns the cross-table has: one for each player, or for each round of a Swiss
    /// event.
    columns: usize,
}

struct StandingsRow {
    standing: Standing,
    name: Name,
    remark: &'static str,
    /// The results in each column. A double round robin has two games in each.
    cells: Vec<Vec<CrossTableResult>>,
}

struct CrossTableResult {
    text: String,
    class: &'static str,
    href: Option<String>,
}

pub fn divisions_of(context: &PageContext, season: &Season) -> PageResult<Vec<Division>> {
    let format = season.plan.format;
    let standings = standings(season);
    let movements = Movement::of_each(season);
    let pairings = season.pairings_by_seed();
    let division_of = |it: &Standing| season.entrants[it.seed].division;
    let mut lines = vec![0; standings.len()];
    let mut divisions = Vec::new();
    for members in standings.chunk_by(|a, b| division_of(a) == division_of(b)) {
        for (line, standing) in members.iter().enumerate() {
            lines[standing.seed] = line;
        }
        let columns = match format {
            Format::Swiss => season.round() as usize,
            Format::Knockout => 0,
            _ => members.len(),
        };
        let row = |&standing: &Standing| {
            let entrant = &season.entrants[standing.seed];
            StandingsRow {
                standing,
                name: Name::of(context, &entrant.name),
                remark: match movements[standing.seed] {
                    _ if entrant.is_annulled => "games not counted",
                    _ if entrant.has_left => "withdrawn",
                    Movement::Up => "promotion",
                    Movement::Down => "relegation",
                    Movement::Stays => "",
                },
                cells: cells(
                    context,
                    format,
                    standing.seed,
                    &pairings[standing.seed],
                    &lines,
                    columns,
                ),
            }
        };
        divisions.push(Division {
            title: if season.divisions() > 1 {
                context.words(DivisionTitle {
                    division: division_of(&members[0]),
                })?
            } else {
                "Standings".to_owned()
            },
            format,
            rows: members.iter().map(row).collect(),
            columns,
        });
    }
    Ok(divisions)
}

/// One player's row of the cross-table. `lines` has each seed's line in the table, from 0.
fn cells(
    context: &PageContext,
    format: Format,
    seed: Seed,
    pairings: &[&Pairing],
    lines: &[usize],
    columns: usize,
) -> Vec<Vec<CrossTableResult>> {
    let mut cells: Vec<Vec<CrossTableResult>> = (0..columns).map(|_| Vec::new()).collect();
    for pairing in pairings {
        let opponents_line = pairing.opponent_of(seed).map(|opponent| lines[opponent]);
        let (class, score, letter) = match pairing.score {
            Score::Won(_) if pairing.winner() == Some(seed) => ("won", "1", "W"),
            Score::Won(_) => ("lost", "0", "L"),
            Score::Playing => ("playing", "…", "…"),
            Score::Void => ("lost", "–", "–"),
            Score::Bye => ("won", "bye", "bye"),
        };
        let (column, text) = match (format, opponents_line) {
            (Format::Swiss, Some(line)) => {
                (pairing.round as usize - 1, format!("{letter}{}", line + 1))
            }
            (_, Some(line)) => (line, score.to_owned()),
            (_, None) => (pairing.round as usize - 1, score.to_owned()),
        };
        if let Some(cell) = cells.get_mut(column) {
            let href = pairing.game.map(|game| context.href(Resource::Game(game)));
            cell.push(CrossTableResult { text, class, href });
        }
    }
    cells
}

#[derive(Template)]
#[template(path = "web/bracket.html")]
pub struct Bracket {
    /// The name and the matches of each round.
    rounds: Vec<(String, Vec<Match>)>,
}

struct Match {
    lines: [BracketLine; 2],
    href: Option<String>,
}

struct BracketLine {
    text: String,
    class: &'static str,
}

impl Bracket {
    pub fn of(context: &PageContext, season: &Season) -> Bracket {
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
                None => unpaired(season, round, slot),
            });
            rounds.push((name, matches.collect()));
        }
        Bracket { rounds }
    }
}

fn paired(context: &PageContext, season: &Season, pairing: &Pairing) -> Match {
    let line = |seed: Seed| {
        let class = match pairing.score {
            Score::Playing => "playing",
            _ if player_who_advances(pairing) == Some(seed) => "won",
            _ => "lost",
        };
        BracketLine {
            text: season.entrants[seed].name.clone(),
            class,
        }
    };
    Match {
        lines: [
            line(pairing.first),
            pairing.second.map_or_else(|| vacant("bye"), line),
        ],
        href: pairing.game.map(|game| context.href(Resource::Game(game))),
    }
}

/// A match that has not been paired, with whoever has reached it.
fn unpaired(season: &Season, round: u32, slot: usize) -> Match {
    let is_over = season.pairings.iter().all(|it| it.score != Score::Playing);
    let line = |feeder| match season
        .match_at(round - 1, feeder)
        .and_then(player_who_advances)
    {
        Some(seed) => BracketLine {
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

fn player_who_advances(pairing: &Pairing) -> Option<Seed> {
    pairing
        .winner()
        .or((pairing.score == Score::Bye).then_some(pairing.first))
}

fn vacant(text: &str) -> BracketLine {
    BracketLine {
        text: text.to_owned(),
        class: "vacant",
    }
}
