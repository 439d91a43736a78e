//! `hexpost games` and `hexpost ladder`.

use std::io::{Write, stdout};

use anyhow::Result;
use serde::Serialize;

use crate::config::Config;
use crate::render;
use crate::store::{GameSummary, Rung, RungSummary, Store};

pub(super) fn games(config: &Config, json: bool) -> Result<()> {
    let games: Vec<GameSummary> = Store::open(&config.database)?
        .read()
        .all_games()?
        .iter()
        .map(GameSummary::of)
        .collect();
    if json {
        return print_json(&games);
    }
    let rows = games.into_iter().map(|game| {
        let state = game.state();
        vec![
            game.id.to_string(),
            game.size.to_string(),
            game.first,
            game.second,
            game.moves.len().to_string(),
            state,
        ]
    });
    print_table(&["GAME", "SIZE", "FIRST", "SECOND", "MOVES", "STATE"], rows)
}

pub(super) fn ladder(config: &Config, json: bool) -> Result<()> {
    let rungs = Store::open(&config.database)?.read().ladder()?.into_iter();
    if json {
        return print_json(&rungs.map(|rung| RungSummary::of(&rung)).collect::<Vec<_>>());
    }
    let rows = rungs.map(|Rung { rung, player, .. }| {
        let rating = render::rating(player.rating, config.referee.ladder.provisional_deviation);
        vec![
            rung.to_string(),
            player.name,
            rating,
            player.rated_games.to_string(),
        ]
    });
    print_table(&["RANK", "NAME", "RATING", "GAMES"], rows)
}

fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(stdout(), "{}", serde_json::to_string(value)?)?)
}

pub(super) fn print_table(
    headings: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<()> {
    let rows: Vec<Vec<String>> = [headings.iter().map(ToString::to_string).collect()]
        .into_iter()
        .chain(rows)
        .collect();
    let widths: Vec<usize> = (0..headings.len())
        .map(|at| rows.iter().map(|row| row[at].len()).max().unwrap_or(0))
        .collect();
    let mut out = stdout().lock();
    for row in &rows {
        let cells: Vec<String> = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell:width$}"))
            .collect();
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}
