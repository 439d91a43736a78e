//! A file with any number of game records. They are read one at a time, because a record in memory
//! is many times the size of its text.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::sgf_syntax::{self, start_of_next_game, start_of_sgf};
use super::{BadRecord, MAX_BYTES, Record, read_text, sgf};

pub const MAX_COLLECTION_BYTES: usize = 20 << 20;
const MAX_RECORDS: usize = 200_000;
/// Each broken record costs a pass over the text before it, to count its lines.
const MAX_BROKEN_RECORDS: usize = 1_000;

pub struct Collection<'a> {
    text: Cow<'a, str>,
    is_little_golem: bool,
    /// The offset of each game of SGF. A link or a text board has none, and is one record.
    starts: Vec<usize>,
}

impl<'a> Collection<'a> {
    /// Finds the records in a file. `encoding` is for a file that does not name its own.
    pub fn of(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Self, BadRecord> {
        if bytes.len() > MAX_COLLECTION_BYTES {
            let megabytes = MAX_COLLECTION_BYTES >> 20;
            return Err(BadRecord::CollectionTooLarge { megabytes });
        }
        let (text, garbling) = sgf_syntax::decode(bytes, encoding)?;
        let mut collection = Collection {
            is_little_golem: sgf_syntax::is_little_golem(&text),
            text,
            starts: Vec::new(),
        };
        collection.find_games()?;
        match garbling {
            Some(garbling) if !collection.starts.is_empty() => Err(garbling),
            _ => Ok(collection),
        }
    }

    fn find_games(&mut self) -> Result<(), BadRecord> {
        let mut broken = 0;
        let mut next = start_of_sgf(&self.text);
        while let Some(start) = next {
            self.starts.push(start);
            let text = self.up_to_limit(start);
            let end = match sgf::read_game(text, start, self.is_little_golem) {
                Ok((_, end)) => Some(end),
                Err(_) => {
                    broken += 1;
                    let brackets = sgf_syntax::main_line(text, start, self.is_little_golem);
                    brackets.ok().map(|(_, end)| end)
                }
            };
            // A game that is not closed takes in those after it, so they are looked for inside it.
            next = match end {
                Some(end) => start_of_sgf(&self.text[end..]).map(|at| end + at),
                None => start_of_next_game(&self.text[start + 1..]).map(|at| start + 1 + at),
            };
            if self.starts.len() > MAX_RECORDS {
                return Err(BadRecord::CollectionTooLong { limit: MAX_RECORDS });
            } else if broken > MAX_BROKEN_RECORDS {
                let limit = MAX_BROKEN_RECORDS;
                return Err(BadRecord::CollectionTooBroken { limit });
            }
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.starts.len().max(1)
    }

    /// Reads a record, counting from 0.
    pub fn record(&self, index: usize) -> Result<Record, BadRecord> {
        let Some(&start) = self.starts.get(index) else {
            return match self.text.len() > MAX_BYTES {
                true => Err(BadRecord::RecordInUnknownFormat),
                false => read_text(&self.text),
            };
        };
        let game = sgf::read_game(self.up_to_limit(start), start, self.is_little_golem);
        game.map(|(record, _)| record)
    }

    /// The text, as far as a game that starts here may reach.
    fn up_to_limit(&self, start: usize) -> &str {
        &self.text[..self.text.floor_char_boundary(start + MAX_BYTES)]
    }
}
