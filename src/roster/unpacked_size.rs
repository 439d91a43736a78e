//! Refusing a zipped workbook that is small as a file but would be huge in memory. calamine's own
//! limit is 100 million cells, which take gigabytes.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::faults::BadSheet;
use super::workbook::unreadable;

const MAX_UNPACKED_BYTES: u64 = 32 << 20;
/// The limit for .xls and .ods, in which each empty cell above or left of a filled one counts too.
pub const MAX_CELLS: u64 = 500_000;
const ODS_CONTENT: &str = "content.xml";

pub enum Packed {
    Xlsx,
    Ods,
}

/// Checks the size of a workbook, and says which kind it is.
pub fn check(bytes: &[u8]) -> Result<Packed, BadSheet> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        // The size that the archive states may be wrong.
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or(BadSheet::WorkbookTooLarge)?;
    }
    match archive.by_name(ODS_CONTENT) {
        Ok(content) => check_repeats(BufReader::new(content)).map(|()| Packed::Ods),
        Err(_) => Ok(Packed::Xlsx),
    }
}

/// An .ods file says how often a row, a cell or a space is repeated, and calamine makes each copy.
fn check_repeats(content: impl BufRead) -> Result<(), BadSheet> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    // The last row and column that the current element covers, and how many rows it covers.
    let (mut row, mut column, mut rows) = (0, 0, 1);
    // How often the current element is copied.
    let mut copies = 1;
    let (mut earlier_cells, mut height, mut width, mut bytes) = (0, 0, 0, 0_u64);
    loop {
        buffer.clear();
        let mut spaces = 0;
        match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::End(tag) if is_cell(tag.name().0) => copies = 1,
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    earlier_cells += height * width;
                    (row, height, width) = (0, 0, 0);
                }
                "table:table-row" => {
                    rows = count(&tag, "table:number-rows-repeated")?;
                    (row, column) = (row + rows, 0);
                }
                "text:s" => spaces = count(&tag, "text:c")?,
                name if is_cell(name) => {
                    let columns = count(&tag, "table:number-columns-repeated")?;
                    column += columns;
                    if is_filled(&tag) {
                        (height, width) = (row, width.max(column));
                        copies = rows * columns;
                    }
                }
                _ => {}
            },
            _ => {}
        }
        bytes = bytes.saturating_add(copies.saturating_mul(buffer.len() as u64 + spaces));
        let cells = height.saturating_mul(width).saturating_add(earlier_cells);
        if cells > MAX_CELLS || bytes > MAX_UNPACKED_BYTES {
            return Err(BadSheet::WorkbookTooLarge);
        }
    }
}

fn is_cell(element: &str) -> bool {
    ["table:table-cell", "table:covered-table-cell"].contains(&element)
}

/// Whether a cell has a value or a formula. Empty cells fill up a sheet's rows, and cost nothing.
fn is_filled(cell: &BytesStart) -> bool {
    let mut names = cell.attributes().flatten().map(|it| it.key.0);
    names.any(|name| name.contains("value") || name == "table:formula")
}

fn count(tag: &BytesStart, attribute: &str) -> Result<u64, BadSheet> {
    let Some(found) = tag.try_get_attribute(attribute).map_err(unreadable)? else {
        return Ok(1);
    };
    let count: u32 = found.value.parse().map_err(unreadable)?;
    Ok(count.max(1).into())
}
