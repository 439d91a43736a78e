//! The whole page, through a template that escapes all text.

use anyhow::Result;
use askama::Template;

use super::figure::{self, Board, Figure};
use crate::draw::{Chart, Posture};
use crate::letters::letter::{Block, length_of_news};
use crate::mail::{
    Address, CLOSING_MARK, OPENING_MARK, ORNAMENT, ReplyKey, Taps, picture_id, printable,
};
use crate::reader::is_command;
use crate::wording::{Language, messages};

/// Gmail cuts a page off near 102 kB. This leaves room under 95 kB for the line ends of a mail.
const MAX_BYTES: usize = 92_000;

messages! {
    BoardPicture,
    ChartPicture,
    ProgressPicture,
}

#[derive(Template)]
#[template(path = "letter.html", whitespace = "suppress")]
struct Page<'a> {
    language: &'a str,
    blocks: &'a [Block<String>],
    /// One for each block.
    figures: Vec<Figure>,
    length_of_news: usize,
    taps: Taps,
    board_description: String,
    chances_description: String,
    progress_description: String,
    opening_mark: &'a str,
    closing_mark: &'a str,
    ornament: u32,
    key: &'a str,
}

impl Page<'_> {
    /// The pieces of a text, each with whether it stood in backticks.
    fn spans(&self, text: &str) -> Vec<(String, bool)> {
        let bar = if is_command(text) { "| " } else { "" };
        let text = format!("{bar}{}", printable(text));
        text.split('`')
            .enumerate()
            .map(|(index, span)| (span.to_owned(), index % 2 == 1))
            .collect()
    }

    /// A button has the first word of its command, so that tapping teaches what to type.
    fn label(&self, command: &str) -> String {
        let mut words = command.split(' ').filter(|word| !word.ends_with(':'));
        let mut word = words.next().unwrap_or_default().to_owned();
        if let Some(initial) = word.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        word
    }

    fn describe(&self, chart: &Chart) -> &str {
        match chart {
            Chart::Chances(_) => &self.chances_description,
            Chart::Progress(_) => &self.progress_description,
        }
    }

    fn has_board_picture(&self) -> bool {
        self.figures.iter().any(|it| !it.style_html.is_empty())
    }
}

/// `club` is the address that the links write to, and `pictures` is how many go with the page.
pub fn page(
    blocks: &[Block<String>],
    language: &Language,
    posture: Posture,
    club: &Address,
    key: &ReplyKey,
    pictures: usize,
) -> Result<String> {
    let mut picture_ids = (0..pictures).map(|index| picture_id(key, index));
    let figure_of = |block: &Block<String>| Figure {
        picture: block.is_drawn().then(|| picture_ids.next()).flatten(),
        ..Figure::default()
    };
    let mut page = Page {
        language: language.tag,
        blocks,
        figures: blocks.iter().map(figure_of).collect(),
        length_of_news: length_of_news(blocks),
        taps: Taps::new(club, key),
        board_description: language.words(&BoardPicture.into())?,
        chances_description: language.words(&ChartPicture.into())?,
        progress_description: language.words(&ProgressPicture.into())?,
        opening_mark: OPENING_MARK,
        closing_mark: CLOSING_MARK,
        ornament: ORNAMENT.into(),
        key: key.expose(),
    };
    let boards = Board::all_in(blocks, posture);
    for board in &boards {
        board.outline(&mut page.figures)?;
    }
    let outline = page.render()?;
    if boards.is_empty() {
        return Ok(outline);
    }
    let room = MAX_BYTES.saturating_sub(outline.len());
    figure::enrich(&mut page.figures, &boards, &page.taps, room)?;
    Ok(page.render()?)
}
