//! `hexpost import`, which brings in an existing club's members and past games.

use std::io::{Write, stderr, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Subcommand};

use super::admin::author;
use super::init::OPEN_TO_ANYONE;
use super::records::read_limited;
use crate::command::{self, GameImportOptions, ImportOptions};
use crate::config::Config;
use crate::mail::{FileKind, NamedFile, printable};
use crate::referee::{self, Import, Membership};
use crate::store::Store;
use crate::wording::Message;
use crate::{clock, record, roster};

#[derive(Args)]
pub struct ImportArgs {
    #[command(subcommand)]
    command: ImportCommand,
    /// Say what would happen, and change nothing
    #[arg(long, global = true)]
    dry_run: bool,
    /// That of a file that does not name its own, such as windows-1252 [default: utf-8]
    #[arg(long, global = true, value_name = "NAME", value_parser = command::encoding)]
    encoding: Option<String>,
}

#[derive(Subcommand)]
enum ImportCommand {
    /// Add or correct the members in a spreadsheet, with their ranks and ratings
    Members {
        /// CSV, .xlsx, .xls or .ods, with an address column, and perhaps name, rank and rating
        file: PathBuf,
        /// The sheet to read, if several list members
        #[arg(long, value_name = "NAME")]
        sheet: Option<String>,
    },
    /// Add finished games as history, without changing ratings
    Games {
        /// SGF with one game or many, Little Golem files or HexWorld links
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        options: GameImportOptions,
    },
}

pub fn import(mut config: Config, arguments: ImportArgs) -> Result<()> {
    config.read_signing_key()?;
    let mut options = ImportOptions {
        encoding: arguments.encoding,
        ..ImportOptions::default()
    };
    let files = match arguments.command {
        ImportCommand::Members { file, sheet } => {
            options.sheet = sheet;
            vec![read(&file, FileKind::Spreadsheet)?]
        }
        ImportCommand::Games {
            files,
            options: games,
        } => {
            options.games = games;
            let files = files.iter().map(|file| read(file, FileKind::GameRecord));
            files.collect::<Result<_>>()?
        }
    };
    let import = Import {
        files: &files,
        options: &options,
    };
    let (settings, is_dry_run) = (&config.settings, arguments.dry_run);
    let store = &mut Store::open(&config.database)?;
    let report = referee::import(settings, store, import, is_dry_run, &author(), clock::now())?;

    let english = settings.languages.english();
    let words = |message: &Message| anyhow::Ok(printable(&english.words(message)?));
    if report.is_refused() {
        let lines = report
            .remarks
            .iter()
            .map(words)
            .collect::<Result<Vec<_>>>()?;
        // A single fault shares a line with the heading, as any other error does.
        ensure!(lines.len() > 2, lines.join(" "));
        writeln!(stderr(), "{}", lines.join("\n"))?;
        bail!("nothing was imported");
    }
    let mut out = stdout().lock();
    for (name, change) in &report.changes {
        writeln!(out, "{name}: {}", words(change)?)?;
    }
    for line in report.remarks.iter().chain(&report.totals) {
        writeln!(out, "{}", words(line)?)?;
    }
    if settings.club.membership == Membership::Open {
        writeln!(out, "{OPEN_TO_ANYONE}")?;
    }
    if is_dry_run {
        writeln!(out, "this was a dry run, so nothing has changed")?;
    }
    Ok(())
}

fn read(path: &Path, kind: FileKind) -> Result<NamedFile> {
    let most = match kind {
        FileKind::Spreadsheet => roster::MAX_BYTES,
        FileKind::GameRecord => record::MAX_COLLECTION_BYTES,
    };
    let name = path.display().to_string();
    let bytes = read_limited(path, most).with_context(|| format!("cannot read {name}"))?;
    Ok(NamedFile { name, kind, bytes })
}
