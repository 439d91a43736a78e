//! Game records as other programs write and read them: SGF, Little Golem's dialect of it, HexWorld
//! links and text boards.

mod hexworld;
mod line_of_play;
mod moment;
mod parsing;
mod sgf;
#[cfg(test)]
mod tests;
mod text_board;

pub use hexworld::{link, without_links};
pub use line_of_play::{Record, Victory};
pub use moment::{Moment, Step};
pub use parsing::BadRecord;
pub use sgf::start_of_sgf;

pub const MAX_BYTES: usize = 1 << 20;

/// Reads any of the formats, wherever in the text the record starts.
pub fn read(bytes: &[u8]) -> Result<Record, BadRecord> {
    if bytes.len() > MAX_BYTES {
        return Err(BadRecord::TooLarge);
    }
    let text = sgf::decode(bytes)?
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let found = sgf::read(&text)
        .or_else(|| hexworld::read(&text))
        .or_else(|| text_board::read(&text));
    found.unwrap_or(Err(BadRecord::UnknownFormat))
}
