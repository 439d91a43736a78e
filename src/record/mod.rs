//! Game records as other programs write and read them: SGF, Little Golem's dialect of it, HexWorld
//! links and text boards.

mod annotated;
mod collection;
mod errors;
mod game_record;
mod hexworld;
mod line;
mod parsing;
mod sgf;
mod sgf_syntax;
mod stored_game;
#[cfg(test)]
mod tests;
mod text_board;

use encoding_rs::UTF_8;

pub use annotated::AnnotatedRecord;
pub use collection::{Collection, MAX_COLLECTION_BYTES};
pub use errors::BadRecord;
pub use game_record::{Record, RecordDate, RecordPosition, RecordStep, Victory};
pub use hexworld::{link, without_links};
pub use sgf::sgf_file;
pub use sgf_syntax::start_of_sgf;

pub const MAX_BYTES: usize = 1 << 20;

/// Reads a record in any of the formats, wherever in the text it starts.
pub fn read(bytes: &[u8]) -> Result<Record, BadRecord> {
    if bytes.len() > MAX_BYTES {
        return Err(BadRecord::OversizedRecord);
    }
    let (text, garbling) = sgf_syntax::decode(bytes, UTF_8)?;
    // A garbled name or comment does no harm to a position. But if the record cannot be read, a
    // garbled bracket is the likely cause.
    read_text(&text).map_err(|error| match error {
        BadRecord::RecordFaultInSgf { .. } => garbling.unwrap_or(error),
        _ => error,
    })
}

fn read_text(text: &str) -> Result<Record, BadRecord> {
    let found = sgf::read(text)
        .or_else(|| hexworld::read(text))
        .or_else(|| text_board::read(text));
    found.unwrap_or(Err(BadRecord::RecordInUnknownFormat))
}
