//! The table in a CSV file.

use std::borrow::Cow;
use std::io::Read;
use std::sync::LazyLock;

use csv::StringRecord;
use encoding_rs::Encoding;
use regex::Regex;

use super::cells;
use super::faults::BadSheet;
use super::table::{MAX_COLUMNS, ROWS_ABOVE_HEADER, Row, Table, best_header};
use super::vocabulary::SheetVocabulary;
use crate::mail::with_line_feeds;

/// Of those that fit a file equally well, the last is taken.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// The CSV reader needs eight bytes for each cell of a row, even an empty one.
const MAX_ROW_BYTES: u64 = 256 << 10;

/// The CSV reader takes a quote after a space for an ordinary character, as in `a, "b, c"`.
static SPACE_BEFORE_QUOTE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?m)(^|[,;\t]) +""#).expect("a valid pattern"));

/// A byte order mark overrules `encoding`.
pub fn table(
    bytes: &[u8],
    encoding: &'static Encoding,
    vocabulary: &SheetVocabulary,
) -> Result<Table, BadSheet> {
    let (text, encoding, _) = encoding.decode(bytes);
    let mut text = with_line_feeds(text);
    if let Cow::Owned(tidied) = SPACE_BEFORE_QUOTE.replace_all(&text, "$1\"") {
        text = tidied.into();
    }
    let delimiter = DELIMITERS.into_iter().max_by_key(|&delimiter| {
        let top = rows(&text, delimiter).take(ROWS_ABOVE_HEADER);
        best_header(&Vec::from_iter(top.map_while(Result::ok)), vocabulary)
    });
    let rows = rows(&text, delimiter.unwrap_or(b',')).map(|row| match row {
        Ok(row) if row.cells().any(|cell| cell.contains('\u{fffd}')) => {
            let (row, encoding) = (row.number, encoding.name());
            Err(BadSheet::SheetInOtherEncoding { row, encoding })
        }
        row => row,
    });
    Ok(Table {
        may_be_shifted: true,
        ..Table::of(rows, vocabulary)?
    })
}

/// The rows that have anything in them. A row is one row however many lines its cells have.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, BadSheet>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes().take(0));
    let mut record = StringRecord::new();
    let mut number = 0;
    let rows = std::iter::from_fn(move || {
        // The reader skips empty lines, which a spreadsheet counts as rows.
        let rest = text.bytes().skip(reader.position().byte() as usize);
        let empty_lines = rest.take_while(|&byte| byte == b'\n').count() as u32;
        number += empty_lines + 1;
        let allowed = u64::from(empty_lines) + MAX_ROW_BYTES;
        reader.get_mut().set_limit(allowed);
        match reader.read_record(&mut record) {
            Ok(false) => None,
            Ok(true) if has_swallowed_a_member(&record, delimiter) => {
                Some(Err(BadSheet::SheetQuoteNotClosed { row: number }))
            }
            Ok(true) if reader.get_ref().limit() > 0 => {
                let mut row = Row::new(number);
                for (column, cell) in record.iter().take(MAX_COLUMNS).enumerate() {
                    row.set(column, cell);
                }
                Some(Ok(row))
            }
            _ => Some(Err(BadSheet::SheetRowTooLong { row: number })),
        }
    });
    rows.filter(|row| !row.as_ref().is_ok_and(Row::is_empty))
}

/// Whether a later line of a cell looks like a row of its own, as it does after a quote that is not
/// closed: it has an address, and reaches at least as far to the right as that cell.
fn has_swallowed_a_member(record: &StringRecord, delimiter: u8) -> bool {
    record.iter().enumerate().any(|(column, cell)| {
        cell.lines().skip(1).any(|line| {
            let mut pieces = line.split(char::from(delimiter));
            pieces.clone().count() > column.max(1) && pieces.any(|it| cells::address(it).is_ok())
        })
    })
}
