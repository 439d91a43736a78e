//! Reading a members file. Anything that could be read in two ways is an error that names its row.

use std::collections::HashMap;
use std::hash::Hash;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;

use super::cells;
use super::columns::Header;
use super::vocabulary::{Column, SheetVocabulary};
use crate::club::{MemberState, RosterRow, likeness, plain_name};
use crate::mail::printable;
use crate::wording::Languages;

pub const MAX_BYTES: usize = 10 << 20;
const MAX_MEMBERS: usize = 20_000;
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How far down the header is looked for.
const ROWS_ABOVE_HEADER: usize = 50;

#[derive(Debug)]
pub struct Roster {
    pub members: Vec<RosterRow>,
    /// What was not read, for the organiser to check.
    pub remarks: Vec<String>,
}

struct Row {
    number: i64,
    cells: Vec<String>,
}

/// Reads a members file. Its headings may be in any of the `languages`. A byte order mark overrules
/// `encoding`.
pub fn read(bytes: &[u8], encoding: &'static Encoding, languages: &Languages) -> Result<Roster> {
    let vocabulary = &SheetVocabulary::of(languages)?;
    ensure!(
        bytes.len() <= MAX_BYTES,
        "it is larger than {} MB",
        MAX_BYTES >> 20
    );
    ensure!(
        !bytes.starts_with(b"PK\x03\x04"),
        "it is a workbook; save the sheet as CSV"
    );
    let (text, encoding, _) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(line) = text.lines().position(|line| line.contains('\u{fffd}')) {
        bail!(
            "row {} is not in {}; save the file as \"CSV UTF-8\", or add `--encoding windows-1252`",
            line + 1,
            encoding.name()
        );
    }
    let (delimiter, header_at) = find_header(&text, vocabulary)?;
    let rows: Vec<Row> = rows(&text, delimiter)
        .skip(header_at)
        .take(2 * MAX_MEMBERS)
        .collect::<Result<_>>()?;
    let (header_row, body) = rows.split_first().context("it has no header")?;
    ensure!(
        body.len() <= MAX_MEMBERS,
        "it has more than {MAX_MEMBERS} members"
    );
    let roster = read_table(header_row, body, vocabulary)?;
    check_distinct(&roster.members)?;
    Ok(roster)
}

/// The rows that have anything in them.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row>> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().map(|record| {
        let record = record?;
        let start = record.position().context("a row has no position")?;
        // The reader reports the position of any empty lines before the row, so those are added.
        let rest = text.bytes().skip(start.byte() as usize);
        let empty_lines = rest.take_while(|&byte| byte == b'\n').count();
        Ok(Row {
            number: start.line() as i64 + empty_lines as i64,
            cells: record.iter().map(clean).collect(),
        })
    });
    rows.filter(|row| !matches!(row, Ok(Row { cells, .. }) if cells.iter().all(String::is_empty)))
}

fn clean(cell: &str) -> String {
    let cell = printable(cell);
    let cell = cell.trim();
    // The CSV reader leaves the quotes on a value that follows a space, as in `a, "b"`.
    let unquoted = cell.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    cells::without_text_mark(unquoted.unwrap_or(cell).trim()).to_owned()
}

/// Finds the delimiter and the header row, as those that give the most known headings. A title such
/// as "Our ladder, by e-mail" can have such a word too, so of two equal rows the lower is taken.
fn find_header(text: &str, vocabulary: &SheetVocabulary) -> Result<(u8, usize)> {
    let mut found = Vec::new();
    for delimiter in DELIMITERS.into_iter().rev() {
        for (at, row) in rows(text, delimiter).take(ROWS_ABOVE_HEADER).enumerate() {
            let cells = row?.cells;
            if cells.iter().any(|cell| cells::address(cell).is_ok()) && !found.is_empty() {
                break;
            }
            if let Some(header) = Header::of(&cells, vocabulary) {
                found.push(((header.known_columns(), header.width(), at), delimiter));
            }
        }
    }
    let best = found.into_iter().max_by_key(|&(merit, _)| merit);
    best.map(|((.., at), delimiter)| (delimiter, at)).context(
        "no row has the heading \"address\" or \"email\"; put a row such as \
         \"name,address,rank,rating\" above the members",
    )
}

fn read_table(header_row: &Row, body: &[Row], vocabulary: &SheetVocabulary) -> Result<Roster> {
    let mut header = Header::of(&header_row.cells, vocabulary).context("it has no header")?;
    // A total or a note says nothing about what a column holds.
    let members = body.iter().map(|row| &row.cells[..]);
    let members = members.filter(|cells| cells.iter().any(|cell| cell.contains('@')));
    header.settle_by(&Vec::from_iter(members), vocabulary);
    header
        .check_unambiguous()
        .with_context(|| format!("in row {}", header_row.number))?;
    let mut roster = Roster {
        members: Vec::new(),
        remarks: Vec::new(),
    };
    for heading in header.unused() {
        let remark = format!("the column {heading:?} is not used");
        roster.remarks.push(remark);
    }
    let mut last_of_table = header_row.number;
    for row in body.iter().filter(|row| row.cells != header_row.cells) {
        if is_note(&header, row, last_of_table, vocabulary) {
            let remark = format!(
                "row {} is taken for a note; any members below it count",
                row.number
            );
            roster.remarks.push(remark);
        } else {
            let state = cell_of(&header, row, Column::State);
            if !state.is_empty() && vocabulary.state(state).is_none() {
                let remark = format!("the state {state:?} is unknown, and is taken for active");
                if !roster.remarks.contains(&remark) {
                    roster.remarks.push(remark);
                }
            }
            let member = read_row(&header, row, vocabulary);
            let member = member.with_context(|| format!("in row {}", row.number))?;
            roster.members.push(member);
            last_of_table = row.number;
        }
    }
    ensure!(!roster.members.is_empty(), "it lists no members");
    Ok(roster)
}

/// Whether a row without an address is a total or a remark, and not a member whose address is
/// missing.
fn is_note(header: &Header, row: &Row, last_of_table: i64, vocabulary: &SheetVocabulary) -> bool {
    let filled: Vec<&String> = row.cells.iter().filter(|it| !it.is_empty()).collect();
    let stands_apart = row.number > last_of_table + 1 && filled.len() == 1;
    let is_sum = filled.first().is_some_and(|cell| vocabulary.is_total(cell));
    let has_address = cell_of(header, row, Column::Address).contains('@');
    !has_address && (stands_apart || is_sum)
}

fn cell_of<'a>(header: &Header, row: &'a Row, column: Column) -> &'a str {
    let cell = header.position(column).and_then(|at| row.cells.get(at));
    cell.map_or("", String::as_str)
}

fn read_row(header: &Header, row: &Row, vocabulary: &SheetVocabulary) -> Result<RosterRow> {
    let cell = |column| cell_of(header, row, column);
    let mut beyond = row.cells.iter().skip(header.width());
    if let Some(extra) = beyond.find(|cell| !cell.is_empty()) {
        bail!("{extra:?} stands under no heading; put a value with a comma in double quotes");
    }
    ensure!(
        !cell(Column::Address).is_empty(),
        "there is no address; fill it in, or remove the row"
    );
    // If there is also a column for the first or the last name, "Name" may hold just the other
    // part.
    let parts = [Column::FirstName, Column::Name, Column::LastName].map(cell);
    let name = match parts {
        [first, whole, last] if has_words(whole, first) && has_words(whole, last) => {
            whole.to_owned()
        }
        [first, _, last] if !first.is_empty() && !last.is_empty() => format!("{first} {last}"),
        _ => parts.join(" "),
    };
    Ok(RosterRow {
        row: row.number,
        address: cells::address(cell(Column::Address))?,
        name: cells::name(name.trim())?,
        rank: cells::rank(cell(Column::Rank), vocabulary)?,
        rating: cells::rating(cell(Column::Rating), cell(Column::Deviation), vocabulary)?,
        // An unknown state counts as active, since in a file from elsewhere this column may say
        // "Ohio".
        state: vocabulary
            .state(cell(Column::State))
            .unwrap_or(MemberState::Active),
    })
}

/// Whether a name has each word of a part of one. "Jansen" does not have "Jan".
fn has_words(name: &str, part: &str) -> bool {
    let (name, part) = (plain_name(name), plain_name(part));
    part.split_whitespace()
        .all(|word| name.split(' ').any(|it| it == word))
}

fn check_distinct(members: &[RosterRow]) -> Result<()> {
    if let Some((one, other)) = repeated(members, |it| Some(it.address.as_str())) {
        bail!("rows {one} and {other} have the same address; remove one");
    }
    if let Some((one, other)) = repeated(members, |it| it.name.as_deref().map(likeness)) {
        bail!("rows {one} and {other} have names that look alike; change one");
    }
    if let Some((one, other)) = repeated(members, |it| it.rank) {
        bail!("rows {one} and {other} have the same rank; a rung holds one player");
    }
    Ok(())
}

/// The first two rows that have the same key.
fn repeated<'a, Key: Eq + Hash>(
    members: &'a [RosterRow],
    key: impl Fn(&'a RosterRow) -> Option<Key>,
) -> Option<(i64, i64)> {
    let mut seen = HashMap::new();
    members
        .iter()
        .find_map(|member| Some((seen.insert(key(member)?, member.row)?, member.row)))
}
