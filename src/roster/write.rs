//! Writing a members file that imports again.

use anyhow::Result;

use super::cells::as_text;
use crate::club::Member;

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
        writer.write_record(cells.iter().map(|cell| as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}

fn number(value: Option<impl ToString>) -> String {
    value.map(|it| it.to_string()).unwrap_or_default()
}
