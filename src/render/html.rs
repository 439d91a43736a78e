//! A letter as HTML, through a template that escapes all text.

use askama::Template;

use super::{Block, Letter};
use crate::command::is_command;
use crate::mail::{CLOSING_MARK, OPENING_MARK, PICTURE_ID, ReplyKey, printable};

#[derive(Template)]
#[template(path = "letter.html", whitespace = "suppress")]
struct Page<'a> {
    blocks: &'a [Block],
    /// The index of the board that the attached picture shows.
    pictured: Option<usize>,
    opening_mark: &'a str,
    closing_mark: &'a str,
    picture_id: &'a str,
    key: &'a str,
}

impl Page<'_> {
    /// The pieces of a text, each with whether it stood in backticks.
    fn spans(&self, text: &str) -> Vec<(String, bool)> {
        let bar = if is_command(text) { "| " } else { "" };
        let text = format!("{bar}{}", printable(text));
        text.split('`').enumerate().map(|(index, span)| (span.to_owned(), index % 2 == 1)).collect()
    }
}

impl Letter {
    pub fn html(&self, key: &ReplyKey, with_picture: bool) -> askama::Result<String> {
        Page {
            blocks: &self.blocks,
            pictured: self.blocks.iter().position(|block| block.diagram().is_some()).filter(|_| with_picture),
            opening_mark: OPENING_MARK,
            closing_mark: CLOSING_MARK,
            picture_id: PICTURE_ID,
            key: key.expose(),
        }
        .render()
    }
}
