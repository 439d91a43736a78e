//! The commands that show the state of the club: `games`, `ladder`, `members`, `events` and `site`.

use std::io::{self, BufWriter, Write, stdout};
use std::path::Path;

use anyhow::{Result, bail};
use serde::ser::{Serialize, SerializeSeq, Serializer};

use crate::club::{GameSummary, Rung, RungSummary};
use crate::config::Config;
use crate::event::EventSummary;
use crate::ladder::LadderName;
use crate::store::Store;
use crate::wording::Languages;
use crate::{letters, roster, web};

pub fn games(config: &Config, json: bool) -> Result<()> {
    let store = Store::open(&config.database)?;
    if json {
        let mut out = serde_json::Serializer::new(BufWriter::new(stdout()));
        let mut array = out.serialize_seq(None)?;
        let add = |stored| {
            Ok(array
                .serialize_element(&GameSummary::of(&stored))
                .map_err(io::Error::from)?)
        };
        store.read().for_each_game(add)?;
        array.end().map_err(io::Error::from)?;
        let mut out = out.into_inner();
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    let mut rows = Vec::new();
    store.read().for_each_game(|stored| {
        let game = GameSummary::of(&stored);
        let state = game.state();
        rows.push(vec![
            game.id.to_string(),
            game.size.to_string(),
            game.first,
            game.second,
            game.moves.len().to_string(),
            state,
        ]);
        Ok(())
    })?;
    print_table(
        &["GAME", "SIZE", "FIRST", "SECOND", "MOVES", "STATE"],
        rows.into_iter(),
    )
}

pub fn ladder(config: &Config, name: Option<&str>, json: bool) -> Result<()> {
    let name = name.map_or(LadderName::main().to_string(), str::to_owned);
    let Some(ladder) = config.settings.ladder_named(&name) else {
        let names = config
            .settings
            .ladders()
            .map(|ladder| ladder.name.to_string());
        bail!(
            "there is no ladder {name:?}; name one of: {}",
            Vec::from_iter(names).join(", ")
        );
    };
    let rungs = Store::open(&config.database)?
        .read()
        .ladder(ladder.name)?
        .into_iter();
    if json {
        return print_json(&rungs.map(|rung| RungSummary::of(&rung)).collect::<Vec<_>>());
    }
    let rows = rungs.map(|Rung { rung, player, .. }| {
        let rating = letters::rating(player.rating, ladder.rules.provisional_deviation);
        vec![
            rung.to_string(),
            player.name,
            rating,
            player.rated_games.to_string(),
        ]
    });
    print_table(&["RANK", "NAME", "RATING", "GAMES"], rows)
}

pub fn members(config: &Config, json: bool, csv: bool) -> Result<()> {
    let members = Store::open(&config.database)?.read().members()?;
    if json {
        return print_json(&members);
    }
    if csv {
        let file = roster::write(&members, Languages::default().english())?;
        return Ok(stdout().write_all(&file)?);
    }
    let rows = members.into_iter().map(|member| {
        vec![
            member.name,
            member.address,
            member.state.to_string(),
            member.rank.map(|it| it.to_string()).unwrap_or_default(),
            member
                .rating
                .map(|it| format!("{it:.0}"))
                .unwrap_or_default(),
        ]
    });
    print_table(&["NAME", "ADDRESS", "STATE", "RANK", "RATING"], rows)
}

pub fn events(config: &Config, json: bool) -> Result<()> {
    let store = Store::open(&config.database)?;
    let db = store.read();
    let mut events = Vec::new();
    for event in db.events()? {
        let season = db.latest_season(&event)?;
        events.push(EventSummary::of(&event, &season, &db.entries(event.id)?));
    }
    if json {
        return print_json(&events);
    }
    let rows = events.into_iter().map(|event| {
        let leader = event.standings.first().filter(|it| it.points > 0);
        vec![
            event.name.clone(),
            event.format.to_owned(),
            event.status.to_owned(),
            event.round.to_string(),
            event.entries.len().max(event.standings.len()).to_string(),
            event.starts.clone().unwrap_or_default(),
            leader.map(|it| it.name.clone()).unwrap_or_default(),
        ]
    });
    let headings = [
        "EVENT", "FORMAT", "STATUS", "ROUND", "PLAYERS", "STARTS", "LEADER",
    ];
    print_table(&headings, rows)
}

pub fn site(config: &Config, folder: &Path) -> Result<()> {
    let tally = web::write_site(config, folder)?;
    Ok(writeln!(
        stdout(),
        "{} files, starting with {}: {} written, {} removed",
        tally.files,
        folder.join("index.html").display(),
        tally.written,
        tally.removed
    )?)
}

fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(stdout(), "{}", serde_json::to_string(value)?)?)
}

pub fn print_table(headings: &[&str], body: impl Iterator<Item = Vec<String>>) -> Result<()> {
    let mut rows = vec![Vec::from_iter(headings.iter().map(ToString::to_string))];
    rows.extend(body);
    let widest = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..headings.len()).map(widest).collect();
    let mut out = stdout().lock();
    for row in &rows {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(&widths) {
            line += &format!("{cell:width$}  ");
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
