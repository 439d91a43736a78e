//! A letter: the content of a mail, before it is worded and laid out.

use anyhow::Result;

use super::button::Button;
use crate::club::{ColorScheme, GameId};
use crate::draw::{Chart, Diagram, Orientation};
use crate::hex::{Board, Cell, Color};
use crate::mail::{Attached, without_keys, without_secrets};
use crate::record::{AnnotatedRecord, sgf_file};
use crate::wording::{Language, Message, messages};

const MAX_CHAT_CHARS: usize = 2_000;
const MAX_CHARS_FOR_ORGANISER: usize = 20_000;

messages! {
    ChatFrom { name: String },
}

#[derive(Clone, Debug, Default)]
pub struct Letter {
    pub blocks: Vec<Block>,
    /// What follows from a game's result, such as a new rating. It is placed after the result.
    pub consequences: Vec<Message>,
    /// What came with a move, such as chat. It is placed after the news of that move.
    pub asides: Vec<Block>,
    pub attachments: Vec<Attached>,
    /// Games with comments, each with its file name. They are attached once the letter is worded.
    pub annotated_games: Vec<(String, AnnotatedRecord<Message>)>,
    /// The orientation of all the letter's boards, which is filled in when the letter is sent.
    pub orientation: Orientation,
    /// The reader's colours, which are filled in when the letter is sent.
    pub colors: ColorScheme,
}

/// One part of a letter. `Text` is a [`Message`] until the letter is worded, and then a `String`.
/// Backticks in it mark what can be typed.
#[derive(Clone, Debug, serde::Deserialize, serde::Serialize)]
pub enum Block<Text = Message> {
    /// It keeps its line breaks, which only an organiser's own words have.
    Paragraph(Text),
    /// The one sentence not to be missed.
    Headline(Text),
    /// Lines of small print, each short enough not to wrap.
    Details(Vec<Text>),
    /// Rows that each have a term and its meaning.
    Table(Vec<(Text, Text)>),
    #[serde(skip)]
    Board(Diagram),
    #[serde(skip)]
    OwnBoard(OwnBoard),
    #[serde(skip)]
    Chart(Chart<Text>),
    /// The text of a link, and its URL.
    Link(Text, String),
    /// Another player's own words.
    Chat(String),
    Buttons(Vec<Button<Text>>),
}

/// A board on which the reader plays.
#[derive(Clone, Debug)]
pub struct OwnBoard {
    pub diagram: Diagram,
    /// The reader's colour, or `None` if they move for both sides.
    pub color: Option<Color>,
    /// What tapping a cell does. It is `None` unless the reader is to move.
    pub tap: Option<Tap>,
}

/// What a tap on a free cell types.
#[derive(Clone, Copy, Debug)]
pub enum Tap {
    Cell,
    /// The cell after its game's number, such as `3: f6`, in a mail that shows several games.
    CellIn(GameId),
}

impl Tap {
    pub(super) fn command(self, cell: Cell) -> String {
        match self {
            Tap::Cell => cell.to_string(),
            Tap::CellIn(game) => format!("{game}: {cell}"),
        }
    }
}

impl<Text> Block<Text> {
    pub(super) fn diagram(&self) -> Option<&Diagram> {
        match self {
            Block::Board(diagram) | Block::OwnBoard(OwnBoard { diagram, .. }) => Some(diagram),
            _ => None,
        }
    }

    pub(super) fn tap(&self) -> Option<Tap> {
        match self {
            Block::OwnBoard(board) => board.tap,
            _ => None,
        }
    }

    /// The block's sentences and labels, in the order in which they are read.
    pub(super) fn texts(&self) -> Vec<&Text> {
        match self {
            Block::Paragraph(text) | Block::Headline(text) | Block::Link(text, _) => vec![text],
            Block::Details(lines) => lines.iter().collect(),
            Block::Table(rows) => rows.iter().flat_map(|(a, b)| [a, b]).collect(),
            _ => Vec::new(),
        }
    }

    pub fn is_drawn(&self) -> bool {
        self.diagram().is_some() || matches!(self, Block::Chart(_))
    }
}

impl Letter {
    pub fn say(&mut self, message: impl Into<Message>) {
        self.add(Block::Paragraph(message.into()));
    }

    pub fn headline(&mut self, message: impl Into<Message>) {
        self.add(Block::Headline(message.into()));
    }

    pub fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn has_files(&self) -> bool {
        !self.attachments.is_empty() || !self.annotated_games.is_empty()
    }

    /// All that is attached to the mail. Comments call the sides Black and White for every reader,
    /// as the programs that open a record do.
    pub fn files(&self, language: &Language) -> Result<Vec<Attached>> {
        let mut files = self.attachments.clone();
        for (name, game) in &self.annotated_games {
            let sgf = game.sgf(|message| language.words(message))?;
            files.push(sgf_file(name.clone(), sgf));
        }
        Ok(files)
    }

    /// Adds a row of buttons, if there are any. A command alone makes a bare button.
    pub fn offer(&mut self, buttons: impl IntoIterator<Item = impl Into<Button>>) {
        let buttons: Vec<Button> = buttons.into_iter().map(Into::into).collect();
        if !buttons.is_empty() {
            self.add(Block::Buttons(buttons));
        }
    }

    /// Draws the boards so far as the games of someone who plays `color` are drawn.
    pub fn show_boards_to(&mut self, color: Color) {
        for block in &mut self.blocks {
            if let Block::Board(diagram) = block {
                *block = Block::OwnBoard(OwnBoard {
                    diagram: diagram.clone(),
                    color: Some(color),
                    tap: None,
                });
            }
        }
    }

    /// Lets the reader move as `color` by tapping the last board, if that shows this position.
    /// Returns whether it does, because the position need not be shown again then.
    pub fn play_on_last_board(&mut self, board: &Board, color: Option<Color>) -> bool {
        if let Some(block) = self.blocks.iter_mut().rfind(|it| it.diagram().is_some())
            && let Some(diagram) = block.diagram().filter(|it| it.board == *board).cloned()
        {
            let tap = Some(Tap::Cell);
            *block = Block::OwnBoard(OwnBoard {
                diagram,
                color,
                tap,
            });
            return true;
        }
        false
    }

    /// Passes on what another player wrote.
    pub fn relay(&mut self, from: &str, text: &str) {
        self.blocks.extend(chat(from, text));
    }

    /// Passes on a player's words to an organiser, who may see the addresses in them.
    pub fn relay_whole(&mut self, from: &str, text: &str) {
        let name = from.to_owned();
        self.say(ChatFrom { name });
        self.quote_to_organiser(text);
    }

    pub fn quote_to_organiser(&mut self, text: &str) {
        let lines = text.lines().map(without_keys);
        self.add(Block::Chat(cut(lines, MAX_CHARS_FOR_ORGANISER)));
    }

    /// Passes on what another player wrote beside a move.
    pub fn relay_aside(&mut self, from: &str, text: &str) {
        self.asides.extend(chat(from, text));
    }
}

fn chat(from: &str, text: &str) -> [Block; 2] {
    let name = from.to_owned();
    [Block::Paragraph(ChatFrom { name }.into()), quotation(text)]
}

/// A player's own words, without keys or addresses.
pub(super) fn quotation(text: &str) -> Block {
    Block::Chat(as_relayed(text))
}

/// The text as another player gets it.
pub fn as_relayed(text: &str) -> String {
    cut(text.lines().map(without_secrets), MAX_CHAT_CHARS)
}

fn cut(lines: impl Iterator<Item = String>, most_chars: usize) -> String {
    let mut safe = lines.collect::<Vec<_>>().join("\n");
    if let Some((end, _)) = safe.char_indices().nth(most_chars) {
        safe.replace_range(end.., " [...]");
    }
    safe.trim().to_owned()
}
