//! Text boards, as in our own mails and those of Richard's PBeM Server.

use std::sync::LazyLock;

use regex::Regex;

use super::errors::Fault;
use super::parsing::{pattern, size_of_side};
use super::{BadRecord, Record, RecordStep};
use crate::hex::{Board, Color};

/// A row's number and its cells, perhaps quoted.
static ROW: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^[\s>|]*([0-9]{1,2})((?:[\s()\[\]]+[.VH]){2,})[\s)\]]*(?:[0-9]{1,2}\b.*)?$")
});

/// One row of the board, as it is drawn.
struct Row {
    number: usize,
    stones: Vec<Option<Color>>,
    /// The colour of the first stone in brackets, which mark the last move.
    last_mover: Option<Color>,
}

impl Row {
    fn read(line: &str) -> Option<Row> {
        let found = ROW.captures(line)?;
        let cells = &found[2];
        let mut row = Row {
            number: found[1].parse().ok()?,
            stones: Vec::new(),
            last_mover: None,
        };
        for (at, symbol) in cells.match_indices(['.', 'V', 'H']) {
            let stone = [Color::Black, Color::White]
                .into_iter()
                .find(|color| symbol.starts_with(color.symbol()));
            row.stones.push(stone);
            if cells[..at].ends_with(['(', '[']) {
                row.last_mover = row.last_mover.or(stone);
            }
        }
        Some(row)
    }
}

/// Reads the first text board in the text, or returns `None` if no line looks like its row 1.
pub(super) fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    let mut lines = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim_matches(['>', '|', ' ']).is_empty())
        .skip_while(|(line, _)| ROW.captures(line).is_none_or(|found| &found[1] != "1"))
        .peekable();
    let &(first, line_number) = lines.peek()?;
    let side = Row::read(first)?.stones.len();
    Some(read_rows(side, line_number, lines))
}

/// `lines` come with their numbers, and start with the first row, which is on `line_number`.
fn read_rows<'a>(
    side: usize,
    mut line_number: usize,
    mut lines: impl Iterator<Item = (&'a str, usize)>,
) -> Result<Record, BadRecord> {
    let size = size_of_side(side).map_err(|fault| in_line(line_number, fault))?;
    let mut record = Record::new(size);
    let mut last_mover = None;
    for number in 1..=side {
        let (line, next_number) = lines.next().unwrap_or(("", line_number + 1));
        line_number = next_number;
        let Some(row) = Row::read(line).filter(|row| row.number == number) else {
            let fault = Fault::RecordRowMissing { row: number };
            return Err(in_line(line_number, fault));
        };
        if row.stones.len() != side {
            let cells = row.stones.len();
            let fault = Fault::RecordRowUneven {
                row: number,
                cells,
                side,
            };
            return Err(in_line(line_number, fault));
        }
        for (column, stone) in row.stones.into_iter().enumerate() {
            if stone.is_some() {
                let cell = size.cell_at((number - 1) * side + column);
                record.play(RecordStep::Set(cell, stone));
            }
        }
        last_mover = last_mover.or(row.last_mover);
    }
    let to_move = match last_mover {
        Some(color) => color.other(),
        None => to_move_by_count(&record.end.board),
    };
    record.play(RecordStep::Turn(to_move));
    Ok(record)
}

fn to_move_by_count(board: &Board) -> Color {
    if board.stones_of(Color::Black).count() > board.stones_of(Color::White).count() {
        Color::White
    } else {
        Color::Black
    }
}

fn in_line(line: usize, fault: Fault) -> BadRecord {
    BadRecord::RecordFaultInBoard { line, fault }
}
