//! A letter as HTML, through a template that escapes all text.

use anyhow::Result;
use askama::Template;

use crate::command::is_command;
use crate::letters::letter::Block;
use crate::mail::{CLOSING_MARK, OPENING_MARK, ReplyKey, picture_id, printable};
use crate::wording::{Language, messages};

messages! {
    BoardPicture,
    ChartPicture,
}

#[derive(Template)]
#[template(path = "letter.html", whitespace = "suppress")]
struct Page<'a> {
    language: &'a str,
    blocks: &'a [Block<String>],
    /// The indices of the blocks that the attached pictures show.
    pictured: Vec<usize>,
    board_description: String,
    chart_description: String,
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

pub(super) fn page(
    blocks: &[Block<String>],
    language: &Language,
    key: &ReplyKey,
    pictures: usize,
) -> Result<String> {
    let is_drawn = |&at: &usize| matches!(blocks[at], Block::Board(_) | Block::Chart(_));
    let page = Page {
        language: language.tag,
        blocks,
        pictured: (0..blocks.len()).filter(is_drawn).take(pictures).collect(),
        board_description: language.words(&BoardPicture.into())?,
        chart_description: language.words(&ChartPicture.into())?,
        opening_mark: OPENING_MARK,
        closing_mark: CLOSING_MARK,
        key: key.expose(),
    };
    Ok(page.render()?)
}
