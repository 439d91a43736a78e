//! Importing a club's members and past games from files, for the command line and for mail.

mod games;
mod members;
mod names;
mod ranks;
mod rows;

use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8};

use super::audit::audit;
use crate::command::ImportOptions;
use crate::mail::{FileKind, NamedFile, printable};
use crate::referee::refusal::{CommandResult, Effect};
use crate::referee::tx::Tx;
use crate::roster::excerpt;
use crate::wording::{Message, messages};

messages! {
    ImportOneSpreadsheet,
    ImportRefused { file: String },
    pub ImportMoreLines { count: usize },
}

/// The most remarks or faults that a report spells out.
const MOST_LINES: usize = 100;

#[derive(Clone, Copy)]
pub struct Import<'a> {
    pub files: &'a [NamedFile],
    pub options: &'a ImportOptions,
}

/// What an import has done, or why it has done nothing.
#[derive(Debug, Default)]
pub struct ImportReport {
    /// Each member who is new or has changed, by name, and how.
    pub changes: Vec<(String, Message)>,
    /// The ways in which the result differs from the files, or else their faults.
    pub remarks: Vec<Message>,
    /// The totals, for the members and for the games. There are none if the import was refused.
    pub totals: Vec<Message>,
    pub has_changed: bool,
    /// The spreadsheet was refused because it is in another encoding.
    pub needs_encoding: bool,
}

impl ImportReport {
    pub fn is_refused(&self) -> bool {
        self.totals.is_empty()
    }

    fn refusal(remarks: Vec<Message>) -> ImportReport {
        ImportReport {
            remarks,
            ..ImportReport::default()
        }
    }

    /// The refusal of a spreadsheet, for these faults.
    fn refusal_of(file: &NamedFile, faults: impl IntoIterator<Item = Message>) -> ImportReport {
        let mut lines = Lines::default();
        lines.push(ImportRefused {
            file: name_of(file),
        });
        faults.into_iter().for_each(|fault| lines.push(fault));
        ImportReport::refusal(lines.into_messages())
    }
}

/// Imports the members first, so that the games can name them.
pub fn import(tx: &mut Tx, author: &str, import: Import) -> CommandResult<Effect> {
    let Import { files, options } = import;
    let encoding = match &options.encoding {
        Some(name) => Encoding::for_label(name.as_bytes()).context("an unknown encoding")?,
        None => UTF_8,
    };
    let (sheets, records): (Vec<_>, Vec<_>) = files
        .iter()
        .partition(|it| it.kind == FileKind::Spreadsheet);
    let mut report = match sheets[..] {
        [] => ImportReport::default(),
        [sheet] => members::import(tx, sheet, encoding, options.sheet.as_deref())?,
        _ => ImportReport::refusal(vec![ImportOneSpreadsheet.into()]),
    };
    log(tx, author, &report)?;
    if !records.is_empty() && (sheets.is_empty() || !report.is_refused()) {
        let games = games::import(tx, &records, encoding, &options.games)?;
        log(tx, author, &games)?;
        report.remarks.extend(games.remarks);
        report.totals.extend(games.totals);
        report.has_changed |= games.has_changed;
    }
    Ok(Effect::Imported(report))
}

fn log(tx: &Tx, author: &str, report: &ImportReport) -> Result<()> {
    for total in report.totals.iter().filter(|_| report.has_changed) {
        audit(tx, author, total, None)?;
    }
    Ok(())
}

/// A file's name, without the folders that a long path would fill a line with.
fn name_of(file: &NamedFile) -> String {
    let name = file.name.rsplit('/').next().unwrap_or_default();
    excerpt(&printable(name))
}

/// Lines of a report. Beyond [`MOST_LINES`] they are only counted.
#[derive(Default)]
struct Lines {
    kept: Vec<Message>,
    count: usize,
}

impl Lines {
    fn push(&mut self, line: impl Into<Message>) {
        self.count += 1;
        if self.count <= MOST_LINES {
            self.kept.push(line.into());
        }
    }

    fn into_messages(mut self) -> Vec<Message> {
        let count = self.count - self.kept.len();
        self.kept
            .extend((count > 0).then(|| ImportMoreLines { count }.into()));
        self.kept
    }
}
