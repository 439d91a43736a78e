//! `hexpost import`, which brings in an existing club's members and past games.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chrono::{NaiveDate, NaiveTime};
use clap::{Args, Subcommand};
use encoding_rs::Encoding;

use super::admin::author;
use super::init::OPEN_TO_ANYONE;
use super::listing::print_table;
use super::records::read_limited;
use crate::club::RosterRow;
use crate::config::Config;
use crate::hex::{Color, Seat};
use crate::mail::printable;
use crate::record::{self, NotAGame, Record};
use crate::referee::{self, Import, Membership, PastGame};
use crate::store::Store;
use crate::wording::MessageError;
use crate::{clock, roster};

const MAX_GAME_FILE_BYTES: usize = 20 << 20;

#[derive(Args)]
pub struct ImportArgs {
    #[command(subcommand)]
    command: ImportCommand,
    /// Say what would happen, and change nothing
    #[arg(long, global = true)]
    dry_run: bool,
}

#[derive(Subcommand)]
enum ImportCommand {
    /// Add the members in a spreadsheet, with their ranks and ratings, and welcome each
    Members {
        /// CSV with an address column, and perhaps name, rank and rating
        file: PathBuf,
        /// That of the file, such as windows-1252
        #[arg(long, default_value = "utf-8", value_parser = encoding)]
        encoding: &'static Encoding,
    },
    /// Add finished games as history, without changing ratings
    Games(GamesArgs),
}

#[derive(Args)]
struct GamesArgs {
    /// SGF with one game or many, Little Golem files or HexWorld links
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Who had Black, whatever the files say
    #[arg(long, value_name = "PLAYER")]
    black: Option<String>,
    /// Who had White
    #[arg(long, value_name = "PLAYER")]
    white: Option<String>,
    /// Keep a name that is no player's, as a guest's
    #[arg(long)]
    guests: bool,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label(label.as_bytes()).ok_or("it is no encoding that I know")
}

pub fn import(mut config: Config, ImportArgs { command, dry_run }: ImportArgs) -> Result<()> {
    config.read_signing_key()?;
    let run = |import| {
        let store = &mut Store::open(&config.database)?;
        let settings = &config.settings;
        referee::import(settings, store, import, dry_run, &author(), clock::now())
    };
    let members;
    let mut games = Vec::new();
    let mut lines = Vec::new();
    let report = match &command {
        ImportCommand::Members { file, encoding } => {
            let read = || {
                let bytes = read_limited(file, roster::MAX_BYTES)?;
                roster::read(&bytes, encoding, &config.settings.languages)
            };
            let roster = read().with_context(|| cannot_import(file))?;
            lines = roster.remarks;
            members = roster.members;
            if dry_run {
                print_as_read(&members)?;
            }
            run(Import::Members(&members)).with_context(|| cannot_import(file))?
        }
        ImportCommand::Games(options) => {
            for file in &options.files {
                let read = games_in(file, options, &mut lines);
                games.extend(read.with_context(|| cannot_import(file))?);
            }
            games.sort_by_key(|game| game.played_at);
            run(Import::Games {
                games: &games,
                with_guests: options.guests,
            })?
        }
    };
    lines.extend(report.lines().map(str::to_owned));
    if config.settings.club.membership == Membership::Open {
        lines.push(OPEN_TO_ANYONE.to_owned());
    }
    if dry_run {
        lines.push("this was a dry run, so nothing has changed".to_owned());
    }
    for line in lines {
        writeln!(stdout(), "{}", printable(&line))?;
    }
    Ok(())
}

fn print_as_read(members: &[RosterRow]) -> Result<()> {
    let rows = members.iter().map(|member| {
        vec![
            member.row.to_string(),
            member.name.clone().unwrap_or_default(),
            member.address.to_string(),
            member.rank.map(|it| it.to_string()).unwrap_or_default(),
            member
                .rating
                .map(|it| it.value.to_string())
                .unwrap_or_default(),
        ]
    });
    print_table(&["ROW", "NAME", "ADDRESS", "RANK", "RATING"], rows)
}

fn cannot_import(file: &Path) -> String {
    format!("cannot import {}", file.display())
}

/// Reads the games in a file. A collection may have games without a result, as `export --all`
/// writes. Those are left out, with a line in `remarks`.
fn games_in(file: &Path, options: &GamesArgs, remarks: &mut Vec<String>) -> Result<Vec<PastGame>> {
    let bytes = read_limited(file, MAX_GAME_FILE_BYTES)?;
    ensure!(
        bytes.len() <= MAX_GAME_FILE_BYTES,
        "it is larger than {} MB; split it",
        MAX_GAME_FILE_BYTES >> 20
    );
    let records = record::read_all(&bytes).map_err(MessageError::new)?;
    if let [only] = &records[..] {
        return Ok(vec![past_game(only, file.display().to_string(), options)?]);
    }
    let mut games = Vec::new();
    for (record, number) in records.iter().zip(1..) {
        let source = format!("game {number} of {}", file.display());
        match past_game(record, source.clone(), options) {
            Err(error) if error.downcast_ref() == Some(&NotAGame::Unfinished) => {
                remarks.push(format!("{source} has no winner, and is left out"));
            }
            game => games.push(game.with_context(|| format!("in game {number}"))?),
        }
    }
    Ok(games)
}

fn past_game(record: &Record, source: String, options: &GamesArgs) -> Result<PastGame> {
    let game = record.finished_game()?;
    let name = |seat| {
        let (given, flag, at) = match game.color_of(seat) {
            Color::Black => (&options.black, "--black", 0),
            Color::White => (&options.white, "--white", 1),
        };
        let name = given.as_ref().or(record.names[at].as_ref());
        let name = name
            .map(|it| it.trim().to_owned())
            .filter(|it| !it.is_empty());
        name.with_context(|| format!("it does not say who played; add `{flag} PLAYER`"))
    };
    let midnight = |day: NaiveDate| day.and_time(NaiveTime::MIN).and_utc().timestamp();
    Ok(PastGame {
        names: [name(Seat::First)?, name(Seat::Second)?],
        played_at: record.date.map(|day| midnight(day) + 12 * clock::HOUR),
        source,
        game,
    })
}
