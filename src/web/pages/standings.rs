//! The tables on an event's page: standings and cross-tables. A knockout has a bracket instead.

use anyhow::Result;
use askama::Template;

use super::parts::{Name, PagePlayerColumn};
use crate::event::{
    Event, Format, Movement, Pairing, Score, Season, SeasonState, Seed, Standing, standings,
};
use crate::letters::{more_on_ties, standings_title};
use crate::web::resource::Resource;
use crate::web::site::PageContext;
use crate::web::words::{Markup, Words};
use crate::wording::{Message, messages};

messages! {
    pub PageGamesLeft { games: usize },
    PageMovesToCome { places: usize },
    PageMovesProvisional { season: u32 },
    PageDivision { season: u32, division: u32 },
    PageRankColumn,
    PagePointsColumn,
    PageBuchholzColumn,
    PageTieColumn,
    PageSonnebornBergerColumn,
    PageRoundColumn { round: usize },
    PageCrossTable,
    pub PageStandingRemark { remark: &'static str },
    PageSwissWin { line: usize },
    PageSwissLoss { line: usize },
    pub PageBye,
    PageSwissLegend,
    PageForfeitLegend,
    PageCrossTableLegend,
}

/// The tables of one season, with a title that says how final they are.
#[derive(Template)]
#[template(path = "web/standings.html")]
pub struct Standings {
    words: Words,
    title: Message,
    /// What can still change.
    note: Option<Message>,
    divisions: Vec<Division>,
    legend: Message,
}

impl Standings {
    pub fn of(context: &PageContext, event: &Event, season: &Season) -> Result<Standings> {
        let next = season.number + 1;
        let has_moves = season.divisions() > 1 && (next <= event.season || event.takes_entries());
        let (movements, note) = match event.state_of(season.number) {
            SeasonState::Playing if season.plan.format != Format::Swiss => {
                let games = season.in_progress().count();
                let places = Movement::places(season.plan);
                let note = Message::from(PageGamesLeft { games });
                (
                    None,
                    Some(note.then(has_moves.then_some(PageMovesToCome { places }))),
                )
            }
            SeasonState::Over if next <= event.season => {
                let next = context.db.season(event, next)?;
                (Some(Movement::between(season, &next)), None)
            }
            SeasonState::Over if has_moves => {
                let note = PageMovesProvisional { season: next };
                (Some(Movement::of_each(season)), Some(note.into()))
            }
            _ => (None, None),
        };
        let legend = match season.plan.format {
            Format::Swiss => Message::from(PageSwissLegend),
            _ => PageCrossTableLegend.into(),
        };
        let has_forfeit = season.pairings.iter().any(|it| it.is_forfeit);
        Ok(Standings {
            words: context.words.clone(),
            title: standings_title(event, season.number),
            note,
            divisions: divisions_of(context, season, movements.as_deref())?,
            legend: legend
                .then(more_on_ties(season))
                .then(has_forfeit.then_some(PageForfeitLegend)),
        })
    }
}

/// The tables of one division. Outside a league, all players are in the same one.
#[derive(Template)]
#[template(path = "web/division.html")]
struct Division {
    words: Words,
    /// It is `None` for the only division.
    title: Option<Markup>,
    format: Format,
    /// Until someone has scored, ranks mean nothing.
    has_points: bool,
    rows: Vec<StandingsRow>,
    /// How many columns the cross-table has: one for each player, or for each round of a Swiss
    /// event.
    columns: usize,
}

impl Division {
    /// The heading of a column of the cross-table, counted from 1.
    fn column_title(&self, number: usize) -> Message {
        match self.format {
            Format::Swiss => PageRoundColumn { round: number }.into(),
            _ => Message::verbatim(number),
        }
    }
}

struct StandingsRow {
    standing: Standing,
    name: Name,
    remark: Option<Markup>,
    /// The results in each column. A double round robin has two games in each.
    cells: Vec<Vec<CrossTableResult>>,
}

struct CrossTableResult {
    text: Markup,
    class: &'static str,
    href: Option<String>,
    is_forfeit: bool,
}

/// `movements` has each seed's promotion or relegation, if the season has led to any.
fn divisions_of(
    context: &PageContext,
    season: &Season,
    movements: Option<&[Movement]>,
) -> Result<Vec<Division>> {
    let format = season.plan.format;
    let standings = standings(season);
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
            _ => members.len(),
        };
        let row = |&standing: &Standing| {
            let entrant = &season.entrants[standing.seed];
            let remark = match movements.map_or(Movement::Stays, |it| it[standing.seed]) {
                _ if entrant.is_annulled => Some("annulled"),
                _ if entrant.has_left => Some("withdrawn"),
                Movement::Up => Some("up"),
                Movement::Down => Some("down"),
                Movement::Stays => None,
            };
            let remark = remark.map(|remark| context.words.html(PageStandingRemark { remark }));
            Ok(StandingsRow {
                standing,
                name: Name::of(context, &entrant.name)?,
                remark: remark.transpose()?,
                cells: cells(
                    context,
                    format,
                    standing.seed,
                    &pairings[standing.seed],
                    &lines,
                    columns,
                )?,
            })
        };
        let title = (season.divisions() > 1).then(|| PageDivision {
            season: season.number,
            division: division_of(&members[0]),
        });
        divisions.push(Division {
            words: context.words.clone(),
            title: title.map(|it| context.words.html(it)).transpose()?,
            format,
            has_points: members.iter().any(|it| it.points > 0),
            rows: members.iter().map(row).collect::<Result<_>>()?,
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
) -> Result<Vec<Vec<CrossTableResult>>> {
    let mut cells: Vec<Vec<CrossTableResult>> = (0..columns).map(|_| Vec::new()).collect();
    for pairing in pairings {
        let opponents_line = pairing.opponent_of(seed).map(|opponent| lines[opponent]);
        let (column, line) = match (format, opponents_line) {
            (Format::Swiss, line) => (pairing.round as usize - 1, line.map(|it| it + 1)),
            (_, line) => (line.unwrap_or(pairing.round as usize - 1), None),
        };
        let (class, text) = result(pairing, seed, line);
        let text = context.words.html(text)?;
        if let Some(cell) = cells.get_mut(column) {
            let href = pairing.game.map(|game| context.href(Resource::Game(game)));
            cell.push(CrossTableResult {
                text,
                class,
                href,
                is_forfeit: pairing.is_forfeit,
            });
        }
    }
    Ok(cells)
}

/// The class and the text of a player's result. In a Swiss event it names the opponent's `line`.
fn result(pairing: &Pairing, seed: Seed, line: Option<usize>) -> (&'static str, Message) {
    let has_won = pairing.winner() == Some(seed);
    let marked = |mark: &str| match line {
        Some(line) => Message::verbatim(format!("{mark}{line}")),
        None => Message::verbatim(mark),
    };
    match (pairing.score, line) {
        (Score::Won(_), Some(line)) if has_won => ("won", PageSwissWin { line }.into()),
        (Score::Won(_), Some(line)) => ("lost", PageSwissLoss { line }.into()),
        (Score::Won(_), None) if has_won => ("won", marked("1")),
        (Score::Won(_), None) => ("lost", marked("0")),
        (Score::Playing, _) => ("playing", marked("…")),
        (Score::Void, _) => ("lost", marked("–")),
        (Score::Bye, _) => ("won", PageBye.into()),
    }
}
