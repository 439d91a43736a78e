//! A letter that is stored without its boards, while it waits for the bot's move, for a digest or
//! for its turn to be drawn. It is worded only when it is sent.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::letter::{Block, Letter};
use crate::wording::{Languages, Message, StoredMessage};

/// The names of its fields, and of the blocks, are stored.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct StoredLetter {
    blocks: Vec<Block>,
    consequences: Vec<Message>,
    asides: Vec<Block>,
}

impl StoredLetter {
    /// Adds a letter that has no boards or files.
    pub fn append(&mut self, mut letter: Letter, languages: &Languages) -> Result<()> {
        let blocks = letter.blocks.iter_mut().chain(&mut letter.asides);
        let messages = blocks.flat_map(Block::messages_mut);
        for message in messages.chain(&mut letter.consequences) {
            *message = StoredMessage::new(message.clone(), languages)?.into();
        }
        self.blocks.extend(letter.blocks);
        self.consequences.extend(letter.consequences);
        self.asides.extend(letter.asides);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty() && self.consequences.is_empty() && self.asides.is_empty()
    }

    /// Reads the lines of English that a database from before format 17 has.
    pub fn from_lines(lines: &str) -> StoredLetter {
        /// This starts a paragraph that belongs after the game's news.
        const ASIDE: &str = "+ ";
        /// This starts a line of chat, which belongs to the paragraph before it.
        const CHAT: &str = "| ";
        /// This starts a second wording of the paragraph before it.
        const BESIDE_PICTURE: &str = "= ";

        let mut letter = StoredLetter::default();
        let mut is_aside = false;
        for line in lines.lines().filter(|it| !it.starts_with(BESIDE_PICTURE)) {
            let chat = line.strip_prefix(CHAT);
            is_aside = line.starts_with(ASIDE) || (is_aside && chat.is_some());
            let blocks = if is_aside {
                &mut letter.asides
            } else {
                &mut letter.blocks
            };
            match (chat, blocks.last_mut()) {
                (Some(more), Some(Block::Chat(text))) => text.extend(["\n", more]),
                (Some(text), _) => blocks.push(Block::Chat(text.to_owned())),
                (None, _) => {
                    let text = line.strip_prefix(ASIDE).unwrap_or(line);
                    blocks.push(Block::Paragraph(Message::verbatim(text)));
                }
            }
        }
        letter
    }
}

impl Letter {
    /// Whether [`Letter::into_words`] would keep all of it.
    pub fn is_only_words(&self) -> bool {
        !self.has_files() && self.blocks.iter().chain(&self.asides).all(is_words)
    }

    /// Its paragraphs and its chat, which are what is still true when the game's next board is sent.
    pub fn into_words(self) -> Letter {
        let consequences = self.consequences.into_iter().map(Block::Paragraph);
        Letter {
            blocks: self.blocks.into_iter().filter(is_words).collect(),
            asides: consequences.chain(self.asides).filter(is_words).collect(),
            ..Letter::default()
        }
    }

    /// Puts a stored letter before this one's own words.
    pub fn begin_with(&mut self, earlier: StoredLetter) {
        self.blocks.splice(0..0, earlier.blocks);
        self.consequences.splice(0..0, earlier.consequences);
        self.asides.splice(0..0, earlier.asides);
    }
}

fn is_words(block: &Block) -> bool {
    matches!(block, Block::Paragraph(_) | Block::Chat(_))
}

impl Block {
    fn messages_mut(&mut self) -> Vec<&mut Message> {
        match self {
            Block::Paragraph(text) | Block::Headline(text) | Block::Link(text, _) => vec![text],
            Block::Details(lines) => lines.iter_mut().collect(),
            Block::Table(rows) => rows.iter_mut().flat_map(|(a, b)| [a, b]).collect(),
            Block::Buttons(buttons) => buttons.iter_mut().flat_map(|it| it.texts_mut()).collect(),
            Block::Board(_) | Block::OwnBoard(_) | Block::Chart(_) | Block::Chat(_) => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_of_an_older_database_keep_their_places() {
        let lines = "You play Black (V).\n= You play Black.\n+ ann says:\n| Hello\n| again";
        let json = serde_json::to_string(&StoredLetter::from_lines(lines)).unwrap();
        let expected = concat!(
            r#"{"blocks":[{"Paragraph":"You play Black (V)."}],"consequences":[],"#,
            r#""asides":[{"Paragraph":"ann says:"},{"Chat":"Hello\nagain"}]}"#
        );
        assert_eq!(json, expected);
    }
}
