//! What the readers of all formats share: patterns, and the reading of a size.

use regex::Regex;

use super::errors::{Fault, excerpt};
use crate::hex::Size;

/// Compiles a regular expression that is written in the source.
pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// Reads a size that is given as one number, or as two equal ones.
pub(super) fn read_size(columns: &str, rows: Option<&str>) -> Result<Size, Fault> {
    let number = |text: &str| {
        let number = text.trim().parse::<usize>();
        number.map_err(|_| Fault::RecordNotASize {
            text: excerpt(text),
        })
    };
    let columns = number(columns)?;
    let rows = rows.map_or(Ok(columns), number)?;
    if columns != rows {
        return Err(Fault::RecordNotSquare { columns, rows });
    }
    size_of_side(columns)
}

pub(super) fn size_of_side(side: usize) -> Result<Size, Fault> {
    Size::new(side).map_err(|_| Fault::RecordSizeOutOfRange { side })
}
