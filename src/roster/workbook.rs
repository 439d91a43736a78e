//! The table in a workbook: .xlsx, .xls or .ods.

use std::io::Cursor;
use std::iter::Peekable;

use calamine::{
    Data, DataRef, DataType, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError,
    XlsOptions, Xlsx,
};

use super::faults::{BadSheet, excerpt};
use super::table::{Row, Table};
use super::unpacked_size::{self, MAX_CELLS, Packed};
use super::vocabulary::SheetVocabulary;
use crate::mail::printable;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const XLS_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Stands for a formula whose value has not been saved.
pub const UNCALCULATED: &str = "=…";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;
/// A cell's row and column, counted from 0, and its text.
type Cell = ((u32, u32), String);

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(XLS_SIGNATURE)
}

/// Reads the sheet of this name, or else the one visible sheet that lists members.
pub fn table(
    bytes: &[u8],
    wanted: Option<&str>,
    vocabulary: &SheetVocabulary,
) -> Result<Table, BadSheet> {
    let mut workbook = open(bytes)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    if let Some(wanted) = wanted {
        let is_wanted = |name: &str| name.trim().to_lowercase() == wanted.trim().to_lowercase();
        let sheet = sheets.iter().find(|sheet| is_wanted(&sheet.name));
        let text = excerpt(wanted);
        let sheet = sheet.ok_or(BadSheet::WorkbookLacksSheet { text })?;
        return table_in(&mut workbook, &sheet.name, vocabulary);
    }
    let mut found: Result<(&str, Table), _> = Err(BadSheet::SheetWithoutHeader);
    for sheet in sheets
        .iter()
        .filter(|it| it.visible == SheetVisible::Visible)
    {
        let table = match table_in(&mut workbook, &sheet.name, vocabulary) {
            Err(BadSheet::SheetWithoutHeader) => continue,
            table => table?,
        };
        match (&found, table.body.iter().any(Row::has_mail)) {
            (Ok((first, _)), true) => {
                let [one, other] = [first, &*sheet.name].map(|name| excerpt(&printable(name)));
                return Err(BadSheet::WorkbookHasTwoLists { one, other });
            }
            (Ok(_), false) => {}
            (Err(_), true) => found = Ok((&sheet.name, table)),
            (Err(_), false) => found = Err(BadSheet::SheetWithoutMembers),
        }
    }
    found.map(|(_, table)| table)
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>, BadSheet> {
    let file = Cursor::new(bytes);
    if bytes.starts_with(XLS_SIGNATURE) {
        unpacked_size::check_xls(bytes)?;
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS as usize;
        return match Xls::new_with_options(file, options) {
            Err(XlsError::CellLimitExceeded { .. }) => Err(BadSheet::WorkbookTooLarge),
            opened => opened.map(Sheets::Xls).map_err(unreadable),
        };
    }
    match unpacked_size::check_zip(bytes)? {
        Packed::Ods => Ods::new(file).map(Sheets::Ods).map_err(unreadable),
        Packed::Xlsx => Xlsx::new(file).map(Sheets::Xlsx).map_err(unreadable),
    }
}

/// The libraries' own errors speak of XML and zip files, which is no help to an organiser.
pub fn unreadable<Error>(_: Error) -> BadSheet {
    BadSheet::WorkbookUnreadable
}

fn table_in(
    workbook: &mut Workbook,
    sheet: &str,
    vocabulary: &SheetVocabulary,
) -> Result<Table, BadSheet> {
    // An .xlsx file is read cell by cell, because a whole sheet takes memory for each empty cell too.
    if let Sheets::Xlsx(workbook) = workbook {
        let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
        let cells = std::iter::from_fn(|| {
            let cell = reader.next_cell_with_formula_metadata().transpose()?;
            Some(cell.map_err(unreadable).map(|cell| match cell.value {
                // A program that writes a formula may leave it to Excel to work out its value. Such
                // a cell must not pass for an empty one.
                DataRef::Empty if cell.formula.is_some() => (cell.pos, UNCALCULATED.to_owned()),
                value => (cell.pos, text_of(&value.into())),
            }))
        });
        return Table::of(rows(cells.peekable()), vocabulary);
    }
    let range = workbook.worksheet_range(sheet).map_err(unreadable)?;
    let (top, left) = range.start().unwrap_or_default();
    let cells = range
        .used_cells()
        .map(|(row, column, value)| Ok(((top + row as u32, left + column as u32), text_of(value))));
    Table::of(rows(cells.peekable()), vocabulary)
}

/// Gathers cells, which come in the order of reading, into the rows that have anything in them.
fn rows(
    mut cells: Peekable<impl Iterator<Item = Result<Cell, BadSheet>>>,
) -> impl Iterator<Item = Result<Row, BadSheet>> {
    let rows = std::iter::from_fn(move || {
        let index = match cells.peek()? {
            Ok(((index, _), _)) => *index,
            Err(error) => return Some(Err(error.clone())),
        };
        let mut row = Row::new(index.saturating_add(1));
        let is_in_row = |cell: &Result<Cell, _>| matches!(cell, Ok(((at, _), _)) if *at == index);
        while let Some(Ok(((_, column), text))) = cells.next_if(is_in_row) {
            row.set(column as usize, &text);
        }
        Some(Ok(row))
    });
    rows.filter(|row| !row.as_ref().is_ok_and(Row::is_empty))
}

fn text_of(value: &Data) -> String {
    match value {
        // A formula may give 2.9999999999999996 where the sheet shows 3.
        Data::Float(number) => ((number * 1e6).round() / 1e6).to_string(),
        // A date is stored as a count of days, which must not pass for a rank.
        Data::DateTime(_) => value.as_date().unwrap_or_default().to_string(),
        _ => value.to_string(),
    }
}
