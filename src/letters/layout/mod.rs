//! A letter in one language, as text, HTML and pictures.

mod cuts;
mod html;
mod layers;
mod plain;
#[cfg(test)]
mod tests;

use anyhow::Result;

use super::letter::{Block, Letter};
use crate::club::ColorScheme;
use crate::command::Vocabulary;
use crate::draw::{Diagram, Drawn, Orientation, View};
use crate::hex::Color;
use crate::mail::{Address, ReplyKey, alphanumerics, closing_line};
use crate::reader::MAX_COMMANDS;
use crate::wording::{BoardForm, Language, Languages, Message, Presentation, messages};

messages! {
    BeforeReplyKey,
    CommandInText { command: &'static str },
}

/// The most pictures in a mail, which is enough for a review. Further boards are sent as text.
const MAX_PICTURES: usize = 6;
/// A letter about several games has as many pictures as one reply can have moves.
const MAX_PICTURES_IN_OVERVIEW: usize = MAX_COMMANDS;

/// A letter that has been put into words, once for each part of its mail.
pub struct Worded<'a> {
    language: &'a Language,
    /// No line may read as a command in any language, since its reader may change theirs.
    vocabulary: Vocabulary<'a>,
    text_blocks: Vec<Block<String>>,
    /// The blocks of the HTML part.
    blocks: Vec<Block<String>>,
    /// The words of the last line.
    before_key: String,
    /// See [`plain::Style`].
    quotation_marks: String,
    orientation: Orientation,
    colors: ColorScheme,
    most_pictures: usize,
}

/// How a reader sees the HTML part of a mail with pictures.
fn with_pictures(orientation: Orientation, colors: ColorScheme) -> Presentation {
    Presentation {
        is_html: true,
        board: match orientation {
            Orientation::Upright => BoardForm::Upright,
            Orientation::Slanted => BoardForm::Slanted,
        },
        colors,
    }
}

impl<'a> Worded<'a> {
    /// Words the letter. Only the blocks that differ between the two parts are worded twice.
    pub fn new(
        letter: &Letter,
        language: &'a Language,
        all: &'a Languages,
        has_pictures: bool,
    ) -> Result<Worded<'a>> {
        let most_pictures = if has_pictures {
            most_pictures(letter)
        } else {
            0
        };
        let mut seen = with_pictures(letter.orientation, letter.colors);
        let (mut text_blocks, mut blocks) = (Vec::new(), Vec::new());
        let mut figures = 0;
        for block in &letter.blocks {
            // Words are about the board above them, or else about the first one.
            figures += usize::from(block.is_drawn());
            if figures.max(1) > most_pictures {
                seen.board = BoardForm::Text;
            }
            let text = word(block, language, seen.as_text())?;
            let differs = block.texts().iter().any(|it| language.differs_by_part(it));
            blocks.push(if differs {
                word(block, language, seen)?
            } else {
                text.clone()
            });
            text_blocks.push(text);
        }
        Ok(Worded {
            language,
            vocabulary: Vocabulary::default().and_all(all),
            text_blocks,
            blocks,
            before_key: language.words(&BeforeReplyKey.into())?,
            quotation_marks: language.words(&CommandInText { command: "`" }.into())?,
            orientation: letter.orientation,
            colors: letter.colors,
            most_pictures,
        })
    }

    pub fn text(&self, key: &ReplyKey) -> String {
        plain::text(
            &self.text_blocks,
            &closing_line(&self.before_key, key),
            &plain::Style {
                vocabulary: &self.vocabulary,
                quotation_marks: &self.quotation_marks,
            },
        )
    }

    /// What is kept of the mail, to recognise it when a reply quotes either part. `text` is its
    /// [`Worded::text`].
    pub fn quotable(&self, text: &str) -> String {
        let mut quotable = alphanumerics(text);
        let [in_text, in_html] = [&self.text_blocks, &self.blocks]
            .map(|blocks| Vec::from_iter(blocks.iter().flat_map(Block::texts)));
        if in_html != in_text || self.blocks.iter().any(Block::is_drawn) {
            // All of its words are kept, since a short line is known only by its neighbours, and
            // beside a picture those are not the lines of a text board.
            quotable.push(' ');
            quotable.extend(in_html.into_iter().map(|it| alphanumerics(it)));
        }
        quotable
    }

    /// The HTML part. Its links write to the address `club`, and `pictures` is how many of
    /// [`Worded::pictures`] go with it.
    pub fn html(&self, club: &Address, key: &ReplyKey, pictures: usize) -> Result<String> {
        html::render(
            self,
            club,
            key,
            &closing_line(&self.before_key, key),
            pictures,
        )
    }

    /// The PNGs of the letter's first boards and charts. `ready` is used for a board that it
    /// matches.
    pub fn pictures(&self, ready: Option<&Drawn>) -> Result<Vec<Vec<u8>>> {
        let board = |diagram: &Diagram, own: Option<Color>| {
            let view = View {
                orientation: self.orientation,
                colors: self.colors,
                own,
            };
            let ready = ready.and_then(|it| it.png_of(diagram, view, self.language));
            ready.map_or_else(|| diagram.png(view, self.language), Ok)
        };
        let pictures = self.blocks.iter().filter_map(|block| match block {
            Block::Board(diagram) => Some(board(diagram, None)),
            Block::OwnBoard(own) => Some(board(&own.diagram, own.color)),
            Block::Chart(chart) => Some(chart.draw()),
            _ => None,
        });
        pictures.take(self.most_pictures).collect()
    }
}

fn most_pictures(letter: &Letter) -> usize {
    let is_game = |block: &&Block| matches!(block, Block::OwnBoard(_));
    if letter.blocks.iter().filter(is_game).count() > 1 {
        MAX_PICTURES_IN_OVERVIEW
    } else {
        MAX_PICTURES
    }
}

fn word(block: &Block, language: &Language, seen: Presentation) -> Result<Block<String>> {
    let words = |message: &Message| language.words_for(message, seen);
    Ok(match block {
        Block::Paragraph(text) => Block::Paragraph(words(text)?),
        Block::Headline(text) => Block::Headline(words(text)?),
        Block::Details(lines) => Block::Details(lines.iter().map(words).collect::<Result<_>>()?),
        Block::Table(rows) => {
            let rows = rows
                .iter()
                .map(|(term, meaning)| Ok((words(term)?, words(meaning)?)));
            Block::Table(rows.collect::<Result<_>>()?)
        }
        Block::Board(diagram) => Block::Board(diagram.clone()),
        Block::OwnBoard(board) => Block::OwnBoard(board.clone()),
        Block::Buttons(buttons) => {
            let buttons = buttons.iter().map(|button| button.worded(words));
            Block::Buttons(buttons.collect::<Result<_>>()?)
        }
        Block::Chart(chart) => Block::Chart(chart.worded(words)?),
        Block::Link(purpose, address) => Block::Link(words(purpose)?, address.clone()),
        Block::Chat(text) => Block::Chat(plain::wrap(text, plain::WIDTH - 2)),
    })
}
