//! Links to the board at hexworld.org.

use std::borrow::Cow;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;

use super::errors::{Fault, excerpt};
use super::line::in_turn;
use super::parsing::{pattern, read_size};
use super::{BadRecord, Record, RecordPosition, RecordStep, Victory};
use crate::hex::{Color, Game, Size};

/// A link, or only its part from the `#` on.
static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?:(?i:hexworld\.org/board)[^\s#]{0,40}#|\A\s*#[0-9])[^\s<>"'&)\]]*"#)
});
static WORD_WITH_LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\S*hexworld\.org\S*"));
/// The size, and then options for the display, such as `11c1`.
static SIZE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([0-9]+)(?:x([0-9]+))?[A-Za-z0-9]*$"));
/// A cell, a swap, a pass, a resignation or forfeit, or the comma that marks the position on show.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[A-Za-z][0-9]+|:[sSp]|:[rf][bw]|,)"));

pub fn link(game: &Game) -> String {
    Record::of(game, [None, None]).link()
}

impl Record {
    pub fn link(&self) -> String {
        self.link_after(usize::MAX)
    }

    /// A link that shows the position after this many moves, and has the later ones too.
    pub fn link_after(&self, moves: usize) -> String {
        let history = Vec::from_iter(self.history());
        // A link has only moves, so stones that were set up are written as moves, between passes.
        let is_set_up = |(_, step): &(_, RecordStep)| matches!(step, RecordStep::Set(..));
        let start = history.iter().rposition(is_set_up).map_or(0, |at| at + 1);
        let mut writer = LinkWriter::default();
        writer.set_up(history.get(start).map_or(&self.end, |(before, _)| before));
        let skipped = history[..start].iter().filter(|it| it.1.is_move()).count();
        let written = history[start..].iter().filter(|it| it.1.is_move());
        for (played, (before, step)) in (skipped..).zip(written) {
            let mover = match *step {
                RecordStep::Place(color, _) | RecordStep::Pass(color) => color,
                _ => before.to_move,
            };
            writer.pass_to(mover);
            if played == moves {
                writer.text.push(',');
            }
            match *step {
                RecordStep::Place(_, cell) => writer.take_turn(cell),
                RecordStep::SwapSides => writer.text.push_str(":S"),
                RecordStep::SwapPieces => writer.take_turn(":s"),
                _ => writer.take_turn(":p"),
            }
        }
        writer.pass_to(self.end.to_move);
        let ending = match self.result {
            None | Some((_, Victory::Plain)) => "",
            Some((Color::Black, Victory::Resignation)) => ":rw",
            Some((Color::White, Victory::Resignation)) => ":rb",
            Some((Color::Black, _)) => ":fw",
            Some((Color::White, _)) => ":fb",
        };
        let side = self.end.board.size().side();
        format!(
            "https://hexworld.org/board/#{side}c1,{}{ending}",
            writer.text
        )
    }
}

/// The moves of a link, in which the colours always alternate.
#[derive(Default)]
struct LinkWriter {
    text: String,
    is_whites_turn: bool,
}

impl LinkWriter {
    fn take_turn(&mut self, token: impl ToString) {
        self.text += &token.to_string();
        self.is_whites_turn = !self.is_whites_turn;
    }

    fn pass_to(&mut self, color: Color) {
        if self.is_whites_turn != (color == Color::White) {
            self.take_turn(":p");
        }
    }

    fn set_up(&mut self, position: &RecordPosition) {
        let stones = |color| Vec::from_iter(position.board.stones_of(color));
        for (color, cell) in in_turn(&stones(Color::Black), &stones(Color::White)) {
            self.pass_to(color);
            self.take_turn(cell);
        }
    }
}

pub fn without_links(line: &str) -> Cow<'_, str> {
    WORD_WITH_LINK.replace_all(line, "")
}

/// Reads the first link in the text, or returns `None` if there is none.
pub(super) fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    // Mail gateways wrap links in their own, and encode them.
    let text = percent_decode_str(text).decode_utf8_lossy();
    let (_, fragment) = LINK.find(&text)?.as_str().split_once('#')?;
    let fragment = fragment.trim_end_matches(['.', '!', '?']);
    Some(read_fragment(fragment))
}

fn read_fragment(fragment: &str) -> Result<Record, BadRecord> {
    let error_at = |offset: usize, fault| BadRecord::RecordFaultInLink {
        character: offset + 1,
        fault,
    };
    let (head, mut rest) = fragment.split_once(',').unwrap_or((fragment, ""));
    let size = read_head(head).map_err(|fault| error_at(0, fault))?;
    let mut record = Record::new(size);
    while !rest.is_empty() {
        let offset = fragment.len() - rest.len();
        rest = take_token(&mut record, rest).map_err(|fault| error_at(offset, fault))?;
    }
    Ok(record)
}

fn read_head(head: &str) -> Result<Size, Fault> {
    let Some(found) = SIZE.captures(head) else {
        return Err(Fault::RecordNotASize {
            text: excerpt(head),
        });
    };
    read_size(&found[1], found.get(2).map(|rows| rows.as_str()))
}

/// Adds the token that `text` starts with to the record, and returns the text after it.
fn take_token<'a>(record: &mut Record, text: &'a str) -> Result<&'a str, Fault> {
    let unknown = || Fault::RecordNotAMove {
        text: excerpt(text),
    };
    let token = TOKEN.find(text).ok_or_else(unknown)?.as_str();
    let mover = record.end.to_move;
    match token {
        "," => record.cursor = record.cursor.or(Some(record.steps.len())),
        ":rb" => record.result = Some((Color::White, Victory::Resignation)),
        ":rw" => record.result = Some((Color::Black, Victory::Resignation)),
        ":fb" => record.result = Some((Color::White, Victory::Forfeit)),
        ":fw" => record.result = Some((Color::Black, Victory::Forfeit)),
        ":s" => record.push(RecordStep::SwapPieces)?,
        ":S" => record.push(RecordStep::SwapSides)?,
        ":p" => record.push(RecordStep::Pass(mover))?,
        name => {
            let cell = name.parse().map_err(|_| unknown())?;
            record.push(RecordStep::Place(mover, cell))?;
        }
    }
    Ok(&text[token.len()..])
}
