//! What a mail says, before it is put into words.

use crate::draw::{Chart, Diagram};
use crate::mail::{Attached, without_secrets};
use crate::wording::{Message, messages};

const MAX_CHAT_CHARS: usize = 2_000;

messages! {
    ChatFrom { name: String },
}

#[derive(Clone, Debug, Default)]
pub struct Letter {
    pub blocks: Vec<Block>,
    /// What follows from a game's result, to be said once the result has been.
    pub consequences: Vec<Message>,
    pub attachments: Vec<Attached>,
}

/// `Text` is a [`Message`] until the letter is worded. Backticks in it mark what can be typed.
#[derive(Clone, Debug)]
pub enum Block<Text = Message> {
    Paragraph(Text),
    /// The one sentence not to be missed.
    Headline(Text),
    /// Lines of small print, each short enough not to wrap.
    Details(Vec<Text>),
    /// A term and what it means, a row each.
    Table(Vec<(Text, Text)>),
    Board(Diagram),
    Chart(Chart),
    /// What it is for, and its address.
    Link(Text, String),
    /// Another player's own words.
    Chat(String),
}

impl Letter {
    pub fn say(&mut self, message: impl Into<Message>) {
        self.add(Block::Paragraph(message.into()));
    }

    pub fn headline(&mut self, message: impl Into<Message>) {
        self.add(Block::Headline(message.into()));
    }

    pub fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    /// Passes on what another player wrote, without keys or addresses.
    pub fn relay(&mut self, from: &str, text: &str) {
        let lines: Vec<String> = text.lines().map(without_secrets).collect();
        let mut safe = lines.join("\n");
        if let Some((end, _)) = safe.char_indices().nth(MAX_CHAT_CHARS) {
            safe.replace_range(end.., " [cut]");
        }
        self.say(ChatFrom {
            name: from.to_owned(),
        });
        self.add(Block::Chat(safe.trim().to_owned()));
    }
}
