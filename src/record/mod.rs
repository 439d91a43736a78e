//! Game records as other programs write and read them: SGF, Little Golem's dialect of it, HexWorld
//! links and text boards.

mod errors;
mod game_record;
mod hexworld;
mod parsing;
mod sgf;
mod sgf_syntax;
mod stored_game;
#[cfg(test)]
mod tests;
mod text_board;

pub use errors::BadRecord;
pub use game_record::{NotAGame, Record, RecordPosition, RecordStep, Victory};
pub use hexworld::{link, without_links};
pub use sgf_syntax::start_of_sgf;

pub const MAX_BYTES: usize = 1 << 20;

/// Reads a record in any of the formats, wherever in the text it starts.
pub fn read(bytes: &[u8]) -> Result<Record, BadRecord> {
    if bytes.len() > MAX_BYTES {
        return Err(BadRecord::OversizedRecord);
    }
    read_text(&decode(bytes)?)
}

/// Like [`read`], with every game of an SGF collection, and with no limit on its size.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Record>, BadRecord> {
    let text = decode(bytes)?;
    match start_of_sgf(&text) {
        Some(_) => sgf::read_collection(&text),
        None => Ok(vec![read_text(&text)?]),
    }
}

fn decode(bytes: &[u8]) -> Result<String, BadRecord> {
    let text = sgf_syntax::decode(bytes)?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn read_text(text: &str) -> Result<Record, BadRecord> {
    let found = sgf::read(text)
        .or_else(|| hexworld::read(text))
        .or_else(|| text_board::read(text));
    found.unwrap_or(Err(BadRecord::RecordInUnknownFormat))
}
