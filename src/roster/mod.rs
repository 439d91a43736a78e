//! The list of members as a file: read from CSV or a workbook, and written as CSV.

mod cells;
mod columns;
mod delimited;
mod faults;
mod read;
mod table;
#[cfg(test)]
mod tests;
mod unpacked_size;
mod vocabulary;
mod workbook;

use anyhow::Result;

use crate::club::Member;
use crate::wording::Language;
use vocabulary::{WRITTEN_COLUMNS, heading_in, state_in};

pub use cells::number_in;
pub use faults::{BadSheet, excerpt};
pub use read::read;
pub use vocabulary::SheetVocabulary;

pub const MAX_BYTES: usize = 10 << 20;
const MAX_MEMBERS: usize = 20_000;

/// Writes the members as a CSV file in one language. [`read`] can read it again.
pub fn write(members: &[Member], language: &Language) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let headings = WRITTEN_COLUMNS.iter().map(|&it| heading_in(language, it));
    writer.write_record(headings.collect::<Result<Vec<_>>>()?)?;
    for member in members {
        let cells = [
            member.name.clone(),
            member.address.clone(),
            number(member.rank),
            number(member.rating),
            number(member.deviation),
            state_in(language, member.state)?,
        ];
        writer.write_record(cells.iter().map(|cell| cells::as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}

fn number(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}
