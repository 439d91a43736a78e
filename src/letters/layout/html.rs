//! A letter as HTML, through a template that escapes all text.

use std::collections::HashSet;
use std::fmt;

use anyhow::Result;
use askama::Template;
use askama::filters::{Html, escape};

use super::Worded;
use super::cuts::{self, Cut};
use super::layers::{self, Styling};
use crate::command::Vocabulary;
use crate::draw::{BoardLayout, Chart, Diagram, Orientation};
use crate::hex::{Cell, Size};
use crate::letters::button::Button;
use crate::letters::letter::{Block, Tap};
use crate::mail::{
    Address, LABEL_GOES_ON, ORNAMENT, ReplyKey, Taps, picture_id, printable, printable_prose,
};
use crate::reader::is_command;
use crate::wording::{Language, Message, messages};

/// The least width of a board, in CSS pixels. A phone is narrower, and there the board takes the
/// whole width.
const NARROWEST_BOARD: f32 = 420.0;
const CELL_WIDTH: f32 = 32.0;
const PAGE_WIDTH: f32 = 640.0;
/// SpamAssassin gives up to 2.8 points to HTML that has a picture and is no longer than this, as an
/// invitation would be.
const SUSPICIOUSLY_SHORT: usize = 3_200;

messages! {
    BoardPicture { size: Size },
    ChartPicture,
    ProgressPicture,
    TapThisBoard,
    ShowThisBoard,
    HtmlIsShortened,
}

#[derive(Template)]
#[template(path = "letter.html", whitespace = "suppress")]
struct HtmlLetter<'a> {
    language: &'a str,
    vocabulary: &'a Vocabulary<'a>,
    blocks: &'a [Block<String>],
    /// There is one figure for each block.
    figures: Vec<Figure>,
    taps: &'a Taps,
    /// The sentence which says that only the plain text is whole.
    shortened_html: Option<String>,
    closing_line: &'a str,
}

impl HtmlLetter<'_> {
    /// Splits a text into pieces, each with whether it stood in backticks. A text that reads as a
    /// command gets a quote mark.
    fn spans(&self, text: &str) -> Vec<(String, bool)> {
        let bar = if is_command(text, self.vocabulary) {
            "| "
        } else {
            ""
        };
        let text = format!("{bar}{}", printable_prose(text));
        text.split('`')
            .enumerate()
            .map(|(index, span)| (span.to_owned(), index % 2 == 1))
            .collect()
    }

    fn label(&self, button: &Button<String>) -> String {
        only_in_html(&button.label())
    }

    fn style_sheet(&self) -> String {
        self.figures.iter().map(|it| &*it.style_html).collect()
    }
}

/// The picture or the text that shows a block which is a board or a chart. The fields that end in
/// `html` are escaped already.
#[derive(Default)]
struct Figure {
    /// The Content-ID of the picture.
    picture: Option<String>,
    width: u32,
    /// What stands for the picture where it is not shown.
    alt_html: String,
    /// The text board, which is shown if there is no picture.
    text_html: String,
    /// The layer of links over the picture.
    links_html: String,
    style_html: String,
    /// Among several games, this marks a board that can be tapped.
    caption_html: Option<String>,
    /// If there is no room for the board's links, this button gets the board in a mail of its own.
    show_button: Option<Button<String>>,
}

/// Renders the HTML. Its links write to the address `club`, and `pictures` is how many go with it.
pub(super) fn render(
    letter: &Worded,
    club: &Address,
    key: &ReplyKey,
    closing_line: &str,
    pictures: usize,
) -> Result<String> {
    let &Worded {
        language,
        ref vocabulary,
        ref blocks,
        orientation,
        ..
    } = letter;
    let taps = &Taps::new(club, key);
    cuts::fit(blocks, pictures, |cuts| {
        let blocks = &cuts::remaining(blocks, cuts);
        let maker = FigureMaker {
            language,
            orientation,
            taps,
            cuts,
        };
        let mut picture_ids = (0..pictures).map(|index| picture_id(key, index));
        let figure = |(index, block): (usize, &Block<String>)| {
            let picture = block.is_drawn().then(|| picture_ids.next()).flatten();
            maker.figure(index, block, picture)
        };
        let is_shortened = cuts.iter().any(|cut| cut.loses_text());
        let page = HtmlLetter {
            language: &language.tag,
            vocabulary,
            blocks,
            figures: blocks
                .iter()
                .enumerate()
                .map(figure)
                .collect::<Result<_>>()?,
            taps,
            shortened_html: is_shortened
                .then(|| maker.aside(HtmlIsShortened))
                .transpose()?,
            closing_line,
        };
        let mut html = page.render()?;
        while pictures > 0 && html.len() <= SUSPICIOUSLY_SHORT {
            html += &format!("\n{:72}", "");
        }
        Ok(html)
    })
}

/// Makes the figures of one page.
struct FigureMaker<'a> {
    language: &'a Language,
    orientation: Orientation,
    taps: &'a Taps,
    cuts: &'a HashSet<Cut>,
}

impl FigureMaker<'_> {
    fn figure(
        &self,
        index: usize,
        block: &Block<String>,
        picture: Option<String>,
    ) -> Result<Figure> {
        let mut figure = Figure {
            picture,
            ..Figure::default()
        };
        if let Block::Chart(chart) = block {
            let description: Message = match chart {
                Chart::Chances { .. } => ChartPicture.into(),
                Chart::Progress { .. } => ProgressPicture.into(),
            };
            figure.alt_html = escaped(self.language.words(&description)?);
        }
        let Some(diagram) = block.diagram() else {
            return Ok(figure);
        };
        let tap = block
            .tap()
            .filter(|_| !self.cuts.contains(&Cut::Links(index)));
        if figure.picture.is_some() {
            self.lay_out_picture(&mut figure, index, diagram, tap)?;
        } else if let Some(tap) = tap {
            figure.text_html = text_with_links(diagram, |cell| self.taps.href(&tap.command(cell)));
        } else if !self.cuts.contains(&Cut::TextBoard(index)) {
            figure.text_html = escaped(diagram);
        }
        match (block.tap(), tap) {
            (Some(Tap::CellIn(_)), Some(_)) => {
                figure.caption_html = Some(self.aside(TapThisBoard)?)
            }
            (Some(Tap::CellIn(game)), None) => {
                let button = Button::labelled(ShowThisBoard, format!("show {game}"));
                figure.show_button = Some(button.worded(|it| self.language.words(it))?);
            }
            _ => {}
        }
        Ok(figure)
    }

    fn lay_out_picture(
        &self,
        figure: &mut Figure,
        index: usize,
        diagram: &Diagram,
        tap: Option<Tap>,
    ) -> Result<()> {
        let (size, orientation) = (diagram.board.size(), self.orientation);
        let layout = BoardLayout { size, orientation };
        figure.width = match orientation {
            Orientation::Upright => {
                (CELL_WIDTH * layout.width()).clamp(NARROWEST_BOARD, PAGE_WIDTH)
            }
            Orientation::Slanted => PAGE_WIDTH,
        } as u32;
        figure.alt_html = only_in_html(&self.language.words(&BoardPicture { size }.into())?);
        if let Some(tap) = tap {
            let mut styling = Styling::Inline;
            if self.cuts.contains(&Cut::InlineStyles) {
                styling = Styling::InHead;
                figure.style_html = layers::style_rule(index, layout);
            }
            let href = |cell| self.taps.href(&tap.command(cell));
            figure.links_html = layers::links(diagram, layout, styling, href)?;
        }
        Ok(())
    }

    /// Words a short line that the plain text does not have. It starts with a quote mark. The
    /// invisible marks of [`only_in_html`] would look like spam if there were many of them.
    fn aside(&self, message: impl Into<Message>) -> Result<String> {
        let words = escaped(self.language.words(&message.into())?);
        Ok(format!("&#{}; {words}", u32::from(ORNAMENT)))
    }
}

/// Escapes words that only the HTML part has, and marks them so that they are never read as typed
/// when a reply quotes them. The marks are character references, because one character outside
/// ASCII would make the whole part quoted-printable, and larger.
fn only_in_html(words: &str) -> String {
    let reference = |mark: char| format!("&#{};", u32::from(mark));
    let space = format!(" {}", reference(LABEL_GOES_ON));
    reference(ORNAMENT) + &escaped(printable(words)).replace(' ', &space)
}

fn escaped(text: impl fmt::Display) -> String {
    let Ok(escaped) = escape(text, Html);
    escaped.to_string()
}

/// The text board with a link on each free cell, which shows a dot or its mark.
fn text_with_links(diagram: &Diagram, href: impl Fn(Cell) -> String) -> String {
    let text = escaped(Diagram::new(diagram.board.clone(), diagram.last));
    let mut pieces = text.split('.');
    let mut html = pieces.next().unwrap_or_default().to_owned();
    for (cell, piece) in diagram.board.free_cells().zip(pieces) {
        let symbol = diagram.symbol_of_free(cell);
        html += &format!("<a href=\"{}\">{symbol}</a>{piece}", href(cell));
    }
    html
}
