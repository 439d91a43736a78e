//! Text boards, as in our own mails and those of Richard's PBeM Server.

use std::sync::LazyLock;

use regex::Regex;

use super::sgf_syntax::pattern;
use super::{BadRecord, Record, Step, square};
use crate::hex::Color;

/// A row's number and its cells, perhaps quoted.
static ROW: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^[\s>|]*([0-9]{1,2})((?:[\s()\[\]]+[.VH]){2,})[\s)\]]*(?:[0-9]{1,2}\b.*)?$")
});

/// `None` if the text has no first row in it.
pub(super) fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    let lines = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim_matches(['>', '|', ' ']).is_empty());
    let mut rows = lines
        .map(|(line, number)| (ROW.captures(line), number))
        .skip_while(|(row, _)| row.as_ref().is_none_or(|row| &row[1] != "1"))
        .peekable();
    let (first, mut line) = rows
        .peek()
        .and_then(|(row, line)| Some((cells(&row.as_ref()?[2]).len(), *line)))?;
    let mut read = || {
        let size = square(&first.to_string(), None)?;
        let (mut record, mut last) = (Record::new(size), None);
        for row in 0..size.side() {
            let next = rows.next();
            line = next.as_ref().map_or(line + 1, |(_, line)| *line);
            let found = next
                .and_then(|(found, _)| found)
                .filter(|found| found[1].parse() == Ok(row + 1));
            let cells = cells(
                &found
                    .ok_or_else(|| format!("row {} of the board is missing or damaged", row + 1))?
                    [2],
            );
            if cells.len() != size.side() {
                return Err(format!(
                    "row {} has {} cells, and row 1 has {first}",
                    row + 1,
                    cells.len()
                ));
            }
            for (column, (stone, is_last)) in cells
                .into_iter()
                .enumerate()
                .filter(|(_, it)| it.0.is_some())
            {
                record.push(Step::Set(size.cell_at(row * size.side() + column), stone))?;
                last = last.or(stone.filter(|_| is_last));
            }
        }
        let count = |color| record.end.board.stones_of(color).count();
        let by_count = if count(Color::Black) > count(Color::White) {
            Color::White
        } else {
            Color::Black
        };
        record.push(Step::Turn(last.map_or(by_count, Color::other)))?;
        Ok(record)
    };
    Some(read().map_err(|cause| BadRecord::At {
        place: format!("line {line}"),
        cause,
    }))
}

/// Each cell's stone, and whether it is marked as the last move.
fn cells(row: &str) -> Vec<(Option<Color>, bool)> {
    let cell = |(at, symbol): (usize, &str)| {
        let stone = [Color::Black, Color::White]
            .into_iter()
            .find(|color| symbol.starts_with(color.symbol()));
        (stone, row[..at].ends_with(['(', '[']))
    };
    row.match_indices(['.', 'V', 'H']).map(cell).collect()
}
