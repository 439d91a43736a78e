//! A letter as HTML, through a template that escapes all text.
//!
//! Mail programs cut off long HTML, so the letter is first rendered bare, and the bytes that are
//! left are spent on making its boards tappable.

use std::fmt;

use anyhow::Result;
use askama::Template;
use askama::filters::{Html, escape};

use super::layers::{self, Styling};
use crate::draw::{BoardLayout, Chart, Diagram, Orientation};
use crate::hex::Cell;
use crate::letters::button::Button;
use crate::letters::letter::{Block, Tap, length_of_news};
use crate::mail::{
    Address, CLOSING_MARK, LABEL_GOES_ON, OPENING_MARK, ORNAMENT, ReplyKey, Taps, picture_id,
    printable,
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
struct HtmlLetter<'a> {
    language: &'a str,
    blocks: &'a [Block<String>],
    /// There is one figure for each block.
    figures: Vec<Figure>,
    length_of_news: usize,
    taps: Taps,
    board_description: String,
    chances_description: String,
    progress_description: String,
    opening_mark: &'a str,
    closing_mark: &'a str,
    key: &'a str,
}

impl HtmlLetter<'_> {
    /// Splits a text into pieces, each with whether it stood in backticks. A text that reads as a
    /// command gets a quote mark.
    fn spans(&self, text: &str) -> Vec<(String, bool)> {
        let bar = if is_command(text) { "| " } else { "" };
        let text = format!("{bar}{}", printable(text));
        text.split('`')
            .enumerate()
            .map(|(index, span)| (span.to_owned(), index % 2 == 1))
            .collect()
    }

    /// A button's label as HTML. Our marks become character references, because one character
    /// outside ASCII would make the whole part quoted-printable, and larger.
    fn label(&self, button: &Button<String>) -> String {
        let reference = |mark: char| format!("&#{};", u32::from(mark));
        let space = format!(" {}", reference(LABEL_GOES_ON));
        reference(ORNAMENT) + &escaped(printable(&button.label())).replace(' ', &space)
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

/// Renders the HTML. Its links write to the address `club`, and `pictures` is how many go with it.
pub(super) fn render(
    blocks: &[Block<String>],
    language: &Language,
    orientation: Orientation,
    club: &Address,
    key: &ReplyKey,
    pictures: usize,
) -> Result<String> {
    let mut picture_ids = (0..pictures).map(|index| picture_id(key, index));
    let figure_of = |block: &Block<String>| Figure {
        picture: block.is_drawn().then(|| picture_ids.next()).flatten(),
        ..Figure::default()
    };
    let mut page = HtmlLetter {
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
        key: key.expose(),
    };
    let boards = BoardBlock::all_in(blocks, orientation);
    for board in &boards {
        board.fill_bare_figure(&mut page.figures)?;
    }
    let bare = page.render()?;
    if boards.is_empty() {
        return Ok(bare);
    }
    let room = MAX_BYTES.saturating_sub(bare.len());
    add_layers(&mut page.figures, &boards, &page.taps, room)?;
    Ok(page.render()?)
}

/// The least width of a board, in CSS pixels. A phone is narrower, and there the board takes the
/// whole width.
const NARROWEST_BOARD: f32 = 420.0;
const CELL_WIDTH: f32 = 32.0;
const PAGE_WIDTH: f32 = 640.0;

/// The picture or the text that shows a block which is a board or a chart. The fields that end in
/// `html` are escaped already.
#[derive(Default)]
struct Figure {
    /// The Content-ID of the picture.
    picture: Option<String>,
    width: u32,
    /// The text board, which is shown if there is no picture.
    text_html: String,
    /// The layer under the picture, which shows while the picture is blocked.
    under_html: String,
    /// The layer of links over the picture.
    over_html: String,
    style_html: String,
    /// If there is no room for the board's links, this button gets the board in a mail of its own.
    show_button: Option<Button<String>>,
}

/// A block that is a board.
struct BoardBlock<'a> {
    /// Its index among the blocks.
    index: usize,
    diagram: &'a Diagram,
    layout: BoardLayout,
    tap: Option<Tap>,
}

impl<'a> BoardBlock<'a> {
    fn all_in(blocks: &'a [Block<String>], orientation: Orientation) -> Vec<BoardBlock<'a>> {
        let board = |(index, block): (usize, &'a Block<String>)| {
            let diagram = block.diagram()?;
            let size = diagram.board.size();
            Some(BoardBlock {
                index,
                diagram,
                layout: BoardLayout { size, orientation },
                tap: block.tap(),
            })
        };
        blocks.iter().enumerate().filter_map(board).collect()
    }

    /// Fills in the figure with only the picture or the text board, and no links.
    fn fill_bare_figure(&self, figures: &mut [Figure]) -> fmt::Result {
        let figure = &mut figures[self.index];
        if figure.picture.is_some() {
            let width = (CELL_WIDTH * self.layout.width()).clamp(NARROWEST_BOARD, PAGE_WIDTH);
            figure.width = match self.layout.orientation {
                Orientation::Upright => width as u32,
                Orientation::Slanted => PAGE_WIDTH as u32,
            };
            figure.over_html = layers::no_links(self.layout)?;
            figure.style_html = layers::style_sheet(self.index, self.layout);
        } else {
            figure.text_html = escaped(self.diagram);
        }
        if let Some(Tap::CellIn(game)) = self.tap {
            figure.show_button = Some(Button::Bare(format!("show {game}")));
        }
        Ok(())
    }

    /// The layer of links, or the text board with links in it. It is `None` if nothing can be
    /// tapped.
    fn with_links(
        &self,
        figure: &Figure,
        styling: Styling,
        taps: &Taps,
    ) -> Result<Option<String>, fmt::Error> {
        let Some(tap) = self.tap else {
            return Ok(None);
        };
        let href = |cell| taps.href(&tap.command(cell));
        Ok(Some(match figure.picture {
            Some(_) => layers::links(self.diagram, self.layout, styling, href)?,
            None => text_with_links(self.diagram, href),
        }))
    }
}

/// Adds up to `room` bytes of layers, starting with the first board. The fallbacks for blocked
/// pictures come first, and then the links.
fn add_layers(
    figures: &mut [Figure],
    boards: &[BoardBlock],
    taps: &Taps,
    mut room: usize,
) -> fmt::Result {
    for board in boards {
        let figure = &mut figures[board.index];
        if figure.picture.is_some() {
            let html = layers::fallback_board(board.diagram, board.layout)?;
            if let Some(left) = room.checked_sub(html.len()) {
                room = left;
                figure.under_html = html;
            }
        }
    }
    let all_links = |styling| {
        let links = |board: &BoardBlock| board.with_links(&figures[board.index], styling, taps);
        boards.iter().map(links).collect::<Result<Vec<_>, _>>()
    };
    let mut links = all_links(Styling::Inline)?;
    if links.iter().flatten().map(String::len).sum::<usize>() > room {
        links = all_links(Styling::InHead)?;
    }
    for (board, html) in boards.iter().zip(links) {
        let figure = &mut figures[board.index];
        if let Some(html) = html.filter(|html| html.len() <= room) {
            room -= html.len();
            figure.show_button = None;
            match figure.picture {
                Some(_) => figure.over_html = html,
                None => figure.text_html = html,
            }
        }
    }
    Ok(())
}

fn escaped(text: impl fmt::Display) -> String {
    let Ok(escaped) = escape(text, Html);
    escaped.to_string()
}

/// The text board with a link on each dot. The dots are the free cells without a mark, in order.
fn text_with_links(diagram: &Diagram, href: impl Fn(Cell) -> String) -> String {
    let is_dot = |cell: &Cell| diagram.marks.iter().all(|mark| mark.cell != *cell);
    let text = escaped(diagram);
    let mut pieces = text.split('.');
    let mut html = pieces.next().unwrap_or_default().to_owned();
    for (cell, piece) in diagram.board.free_cells().filter(is_dot).zip(pieces) {
        html += &format!("<a href=\"{}\">.</a>{piece}", href(cell));
    }
    html
}
