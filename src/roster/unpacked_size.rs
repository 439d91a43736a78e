//! Refusing a workbook that is small as a file but would be huge in memory. calamine's own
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

// The kinds of record in an .xls file that concern its shared strings.
const SHARED_STRINGS: u16 = 0xfc;
const CONTINUATION: u16 = 0x3c;
const CELL_WITH_SHARED_STRING: u16 = 0xfd;

pub enum Packed {
    Xlsx,
    Ods,
}

/// Checks the size of a zipped workbook, and says which kind it is.
pub fn check_zip(bytes: &[u8]) -> Result<Packed, BadSheet> {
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

/// An .xls file has each text once, and calamine makes a copy for each cell that shows it.
pub fn check_xls(bytes: &[u8]) -> Result<(), BadSheet> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let mut stream = Vec::new();
    // A file from before Excel 97 has another stream, and no shared strings.
    if let Ok(mut workbook) = file.open_stream("Workbook") {
        workbook.read_to_end(&mut stream).map_err(unreadable)?;
    }
    let mut rest = &stream[..];
    let mut records = std::iter::from_fn(|| {
        let (kind, length) = (number::<2>(&mut rest)?, number::<2>(&mut rest)?);
        Some((kind as u16, rest.split_off(..length)?))
    })
    .peekable();
    let (mut lengths, mut total) = (Vec::new(), 0);
    while let Some((kind, data)) = records.next() {
        if kind == SHARED_STRINGS {
            let mut more =
                std::iter::from_fn(|| Some(records.next_if(|it| it.0 == CONTINUATION)?.1));
            let mut data = data.get(8..).unwrap_or_default();
            lengths = Vec::from_iter(std::iter::from_fn(|| skip_string(&mut data, &mut more)));
        } else if kind == CELL_WITH_SHARED_STRING {
            let index = data.get(6..).and_then(|mut it| number::<4>(&mut it));
            total += index
                .and_then(|it| lengths.get(it))
                .map_or(0, |&it| u64::from(it));
        }
    }
    match total > MAX_UNPACKED_BYTES {
        true => Err(BadSheet::WorkbookTooLarge),
        false => Ok(()),
    }
}

/// Skips a shared string, which may go on in `more` records, and returns its number of characters.
/// The layout is that of `XLUnicodeRichExtendedString` in Microsoft's specification.
fn skip_string<'a>(data: &mut &'a [u8], more: &mut impl Iterator<Item = &'a [u8]>) -> Option<u16> {
    let [wide, phonetic, formatted] = [1, 4, 8];
    if data.is_empty() {
        *data = more.next()?;
    }
    let (length, mut flags) = (number::<2>(data)?, number::<1>(data)?);
    let mut trailing = 0;
    if flags & formatted != 0 {
        trailing += 4 * number::<2>(data)?;
    }
    if flags & phonetic != 0 {
        trailing += number::<4>(data)?;
    }
    let mut left = length;
    loop {
        let char_bytes = 1 + (flags & wide);
        let here = left.min(data.len() / char_bytes);
        (*data, left) = (&data[here * char_bytes..], left - here);
        if left == 0 {
            break;
        }
        *data = more.next()?;
        flags = number::<1>(data)?;
    }
    while trailing > data.len() {
        trailing -= data.len();
        *data = more.next()?;
    }
    *data = &data[trailing..];
    Some(length as u16)
}

/// Takes a little-endian number off the start of the data.
fn number<const BYTES: usize>(data: &mut &[u8]) -> Option<usize> {
    let bytes = data.split_off(..BYTES)?.iter().rev();
    Some(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
}
