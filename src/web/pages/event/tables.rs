//! A season's standings and cross-tables.

use askama::Template;

use crate::event::{Format, Movement, Pairing, Score, Season, Seed, Standing, standings};
use crate::web::pages::parts::Name;
use crate::web::place::Place;
use crate::web::site::Context;

/// Outside a league, all players are in one.
#[derive(Template)]
#[template(path = "web/division.html")]
pub struct Division {
    /// `None` if it is the only one.
    number: Option<u32>,
    format: Format,
    rows: Vec<Row>,
    /// Of the cross-table: one for each player, or for each round of a Swiss event.
    columns: usize,
}

struct Row {
    standing: Standing,
    name: Name,
    remark: &'static str,
    /// By column. A double round robin has two games in each.
    cells: Vec<Vec<Mark>>,
}

/// One result.
struct Mark {
    text: String,
    class: &'static str,
    href: Option<String>,
}

pub fn divisions_of(context: &Context, season: &Season) -> Vec<Division> {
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
            Row {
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
            number: (season.divisions() > 1).then(|| division_of(&members[0])),
            format,
            rows: members.iter().map(row).collect(),
            columns,
        });
    }
    divisions
}

/// `lines` has each seed's line in the table, from 0.
fn cells(
    context: &Context,
    format: Format,
    seed: Seed,
    pairings: &[&Pairing],
    lines: &[usize],
    columns: usize,
) -> Vec<Vec<Mark>> {
    let mut cells: Vec<Vec<Mark>> = (0..columns).map(|_| Vec::new()).collect();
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
            let href = pairing.game.map(|game| context.href(Place::Game(game)));
            cell.push(Mark { text, class, href });
        }
    }
    cells
}
