//! The tables on an event's page: standings, cross-tables and a knockout's bracket.

use anyhow::Result;
use askama::Template;

use super::parts::{Name, PagePlayerColumn};
use crate::event::{Format, Movement, Pairing, Score, Season, Seed, Standing, standings};
use crate::letters::DivisionTitle;
use crate::web::resource::Resource;
use crate::web::site::PageContext;
use crate::web::words::{Markup, Words, player_name};
use crate::wording::{Message, messages};

messages! {
    PageStandings,
    PageRankColumn,
    PagePointsColumn,
    PageBuchholzColumn,
    PageTieColumn,
    PageSonnebornBergerColumn,
    PageRoundColumn { round: usize },
    PageCrossTable,
    PageStandingRemark { remark: &'static str },
    PageSwissWin { line: usize },
    PageSwissLoss { line: usize },
    PageBye,
    PageKnockoutRound { round: u32, to_come: u32 },
    PageNobody,
    PageToBeDecided,
}

/// The tables of one division. Outside a league, all players are in the same one.
#[derive(Template)]
#[template(path = "web/division.html")]
pub struct Division {
    words: Words,
    title: Markup,
    format: Format,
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
}

pub fn divisions_of(context: &PageContext, season: &Season) -> Result<Vec<Division>> {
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
            let remark = match movements[standing.seed] {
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
        divisions.push(Division {
            words: context.words.clone(),
            title: if season.divisions() > 1 {
                context.words.html(DivisionTitle {
                    division: division_of(&members[0]),
                })?
            } else {
                context.words.html(PageStandings)?
            },
            format,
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
            cell.push(CrossTableResult { text, class, href });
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

#[derive(Template)]
#[template(path = "web/bracket.html")]
pub struct Bracket {
    /// The name and the matches of each round.
    rounds: Vec<(Markup, Vec<Match>)>,
    words: Words,
}

struct Match {
    lines: [BracketLine; 2],
    href: Option<String>,
}

struct BracketLine {
    text: Message,
    class: &'static str,
}

impl Bracket {
    pub fn of(context: &PageContext, season: &Season) -> Result<Bracket> {
        let mut rounds = Vec::new();
        for round in 1..=season.rounds() {
            let to_come = season.rounds() - round;
            let title = context.words.html(PageKnockoutRound { round, to_come })?;
            let matches = (0..1 << to_come).map(|slot| match season.match_at(round, slot) {
                Some(pairing) => paired(context, season, pairing),
                None => unpaired(season, round, slot),
            });
            rounds.push((title, matches.collect()));
        }
        Ok(Bracket {
            rounds,
            words: context.words.clone(),
        })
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
            text: player_name(&season.entrants[seed].name),
            class,
        }
    };
    Match {
        lines: [
            line(pairing.first),
            pairing.second.map_or_else(|| vacant(PageBye), line),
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
            text: player_name(&season.entrants[seed].name),
            class: "playing",
        },
        None if is_over => vacant(PageNobody),
        None => vacant(PageToBeDecided),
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

fn vacant(text: impl Into<Message>) -> BracketLine {
    BracketLine {
        text: text.into(),
        class: "vacant",
    }
}
