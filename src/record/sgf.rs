//! What SGF's properties mean in Hex, in reading and in writing.

use super::sgf_syntax::{self, Property};
use super::{BadRecord, Moment, Record, Step, Victory, excerpt, square};
use crate::hex::{Cell, Color, Size};

/// `None` if the text has no SGF in it.
pub(super) fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    let start = sgf_syntax::start_of_sgf(text)?;
    Some(sgf_syntax::main_line(text, start).and_then(|nodes| {
        interpret(nodes, sgf_syntax::is_little_golem(text))
            .map_err(|(at, cause)| BadRecord::in_text(text, at, cause))
    }))
}

fn is_move(property: &Property) -> bool {
    matches!(property.name.as_str(), "B" | "W")
}

fn interpret(mut nodes: Vec<Vec<Property>>, little_golem: bool) -> Result<Record, (usize, String)> {
    // A node's set-up comes before its move, wherever it is written.
    nodes.iter_mut().for_each(|node| node.sort_by_key(is_move));
    let properties: Vec<Property> = nodes.into_iter().flatten().collect();
    let first = |name| properties.iter().find(|property| property.name == name);
    if let Some(game) = first("GM").filter(|game| game.value.trim() != "11") {
        return Err((
            game.at,
            format!(
                "`GM[{}]` is another game than Hex, which is 11",
                excerpt(&game.value)
            ),
        ));
    }
    let size = first("SZ").map_or(Ok(Size::STANDARD), |size| {
        let (columns, rows) = size.value.split_once(':').unzip();
        square(columns.unwrap_or(&size.value), rows).map_err(|cause| (size.at, cause))
    })?;
    let mut reader = Reader {
        record: Record::new(size),
        little_golem,
    };
    reader.record.result = first("RE").and_then(|result| read_result(&result.value));
    reader.record.names = ["PB", "PW"].map(|tag| first(tag).map(|name| name.value.clone()));
    for (index, property) in properties.iter().enumerate() {
        reader
            .take(property, &properties[index + 1..])
            .map_err(|cause| (property.at, cause))?;
    }
    Ok(reader.record)
}

struct Reader {
    record: Record,
    little_golem: bool,
}

impl Reader {
    fn take(&mut self, property: &Property, later: &[Property]) -> Result<(), String> {
        let value = || property.value.trim().to_ascii_lowercase();
        let stone = match property.name.as_str() {
            "B" | "W" => return self.take_move(&property.name, &value(), later),
            "PL" => {
                return match value().as_str() {
                    "b" | "1" | "black" => self.record.push(Step::Turn(Color::Black)),
                    "w" | "2" | "white" => self.record.push(Step::Turn(Color::White)),
                    other => Err(format!("`{}` is not a colour", excerpt(other))),
                };
            }
            "AB" => Some(Color::Black),
            "AW" => Some(Color::White),
            "AE" => None,
            _ => return Ok(()),
        };
        let value = value();
        if value.is_empty() {
            return Ok(());
        }
        let (from, to) = value.split_once(':').unwrap_or((&value, &value));
        let (from, to) = (read_cell(from)?, read_cell(to)?);
        self.record.push(Step::Set(from, stone))?;
        let within = |by: fn(Cell) -> usize, cell| {
            (by(from).min(by(to))..=by(from).max(by(to))).contains(&by(cell))
        };
        let inside = |&cell: &Cell| {
            within(Cell::row, cell) && within(Cell::column, cell) && ![from, to].contains(&cell)
        };
        let others = self
            .record
            .end
            .board
            .size()
            .cells()
            .filter(inside)
            .chain((to != from).then_some(to));
        others
            .into_iter()
            .try_for_each(|cell| self.record.push(Step::Set(cell, stone)))
    }

    fn take_move(&mut self, tag: &str, value: &str, later: &[Property]) -> Result<(), String> {
        let color = if (tag == "B") != self.little_golem {
            Color::Black
        } else {
            Color::White
        };
        let step = match value {
            "" | "pass" => Step::Pass(color),
            "resign" | "forfeit" => {
                let victory = if value == "resign" {
                    Victory::Resignation
                } else {
                    Victory::Forfeit
                };
                self.record.result = Some((color.other(), victory));
                return Ok(());
            }
            "swap-sides" => Step::SwapSides,
            "swap" if self.little_golem => Step::SwapPieces,
            // Old programs say either for an exchange of sides, after which the same colour moves again.
            "swap" | "swap-pieces" => {
                let ends = |it: &Property| {
                    ["resign", "forfeit"].contains(&&*it.value.trim().to_lowercase())
                };
                let next = later.iter().find(|it| is_move(it)).filter(|it| !ends(it));
                let sides = next.map_or(value == "swap", |next| next.name == tag);
                if sides {
                    Step::SwapSides
                } else {
                    Step::SwapPieces
                }
            }
            _ => Step::Place(color, read_cell(value)?),
        };
        self.record.push(step)
    }
}

/// `a4`, or in two letters `ad`.
fn read_cell(text: &str) -> Result<Cell, String> {
    let name = match text.as_bytes() {
        &[column, row] if row.is_ascii_lowercase() => {
            format!("{}{}", char::from(column), row - b'a' + 1)
        }
        _ => text.to_owned(),
    };
    name.parse()
        .map_err(|_| format!("`{}` is not a cell", excerpt(text)))
}

fn read_result(text: &str) -> Option<(Color, Victory)> {
    let text = text.trim().to_ascii_lowercase();
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let winner = [Color::Black, Color::White]
        .into_iter()
        .find(|&it| tag(it).eq_ignore_ascii_case(winner))?;
    let victory = match how.chars().next() {
        Some('r') => Victory::Resignation,
        Some('t') => Victory::Time,
        Some('f') => Victory::Forfeit,
        _ => Victory::Plain,
    };
    Some((winner, victory))
}

fn tag(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

impl Record {
    /// The record on one line. `facts` are further properties of the whole game, such as `GN`.
    pub fn sgf(&self, facts: &[(&str, &str)]) -> String {
        let size = self.end.board.size();
        let mut text = format!("(;FF[4]GM[11]CA[UTF-8]SZ[{}]", size.side());
        let names = ["PB", "PW"]
            .into_iter()
            .zip(&self.names)
            .filter_map(|(tag, name)| Some((tag, name.as_deref()?)));
        for (name, value) in facts.iter().copied().chain(names) {
            text += &format!(
                "{name}[{}]",
                value.replace('\\', "\\\\").replace(']', "\\]")
            );
        }
        if let Some((winner, victory)) = self.result {
            let how = match victory {
                Victory::Plain => "",
                Victory::Resignation => "Resign",
                Victory::Time => "Time",
                Victory::Forfeit => "Forfeit",
            };
            text += &format!("RE[{}+{how}]", tag(winner));
        }
        let mut moment = Moment::start(size);
        for (at, &step) in self.steps.iter().enumerate() {
            let swapper = || {
                tag(moment
                    .only_stone()
                    .map_or(Color::White, |(_, color)| color.other()))
            };
            text += &match step {
                Step::Place(color, cell) => format!(";{}[{cell}]", tag(color)),
                Step::Pass(color) => format!(";{}[pass]", tag(color)),
                Step::SwapSides => format!(";{}[swap-sides]", swapper()),
                // With the same tag on the next move, it would be read as an old program's swap of sides.
                Step::SwapPieces => match self.steps[at + 1..].iter().find(|step| step.is_move()) {
                    Some(Step::Place(next, _) | Step::Pass(next)) => {
                        format!(";{}[swap-pieces]", tag(next.other()))
                    }
                    _ => format!(";{}[swap-pieces]", swapper()),
                },
                Step::Set(cell, stone) => format!(";A{}[{cell}]", stone.map_or("E", tag)),
                Step::Turn(color) => format!(";PL[{}]", tag(color)),
            };
            // Each step was checked when it was added.
            let _ = moment.apply(step);
        }
        text + ")"
    }
}
