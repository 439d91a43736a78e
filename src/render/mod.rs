//! Boards as text and pictures, and the wording of the letters.

mod diagram;
mod game;
mod guide;
mod html;
mod lettering;
mod notice;
mod picture;
mod plain;
mod png;
mod refusal;

pub use diagram::Diagram;
pub use game::GameView;
pub use guide::{help, rules};
pub use notice::Notice;
pub use refusal::Refusal;

/// What a mail says, before it is laid out as text and as HTML.
#[derive(Clone, Debug, Default)]
pub struct Letter {
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// Backticks mark what the reader can type.
    Paragraph(String),
    /// The one sentence not to be missed.
    Headline(String),
    /// Lines of small print, each short enough not to wrap.
    Details(Vec<String>),
    /// A term and what it means, a row each.
    Table(Vec<(String, String)>),
    Board(Diagram),
}

impl Letter {
    pub fn say(&mut self, text: impl ToString) {
        self.blocks.push(Block::Paragraph(text.to_string()));
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.blocks
            .iter()
            .filter_map(|block| if let Block::Paragraph(text) = block { Some(&text[..]) } else { None })
    }

    /// The PNG of the letter's first board.
    pub fn picture(&self) -> anyhow::Result<Option<Vec<u8>>> {
        self.blocks.iter().find_map(|block| block.diagram()).map(picture::draw).transpose()
    }
}

impl Block {
    fn diagram(&self) -> Option<&Diagram> {
        if let Block::Board(diagram) = self { Some(diagram) } else { None }
    }
}

/// `1 day`, `2 days`.
fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
