//! The list of members as a CSV file, in and out.

mod cells;
mod columns;
mod read;
#[cfg(test)]
mod tests;
mod vocabulary;

use anyhow::Result;

use crate::club::Member;

pub use read::{MAX_BYTES, read};

/// Writes the members as a CSV file that [`read`] can read again.
pub fn write(members: &[Member]) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["name", "address", "rank", "rating", "deviation", "state"])?;
    for member in members {
        let cells = [
            member.name.clone(),
            member.address.clone(),
            number(member.rank),
            number(member.rating),
            number(member.deviation),
            member.state.to_string(),
        ];
        writer.write_record(cells.iter().map(|cell| cells::as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}

fn number(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}
