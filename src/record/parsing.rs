//! What the readers of all formats share: their error, and the reading of a size.

use regex::Regex;

use crate::hex::Size;

/// Why a record cannot be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadRecord {
    #[error("it is larger than 1 MB")]
    TooLarge,
    #[error("it is not SGF, a HexWorld link or a text board")]
    UnknownFormat,
    #[error("its charset, `{0}`, is unknown; save it as UTF-8")]
    UnknownCharset(String),
    #[error("at {place}, {cause}")]
    At { place: String, cause: String },
}

impl BadRecord {
    /// An error at a byte offset, which it names by line and column.
    pub(super) fn in_text(text: &str, offset: usize, cause: String) -> BadRecord {
        let before = &text[..offset];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        BadRecord::At {
            place: format!("line {line}, column {column}"),
            cause,
        }
    }
}

/// Compiles a regular expression that is written in the source.
pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// The start of some text from a record, made safe to quote in an error.
pub(super) fn excerpt(text: &str) -> String {
    let is_safe = |c: char| c.is_ascii_graphic() && c != '`';
    text.chars()
        .take(16)
        .map(|c| if is_safe(c) { c } else { '?' })
        .collect()
}

/// Reads a size that is given as one number, or as two equal ones.
pub(super) fn read_size(columns: &str, rows: Option<&str>) -> Result<Size, String> {
    let number = |text: &str| {
        text.trim()
            .parse::<usize>()
            .map_err(|_| format!("`{}` is not a size", excerpt(text)))
    };
    let columns = number(columns)?;
    let rows = rows.map_or(Ok(columns), number)?;
    if columns != rows {
        return Err(format!(
            "the board is {columns}x{rows}, and only square ones are supported"
        ));
    }
    size_of_side(columns)
}

pub(super) fn size_of_side(side: usize) -> Result<Size, String> {
    Size::new(side).map_err(|error| format!("the size is {side}, and {error}"))
}
