//! Reading and writing the Smart Game Format, and reading Little Golem's dialect of it. This file
//! knows what the properties mean in Hex, and `sgf_syntax` knows the brackets.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use chrono::NaiveDate;
use regex::Regex;

use super::errors::{Fault, excerpt};
use super::parsing::{pattern, read_size};
use super::sgf_syntax::{self, Property, tag};
use super::{BadRecord, Record, RecordDate, RecordPosition, RecordStep, Victory};
use crate::hex::{Cell, Color, Size};
use crate::mail::Attached;

/// Reads the first game in the text, or returns `None` if it has no SGF.
pub fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    let start = sgf_syntax::start_of_sgf(text)?;
    let game = read_game(text, start, sgf_syntax::is_little_golem(text));
    Some(game.map(|(record, _)| record))
}

/// Reads the game at `start`, and also returns the offset at which it ends.
pub(super) fn read_game(
    text: &str,
    start: usize,
    little_golem: bool,
) -> Result<(Record, usize), BadRecord> {
    let (nodes, end) = sgf_syntax::main_line(text, start, little_golem)?;
    let mut properties = Vec::new();
    for mut node in nodes {
        // A node's set-up comes before its move, wherever it is written.
        node.sort_by_key(is_move);
        properties.append(&mut node);
    }
    let first = |name| properties.iter().find(|property| property.name == name);
    let error_in = |property: &Property, fault| BadRecord::in_text(text, property.offset, fault);

    if let Some(game) = first("GM")
        && game.value.trim() != "11"
    {
        let text = excerpt(&game.value);
        return Err(error_in(game, Fault::RecordOfOtherGame { text }));
    }
    let size = match first("SZ") {
        Some(size) => read_size_value(&size.value).map_err(|fault| error_in(size, fault))?,
        None => Size::STANDARD,
    };
    let mut record = Record::new(size);
    record.result = first("RE").and_then(|result| read_result(&result.value));
    record.names = ["PB", "PW"].map(|tag| first(tag).map(|name| name.value.clone()));
    record.date = first("DT").map_or(RecordDate::Missing, |date| read_date(&date.value));

    let mut reader = PropertyReader {
        record,
        // A collection may mix Little Golem's games with standard ones.
        little_golem: sgf_syntax::is_little_golem(&text[start..end]),
    };
    for (index, property) in properties.iter().enumerate() {
        let later = &properties[index + 1..];
        reader
            .take(property, later)
            .map_err(|fault| error_in(property, fault))?;
    }
    Ok((reader.record, end))
}

struct PropertyReader {
    record: Record,
    little_golem: bool,
}

impl PropertyReader {
    /// Adds a property's steps to the record. `later` are the properties that follow it.
    fn take(&mut self, property: &Property, later: &[Property]) -> Result<(), Fault> {
        let value = property.value.trim().to_ascii_lowercase();
        match property.name.as_str() {
            "B" | "W" => self.take_move(&property.name, &value, later),
            "AB" => self.set_up(&value, Some(Color::Black)),
            "AW" => self.set_up(&value, Some(Color::White)),
            "AE" => self.set_up(&value, None),
            "PL" => self.record.push(RecordStep::Turn(read_color(&value)?)),
            _ => Ok(()),
        }
    }

    /// Sets or clears stones. `value` is a cell, or two corners of a block of cells, such as
    /// `a1:b2`.
    fn set_up(&mut self, value: &str, stone: Option<Color>) -> Result<(), Fault> {
        if value.is_empty() {
            return Ok(());
        }
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let from = read_cell(from)?;
        let to = read_cell(to)?;
        let rows = between(from.row(), to.row());
        let columns = between(from.column(), to.column());

        // The loop only visits cells on the board, so the corners are set separately. That makes a
        // corner off the board an error.
        self.record.push(RecordStep::Set(from, stone))?;
        for cell in self.record.end.board.size().cells() {
            let in_block = rows.contains(&cell.row()) && columns.contains(&cell.column());
            if in_block && cell != from && cell != to {
                self.record.push(RecordStep::Set(cell, stone))?;
            }
        }
        if to != from {
            self.record.push(RecordStep::Set(to, stone))?;
        }
        Ok(())
    }

    fn take_move(&mut self, tag: &str, value: &str, later: &[Property]) -> Result<(), Fault> {
        let black_tag = if self.little_golem { "W" } else { "B" };
        let color = if tag == black_tag {
            Color::Black
        } else {
            Color::White
        };
        if let Some(victory) = read_concession(value) {
            self.record.result = Some((color.other(), victory));
            return Ok(());
        }
        let step = match value {
            "" | "pass" => RecordStep::Pass(color),
            "swap-sides" => RecordStep::SwapSides,
            "swap" if self.little_golem => RecordStep::SwapPieces,
            "swap" | "swap-pieces" => ambiguous_swap(tag, value, later),
            _ => RecordStep::Place(color, read_cell(value)?),
        };
        self.record.push(step)
    }
}

fn is_move(property: &Property) -> bool {
    matches!(property.name.as_str(), "B" | "W")
}

fn between(a: usize, b: usize) -> RangeInclusive<usize> {
    a.min(b)..=a.max(b)
}

/// Old programs write `swap` or `swap-pieces` for an exchange of sides. The next move tells which
/// is meant, because only after an exchange of sides does the same colour move again.
fn ambiguous_swap(tag: &str, value: &str, later: &[Property]) -> RecordStep {
    let exchanges_sides = match later.iter().find(|property| is_move(property)) {
        Some(next) if read_concession(&next.value).is_none() => next.name == tag,
        _ => value == "swap",
    };
    if exchanges_sides {
        RecordStep::SwapSides
    } else {
        RecordStep::SwapPieces
    }
}

/// How the opponent wins, if this move gives up the game.
fn read_concession(value: &str) -> Option<Victory> {
    match value.trim().to_ascii_lowercase().as_str() {
        "resign" => Some(Victory::Resignation),
        "forfeit" => Some(Victory::Forfeit),
        _ => None,
    }
}

/// Reads `11` or `11:11`.
fn read_size_value(value: &str) -> Result<Size, Fault> {
    match value.split_once(':') {
        Some((columns, rows)) => read_size(columns, Some(rows)),
        None => read_size(value, None),
    }
}

fn read_color(value: &str) -> Result<Color, Fault> {
    match value {
        "b" | "1" | "black" => Ok(Color::Black),
        "w" | "2" | "white" => Ok(Color::White),
        other => Err(Fault::RecordNotAColor {
            text: excerpt(other),
        }),
    }
}

/// Reads `a4`, or the same cell in two letters, `ad`.
fn read_cell(text: &str) -> Result<Cell, Fault> {
    let name = match text.as_bytes() {
        &[column, row] if row.is_ascii_lowercase() => {
            format!("{}{}", char::from(column), row - b'a' + 1)
        }
        _ => text.to_owned(),
    };
    name.parse().map_err(|_| Fault::RecordNotACell {
        text: excerpt(text),
    })
}

/// Reads the first date in a value such as `2025-03-01,02`, `1998-06`, `1998.??.??` or `19980630`.
/// The year must come first, because `01/02/2024` can be read in two ways.
fn read_date(text: &str) -> RecordDate {
    static DATE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"(?-u)^((?:19|20)\d\d)(?:(\d\d)(\d\d)|[-./](\d\d?|\?\?)(?:[-./](\d\d?|\?\?))?)?",
            r"(?:$|[,T]|\s+\d\d?:)",
        ))
    });
    let text = text.trim();
    let date = DATE.captures(text).and_then(|found| {
        let parts = found.iter().skip(1).flatten();
        let parts = Vec::from_iter(parts.map_while(|it| it.as_str().parse::<u16>().ok()));
        let part = |at: usize| parts.get(at).copied().unwrap_or(1);
        let day = NaiveDate::from_ymd_opt(part(0).into(), part(1).into(), part(2).into())?;
        Some(match parts.len() {
            3 => RecordDate::Day(day),
            _ => RecordDate::Partial(day),
        })
    });
    match text {
        "" => RecordDate::Missing,
        _ => date.unwrap_or_else(|| RecordDate::Unreadable(excerpt(text))),
    }
}

fn read_result(text: &str) -> Option<(Color, Victory)> {
    let text = text.trim().to_ascii_lowercase();
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let winner = [Color::Black, Color::White]
        .into_iter()
        .find(|&color| tag(color).eq_ignore_ascii_case(winner))?;
    let victory = match how.chars().next() {
        Some('r') => Victory::Resignation,
        Some('t') => Victory::Time,
        Some('f') => Victory::Forfeit,
        _ => Victory::Plain,
    };
    Some((winner, victory))
}

impl Record {
    /// Writes the record as SGF, on one line. `facts` are further properties of the whole game,
    /// such as `GN`.
    pub fn sgf(&self, facts: &[(&str, &str)]) -> String {
        let mut text = format!("({}", self.root_node(facts));
        for (index, (before, step)) in self.history().enumerate() {
            text += &node(step, &before, &self.steps[index + 1..]);
        }
        text + ")"
    }

    /// The first node, which describes the whole game.
    pub(super) fn root_node(&self, facts: &[(&str, &str)]) -> String {
        let side = self.end.board.size().side();
        let mut text = format!(";FF[4]GM[11]CA[UTF-8]SZ[{side}]");
        for (name, value) in facts {
            text += &property(name, value);
        }
        for (name, player) in ["PB", "PW"].into_iter().zip(&self.names) {
            if let Some(player) = player {
                text += &property(name, player);
            }
        }
        if let Some((winner, victory)) = self.result {
            text += &property("RE", &result(winner, victory));
        }
        text
    }
}

/// SGF as a file for a mail.
pub fn sgf_file(name: String, sgf: String) -> Attached {
    Attached {
        name,
        media_type: "application/x-go-sgf",
        bytes: (sgf + "\n").into_bytes(),
    }
}

pub(super) fn property(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace(']', "\\]");
    format!("{name}[{escaped}]")
}

fn result(winner: Color, victory: Victory) -> String {
    let how = match victory {
        Victory::Plain => "",
        Victory::Resignation => "Resign",
        Victory::Time => "Time",
        Victory::Forfeit => "Forfeit",
    };
    format!("{}+{how}", tag(winner))
}

pub(super) fn node(step: RecordStep, before: &RecordPosition, later: &[RecordStep]) -> String {
    match step {
        RecordStep::Place(color, cell) => format!(";{}[{cell}]", tag(color)),
        RecordStep::Pass(color) => format!(";{}[pass]", tag(color)),
        RecordStep::SwapSides => format!(";{}[swap-sides]", tag(swapper(before))),
        RecordStep::SwapPieces => {
            // The tag must differ from the next move's, or this reads back as a swap of sides.
            let color = match later.iter().find(|step| step.is_move()) {
                Some(RecordStep::Place(next, _) | RecordStep::Pass(next)) => next.other(),
                _ => swapper(before),
            };
            format!(";{}[swap-pieces]", tag(color))
        }
        RecordStep::Set(cell, stone) => format!(";A{}[{cell}]", stone.map_or("E", tag)),
        RecordStep::Turn(color) => format!(";PL[{}]", tag(color)),
    }
}

/// The colour that swaps: the one that does not own the stone.
fn swapper(before: &RecordPosition) -> Color {
    before
        .only_stone()
        .map_or(Color::White, |(_, owner)| owner.other())
}
