//! Why a record cannot be read.

use crate::hex::{Cell, Size};
use crate::wording::message_enum;

message_enum! {
    /// Why a record cannot be read. Each variant is also the message that says so.
    #[derive(Clone, Debug, PartialEq)]
    pub enum BadRecord {
        OversizedRecord,
        RecordInUnknownFormat,
        RecordInUnknownCharset { charset: String },
        RecordNotInCharset { charset: &'static str },
        CollectionTooLarge { megabytes: usize },
        CollectionTooLong { limit: usize },
        CollectionTooBroken { limit: usize },
        RecordFaultInSgf { line: usize, column: usize, fault: Fault },
        RecordFaultInLink { character: usize, fault: Fault },
        RecordFaultInBoard { line: usize, fault: Fault },
    }
}

message_enum! {
    /// What is wrong at one place in a record. Each `text` is an [`excerpt`].
    #[derive(Clone, Debug, PartialEq)]
    pub enum Fault {
        RecordNotASize { text: String },
        RecordNotSquare { columns: usize, rows: usize },
        RecordSizeOutOfRange { side: usize },
        RecordOfOtherGame { text: String },
        RecordNotAMove { text: String },
        RecordNotACell { text: String },
        RecordNotAColor { text: String },
        RecordTooManySteps { limit: usize },
        RecordCellOffBoard { cell: Cell, size: Size },
        RecordCellTaken { cell: Cell },
        RecordBadSwap,
        RecordRowMissing { row: usize },
        RecordRowUneven { row: usize, cells: usize, side: usize },
        SgfNotClosed,
        SgfTooDeep { limit: usize },
        SgfStrayCharacter { text: String },
        SgfNameWithoutValue { text: String },
        SgfValueWithoutName,
        SgfValueNotClosed,
    }
}

impl BadRecord {
    /// A fault at a byte offset, which it names by line and column.
    pub(super) fn in_text(text: &str, offset: usize, fault: Fault) -> BadRecord {
        let before = &text[..offset];
        let line_start = memchr::memrchr(b'\n', before.as_bytes()).map_or(0, |at| at + 1);
        BadRecord::RecordFaultInSgf {
            line: memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1,
            column: before[line_start..].chars().count() + 1,
            fault,
        }
    }
}

/// The start of some text from a record, made safe to quote in an error.
pub(super) fn excerpt(text: &str) -> String {
    let is_safe = |c: char| c.is_ascii_graphic() && c != '`';
    text.chars()
        .take(16)
        .map(|c| if is_safe(c) { c } else { '?' })
        .collect()
}
