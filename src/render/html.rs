//! A letter as HTML, through a template that escapes all text.

use askama::Template;

use super::{Block, Letter};
use crate::command::is_command;
use crate::mail::{CLOSING_MARK, OPENING_MARK, ReplyKey, picture_id, printable};

#[derive(Template)]
#[template(path = "letter.html", whitespace = "suppress")]
struct Page<'a> {
    blocks: &'a [Block],
    /// The indices of the blocks that the attached pictures show.
    pictured: Vec<usize>,
    opening_mark: &'a str,
    closing_mark: &'a str,
    key: &'a str,
}

impl Page<'_> {
    fn picture_of(&self, block: &usize) -> Option<String> {
        self.pictured
            .iter()
            .position(|pictured| pictured == block)
            .map(picture_id)
    }

    /// The pieces of a text, each with whether it stood in backticks.
    fn spans(&self, text: &str) -> Vec<(String, bool)> {
        let bar = if is_command(text) { "| " } else { "" };
        let text = format!("{bar}{}", printable(text));
        text.split('`')
            .enumerate()
            .map(|(index, span)| (span.to_owned(), index % 2 == 1))
            .collect()
    }
}

impl Letter {
    /// `pictures` is how many of [`Letter::pictures`] go with it.
    pub fn html(&self, key: &ReplyKey, pictures: usize) -> askama::Result<String> {
        let is_drawn = |&at: &usize| matches!(self.blocks[at], Block::Board(_) | Block::Chart(_));
        Page {
            blocks: &self.blocks,
            pictured: (0..self.blocks.len())
                .filter(is_drawn)
                .take(pictures)
                .collect(),
            opening_mark: OPENING_MARK,
            closing_mark: CLOSING_MARK,
            key: key.expose(),
        }
        .render()
    }
}
