//! The rows of a members file as text, whatever its format, and which of them is the header.

use super::cells;
use super::columns::Header;
use super::faults::BadSheet;
use super::vocabulary::SheetVocabulary;
use super::{MAX_BYTES, MAX_MEMBERS};
use crate::mail::printable;

/// Columns further to the right are not read.
pub const MAX_COLUMNS: usize = 256;
/// The rest of a longer cell is not read. No address or name is that long.
const MAX_CELL_BYTES: usize = 300;
/// How far down the header is looked for.
pub const ROWS_ABOVE_HEADER: usize = 50;

pub struct Row {
    /// The number that a spreadsheet shows beside it.
    pub number: u32,
    /// The cells, each followed by a tab. A list of strings would take many times the file's size.
    text: String,
    width: usize,
}

impl Row {
    pub fn new(number: u32) -> Row {
        Row {
            number,
            text: String::new(),
            width: 0,
        }
    }

    /// Fills a column to the right of those that have been filled.
    pub fn set(&mut self, column: usize, cell: &str) {
        if !(self.width..MAX_COLUMNS).contains(&column) {
            return;
        }
        self.text.extend((self.width..column).map(|_| '\t'));
        self.width = column + 1;
        let cell = cell.trim();
        if !cell.is_empty() {
            let cell = printable(&cell[..cell.floor_char_boundary(MAX_CELL_BYTES)]);
            self.text += cells::without_text_mark(cell.trim());
        }
        self.text.push('\t');
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.text.split_terminator('\t')
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.text.len() == self.width
    }

    pub fn has_mail(&self) -> bool {
        self.text.contains('@')
    }
}

pub struct Table {
    pub header: Row,
    /// The rows below the header that have anything in them.
    pub body: Vec<Row>,
    /// A comma in a CSV file's cell pushes the later cells to the right, which a workbook's cannot.
    pub may_be_shifted: bool,
}

impl Table {
    /// Collects the rows from the header on. They must not be empty ones.
    pub fn of(
        mut rows: impl Iterator<Item = Result<Row, BadSheet>>,
        vocabulary: &SheetVocabulary,
    ) -> Result<Table, BadSheet> {
        let top = rows.by_ref().take(ROWS_ABOVE_HEADER);
        let mut top = top.collect::<Result<Vec<_>, _>>()?;
        let (.., at) = best_header(&top, vocabulary).ok_or(BadSheet::SheetWithoutHeader)?;
        let mut body = top.split_off(at);
        let header = body.remove(0);
        let mut bytes = 0;
        for row in rows {
            let row = row?;
            bytes += row.text.len();
            if body.len() == MAX_MEMBERS {
                return Err(BadSheet::SheetTooManyRows { limit: MAX_MEMBERS });
            } else if bytes > 2 * MAX_BYTES {
                return Err(BadSheet::WorkbookTooLarge);
            }
            body.push(row);
        }
        Ok(Table {
            header,
            body,
            may_be_shifted: false,
        })
    }
}

/// Finds the row with the most known headings, and gives their number, its width and its index. A
/// title such as "Our ladder, by e-mail" can have such a word too, so of two equal rows the lower
/// is taken.
pub fn best_header(rows: &[Row], vocabulary: &SheetVocabulary) -> Option<(usize, usize, usize)> {
    let mut best = None;
    for (at, row) in rows.iter().enumerate() {
        if best.is_some() && row.cells().any(|cell| cells::address(cell).is_ok()) {
            break;
        }
        let header = Header::of(row, vocabulary);
        best = best.max(header.map(|it| (it.known_columns(), it.width(), at)));
    }
    best
}
