//! What can be wrong with a members file. Each variant is also the message that says so, and each
//! `text` is an [`excerpt`].

use crate::wording::message_enum;

const EXCERPT_CHARS: usize = 60;

message_enum! {
    /// Why none of a file can be read.
    #[derive(Clone, Debug, PartialEq)]
    pub enum BadSheet {
        SheetTooLarge { megabytes: usize },
        SheetTooManyRows { limit: usize },
        SheetRowTooLong { row: u32 },
        SheetInOtherEncoding { row: u32, encoding: &'static str },
        SheetQuoteNotClosed { row: u32 },
        SheetWithoutHeader,
        SheetWithoutMembers,
        SheetColumnsAlike { row: u32, one: String, other: String },
        WorkbookUnreadable,
        WorkbookTooLarge,
        WorkbookLacksSheet { text: String },
        WorkbookHasTwoLists { one: String, other: String },
    }
}

message_enum! {
    /// What is wrong in one row.
    #[derive(Clone, Debug, PartialEq)]
    #[expect(clippy::enum_variant_names, reason = "they are the ids of messages")]
    pub enum RowFault {
        RowWithoutAddress { text: String },
        RowBeyondHeadings { text: String },
        RowUncalculated,
        RowBadAddress { text: String },
        RowBadName { text: String, longest: usize },
        RowBadRank { text: String },
        RowBadRating { text: String, least: u32, most: u32 },
        RowBadDeviation { text: String, least: u32, most: u32 },
        RowRepeatsAddress { other: u32 },
        RowRepeatsName { other: u32 },
        RowRepeatsRank { other: u32 },
    }
}

/// The start of some text from a file, made fit to stand between backticks in a message.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c == '`' { '\'' } else { c });
    let start = String::from_iter(chars.by_ref().take(EXCERPT_CHARS));
    start + if chars.next().is_some() { "…" } else { "" }
}
