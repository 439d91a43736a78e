//! A letter in one language, as text, HTML and pictures.

mod html;
mod layers;
mod plain;
#[cfg(test)]
mod tests;

use anyhow::Result;

use super::letter::{Block, Letter};
use crate::draw::{Diagram, Drawn, Orientation, View};
use crate::hex::Color;
use crate::mail::{Address, ReplyKey};
use crate::reader::MAX_COMMANDS;
use crate::wording::{Language, Message};

/// The most pictures in a mail, which is enough for a review. Further boards are sent as text.
const MAX_PICTURES: usize = 6;
/// A letter about several games has as many pictures as one reply can have moves.
const MAX_PICTURES_IN_OVERVIEW: usize = MAX_COMMANDS;

/// A letter that has been put into words.
pub struct Worded<'a> {
    language: &'a Language,
    blocks: Vec<Block<String>>,
    orientation: Orientation,
}

impl<'a> Worded<'a> {
    pub fn new(letter: &Letter, language: &'a Language) -> Result<Worded<'a>> {
        let blocks = letter.blocks.iter().map(|block| word(block, language));
        Ok(Worded {
            language,
            blocks: blocks.collect::<Result<_>>()?,
            orientation: letter.orientation,
        })
    }

    pub fn text(&self, key: &ReplyKey) -> String {
        plain::text(&self.blocks, key)
    }

    /// The HTML part. Its links write to the address `club`, and `pictures` is how many of
    /// [`Worded::pictures`] go with it.
    pub fn html(&self, club: &Address, key: &ReplyKey, pictures: usize) -> Result<String> {
        html::render(
            &self.blocks,
            self.language,
            self.orientation,
            club,
            key,
            pictures,
        )
    }

    /// The PNGs of the letter's first boards and charts. `ready` is used for a board that it
    /// matches.
    pub fn pictures(&self, ready: Option<&Drawn>) -> Result<Vec<Vec<u8>>> {
        let board = |diagram: &Diagram, own: Option<Color>| {
            let orientation = self.orientation;
            let view = View { orientation, own };
            match ready {
                Some(ready) if ready.diagram == *diagram && ready.view == view => {
                    Ok(ready.png.clone())
                }
                _ => diagram.png(view),
            }
        };
        let pictures = self.blocks.iter().filter_map(|block| match block {
            Block::Board(diagram) => Some(board(diagram, None)),
            Block::OwnBoard(own) => Some(board(&own.diagram, Some(own.color))),
            Block::Chart(chart) => Some(chart.draw()),
            _ => None,
        });
        let games = self
            .blocks
            .iter()
            .filter(|it| matches!(it, Block::OwnBoard(_)));
        let most = if games.count() > 1 {
            MAX_PICTURES_IN_OVERVIEW
        } else {
            MAX_PICTURES
        };
        pictures.take(most).collect()
    }
}

fn word(block: &Block, language: &Language) -> Result<Block<String>> {
    let words = |message: &Message| language.words(message);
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
        Block::Buttons(commands) => Block::Buttons(commands.clone()),
        Block::Chart(chart) => Block::Chart(chart.clone()),
        Block::Link(purpose, address) => Block::Link(words(purpose)?, address.clone()),
        Block::Chat(text) => Block::Chat(plain::wrap(text, plain::WIDTH - 2)),
    })
}
