//! `hexpost export`, `hexpost show` and `hexpost print`.

use std::fs::File;
use std::io::{IsTerminal, Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;

use crate::club::{ColorScheme, GameId, Status, StoredGame};
use crate::config::Config;
use crate::draw::{self, Diagram, View};
use crate::hex::{Board, Color, Paper, Size};
use crate::mail::printable;
use crate::record::{self, Record};
use crate::store::Store;
use crate::wording::{Languages, MessageError};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Sgf,
    Hexworld,
    Png,
    Text,
}

#[derive(Args)]
pub struct ExportArgs {
    /// The game's number
    #[arg(required_unless_present = "all", conflicts_with = "all")]
    game: Option<GameId>,
    #[arg(long, value_enum, default_value = "sgf")]
    format: Format,
    /// Every game that has begun, as an SGF collection
    #[arg(long)]
    all: bool,
}

#[derive(Args)]
pub struct PrintArgs {
    /// The size of an empty board
    #[arg(default_value_t = 11, value_parser = value_parser!(u8).range(2..=26), group = "board")]
    size: u8,
    /// The position of this game instead
    #[arg(long, value_name = "NUMBER", group = "board")]
    game: Option<GameId>,
    /// Or that of a record: a path, `-` or a HexWorld link
    #[arg(long, value_name = "FILE", group = "board")]
    record: Option<PathBuf>,
    /// a4, letter or legal
    #[arg(long, default_value = "a4", value_parser = paper)]
    paper: Paper,
    /// Where to write the PDF [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn paper(name: &str) -> Result<Paper, &'static str> {
    Paper::named(name).ok_or("the papers are a4, letter and legal")
}

#[derive(Serialize)]
struct PositionJson {
    size: usize,
    black: Vec<String>,
    white: Vec<String>,
    /// `None` once the game is decided.
    to_move: Option<String>,
    winner: Option<String>,
}

pub fn export(config: &Config, options: &ExportArgs) -> Result<()> {
    let Some(id) = options.game else {
        ensure!(
            options.format == Format::Sgf,
            "only SGF holds many games; leave out --format, or name one game"
        );
        let mut out = std::io::BufWriter::new(stdout().lock());
        Store::open(&config.database)?
            .read()
            .for_each_game(|stored| match stored.status {
                Status::Invited => Ok(()),
                Status::Void if stored.game.moves().is_empty() => Ok(()),
                _ => Ok(writeln!(out, "{}", stored.sgf())?),
            })?;
        return Ok(out.flush()?);
    };
    let stored = stored_game(config, id)?;
    let text = match options.format {
        Format::Sgf => stored.sgf(),
        Format::Hexworld => record::link(&stored.game),
        Format::Png => {
            let english = config.settings.languages.english();
            return write_binary(
                &Diagram::of(&stored.game).png(View::SLANTED, english)?,
                None,
            );
        }
        Format::Text => position_text(&stored.record()),
    };
    Ok(writeln!(stdout(), "{text}")?)
}

pub fn show(source: &Path, json: bool) -> Result<()> {
    let record = read_record(source)?;
    if !json {
        return Ok(writeln!(stdout(), "{}", position_text(&record))?);
    }
    let end = record.end();
    let name = |color: Color| color.to_string().to_lowercase();
    let [black, white] = [Color::Black, Color::White].map(|it| {
        end.board
            .stones_of(it)
            .map(|cell| cell.to_string())
            .collect()
    });
    let shown = PositionJson {
        size: end.board.size().side(),
        black,
        white,
        to_move: record.winner().is_none().then(|| name(end.to_move)),
        winner: record.winner().map(name),
    };
    Ok(writeln!(stdout(), "{}", serde_json::to_string(&shown)?)?)
}

/// Writes a board as a PDF. The config is only loaded if the board is from a stored game.
pub fn print(config: impl FnOnce() -> Result<Config>, options: &PrintArgs) -> Result<()> {
    let board = match (options.game, &options.record) {
        (Some(id), _) => stored_game(&config()?, id)?.game.board().clone(),
        (_, Some(source)) => read_record(source)?.up_to_cursor().end().board.clone(),
        _ => Board::new(Size::new(options.size.into())?),
    };
    write_binary(
        &draw::printable_board(
            &board,
            options.paper,
            ColorScheme::default(),
            Languages::default().english(),
        )?,
        options.output.as_deref(),
    )
}

fn stored_game(config: &Config, id: GameId) -> Result<StoredGame> {
    let found = Store::open(&config.database)?.read().find_game(id)?;
    found.with_context(|| format!("there is no game {id}; `hexpost games` lists them"))
}

/// Reads a file, standard input or a HexWorld link. It stops at one byte more than `most`, so that
/// the caller can tell that there are too many.
pub fn read_limited(source: &Path, most: usize) -> Result<Vec<u8>> {
    let name = source.to_string_lossy();
    let is_link = !source.exists() && (name.contains("hexworld.org") || name.starts_with('#'));
    let input: Box<dyn Read> = match &*name {
        "-" => Box::new(stdin()),
        _ if is_link => Box::new(name.as_bytes()),
        _ => Box::new(File::open(source)?),
    };
    let mut bytes = Vec::new();
    input.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_record(source: &Path) -> Result<Record> {
    let name = source.to_string_lossy();
    let read = || {
        let bytes = read_limited(source, record::MAX_BYTES)?;
        Ok::<_, anyhow::Error>(record::read(&bytes).map_err(MessageError::new)?)
    };
    read().with_context(|| {
        format!(
            "cannot read {}",
            if name == "-" { "standard input" } else { &name }
        )
    })
}

/// The last position, who plays, and who is to move or has won.
fn position_text(record: &Record) -> String {
    let mut lines = vec![Diagram::at(record.end()).to_string(), String::new()];
    for (color, name) in [Color::Black, Color::White].into_iter().zip(&record.names) {
        if let Some(name) = name {
            lines.push(format!("{color} ({}): {}", color.symbol(), printable(name)));
        }
    }
    lines.push(match record.winner() {
        Some(winner) => format!("{winner} has won."),
        None => format!("{} is to move.", record.end().to_move),
    });
    lines.join("\n")
}

fn write_binary(bytes: &[u8], path: Option<&Path>) -> Result<()> {
    match path {
        Some(path) => {
            std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
        }
        None if stdout().is_terminal() => {
            bail!("the output is not text; send it to a file with `> FILE`")
        }
        None => Ok(stdout().write_all(bytes).and_then(|()| stdout().flush())?),
    }
}
