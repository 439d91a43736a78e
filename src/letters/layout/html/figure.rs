//! The boards and charts of a page, and how much of each there is room for.

use std::fmt;

use askama::filters::{Html, escape};

use super::layers::{self, Styling};
use crate::draw::{Diagram, Frame, Posture};
use crate::hex::Cell;
use crate::letters::letter::{Block, Tap};
use crate::mail::Taps;

/// In CSS pixels. A phone is narrower, and there the board takes the whole width.
const NARROWEST_BOARD: f32 = 420.0;
const CELL_WIDTH: f32 = 32.0;
const PAGE_WIDTH: f32 = 640.0;

/// What stands for one block in the page. The strings that end in `html` are escaped already.
#[derive(Default)]
pub(super) struct Figure {
    /// The Content-ID.
    pub picture: Option<String>,
    pub width: u32,
    /// Shown if there is no picture.
    pub text_html: String,
    pub under_html: String,
    pub over_html: String,
    pub style_html: String,
    /// The command that fetches the board, if there is no room for its links.
    pub fetched_by: Option<String>,
}

/// A block that is a board.
pub(super) struct Board<'a> {
    /// Its place among the blocks.
    index: usize,
    diagram: &'a Diagram,
    frame: Frame,
    tap: Option<Tap>,
}

impl<'a> Board<'a> {
    pub fn all_in(blocks: &'a [Block<String>], posture: Posture) -> Vec<Board<'a>> {
        let board = |(index, block): (usize, &'a Block<String>)| {
            let diagram = block.diagram()?;
            let size = diagram.board.size();
            Some(Board {
                index,
                diagram,
                frame: Frame { size, posture },
                tap: block.tap(),
            })
        };
        blocks.iter().enumerate().filter_map(board).collect()
    }

    /// Makes the figure of the picture or the text alone.
    pub fn outline(&self, figures: &mut [Figure]) -> fmt::Result {
        let figure = &mut figures[self.index];
        if figure.picture.is_some() {
            let width = (CELL_WIDTH * self.frame.width()).clamp(NARROWEST_BOARD, PAGE_WIDTH);
            figure.width = match self.frame.posture {
                Posture::Upright => width as u32,
                Posture::Slanted => PAGE_WIDTH as u32,
            };
            figure.over_html = layers::no_links(self.frame)?;
            figure.style_html = layers::style_sheet(self.index, self.frame);
        } else {
            figure.text_html = escaped(self.diagram);
        }
        if let Some(Tap::CellIn(game)) = self.tap {
            figure.fetched_by = Some(format!("show {game}"));
        }
        Ok(())
    }

    /// What takes the place of the links' layer, or of the text. `None` if nothing can be tapped.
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
            Some(_) => layers::links(self.diagram, self.frame, styling, href)?,
            None => text_with_links(self.diagram, href),
        }))
    }
}

/// Spends up to `room` bytes, on the first boards first: on what shows when pictures are blocked,
/// and then on links.
pub(super) fn enrich(
    figures: &mut [Figure],
    boards: &[Board],
    taps: &Taps,
    mut room: usize,
) -> fmt::Result {
    for board in boards {
        let figure = &mut figures[board.index];
        if figure.picture.is_some() {
            let html = layers::stand_in(board.diagram, board.frame)?;
            if let Some(left) = room.checked_sub(html.len()) {
                room = left;
                figure.under_html = html;
            }
        }
    }
    let all_links = |styling| {
        let links = |board: &Board| board.with_links(&figures[board.index], styling, taps);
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
            figure.fetched_by = None;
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

/// The text board, in which the dots are the free cells in order.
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
