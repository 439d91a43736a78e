//! `hexpost games` and `hexpost queue`.

use std::io::{Write, stdout};

use anyhow::Result;
use serde::Serialize;

use crate::clock;
use crate::config::Config;
use crate::hex::Seat;
use crate::store::{GameRecord, Store};

#[derive(Serialize)]
struct GameRow {
    id: i64,
    size: usize,
    first: String,
    second: String,
    moves: Vec<String>,
    status: &'static str,
    to_move: Option<String>,
    winner: Option<String>,
    reason: Option<&'static str>,
}

impl GameRow {
    fn of(record: &GameRecord) -> GameRow {
        let name = |seat| record.side(seat).name();
        let outcome = record.game.outcome();
        GameRow {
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

    fn cells(self) -> Vec<String> {
        let state = match (self.to_move, self.winner.zip(self.reason)) {
            (Some(name), _) => format!("{name} to move"),
            (_, Some((name, reason))) => format!("{name} won by {reason}"),
            _ => self.status.to_owned(),
        };
        vec![
            self.id.to_string(),
            self.size.to_string(),
            self.first,
            self.second,
            self.moves.len().to_string(),
            state,
        ]
    }
}

pub(super) fn games(config: &Config, json: bool) -> Result<()> {
    let games: Vec<GameRow> =
        Store::open(&config.database)?.read().all_games()?.iter().map(GameRow::of).collect();
    if json {
        return print_json(&games);
    }
    print_table(&["GAME", "SIZE", "FIRST", "SECOND", "MOVES", "STATE"], games.into_iter().map(GameRow::cells))
}

pub(super) fn queue(config: &Config) -> Result<()> {
    let rows = Store::open(&config.database)?.read().troubles()?.into_iter().map(|mail| {
        let (recipient, cause) = (mail.recipient.unwrap_or_default(), mail.cause.unwrap_or_default());
        vec![
            format!("{} {}", mail.direction, mail.id),
            mail.state,
            clock::in_utc(mail.since),
            recipient,
            cause,
        ]
    });
    print_table(&["MAIL", "STATE", "SINCE", "TO", "CAUSE"], rows)
}

fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(stdout(), "{}", serde_json::to_string(value)?)?)
}

fn print_table(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Result<()> {
    let rows: Vec<Vec<String>> =
        [headings.iter().map(ToString::to_string).collect()].into_iter().chain(rows).collect();
    let widths: Vec<usize> =
        (0..headings.len()).map(|at| rows.iter().map(|row| row[at].len()).max().unwrap_or(0)).collect();
    let mut out = stdout().lock();
    for row in &rows {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}
