//! A letter's words as lines to store, while they wait for the bot's move or for a digest.

use anyhow::Result;

use super::letter::{Block, Letter};
use crate::wording::{Language, Message};

/// Starts a paragraph that belongs after the game's news.
const ASIDE: &str = "+ ";
/// Starts a line of chat, which follows the paragraph before it.
const CHAT: &str = "| ";

impl Letter {
    /// Whether [`Letter::into_lines`] would keep all of it.
    pub fn is_only_words(&self) -> bool {
        let is_words = |block: &Block| matches!(block, Block::Paragraph(_) | Block::Chat(_));
        self.attachments.is_empty() && self.blocks.iter().chain(&self.asides).all(is_words)
    }

    pub fn into_lines(self, language: &Language) -> Result<Vec<String>> {
        let consequences = self.consequences.into_iter().map(Block::Paragraph);
        let asides = consequences.chain(self.asides).map(|block| (ASIDE, block));
        let mut lines = Vec::new();
        for (start, block) in self.blocks.into_iter().map(|it| ("", it)).chain(asides) {
            match block {
                Block::Paragraph(text) => lines.push(format!("{start}{}", language.words(&text)?)),
                Block::Chat(text) => lines.extend(text.lines().map(|it| format!("{CHAT}{it}"))),
                _ => {}
            }
        }
        Ok(lines)
    }

    /// Puts the lines of earlier letters before this one's own words.
    pub fn begin_with(&mut self, lines: Vec<String>) {
        let mut earlier = Letter::default();
        let mut is_aside = false;
        for line in lines {
            let chat = line.strip_prefix(CHAT);
            is_aside = line.starts_with(ASIDE) || (is_aside && chat.is_some());
            let blocks = if is_aside {
                &mut earlier.asides
            } else {
                &mut earlier.blocks
            };
            match (chat, blocks.last_mut()) {
                (Some(more), Some(Block::Chat(text))) => text.extend(["\n", more]),
                (Some(text), _) => blocks.push(Block::Chat(text.to_owned())),
                (None, _) => {
                    let text = line.strip_prefix(ASIDE).unwrap_or(&line);
                    blocks.push(Block::Paragraph(Message::verbatim(text)));
                }
            }
        }
        self.blocks.splice(0..0, earlier.blocks);
        self.asides.splice(0..0, earlier.asides);
    }
}
