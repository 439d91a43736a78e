//! Reading the members in a table. Anything that could be read in two ways is a fault of its row.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use encoding_rs::Encoding;
use strum::VariantArray;

use super::columns::Header;
use super::faults::{BadSheet, RowFault, excerpt};
use super::table::{Row, Table};
use super::vocabulary::{Column, SheetVocabulary};
use super::{MAX_BYTES, cells, delimited, workbook};
use crate::club::{MemberState, RosterRow, likeness, plain_name};
use crate::wording::{Message, listed, messages};

messages! {
    ColumnsNotUsed { count: usize, columns: Message },
    ColumnTakenForRank { heading: String },
    RowTakenForNote { row: u32, text: String },
    ContactWithoutAddress { row: u32, text: String },
    AddressCutShort { row: u32, address: String },
    StateUnknown { text: String },
}

#[derive(Debug, Default)]
pub struct Roster {
    /// The rows that have no fault.
    pub members: Vec<RosterRow>,
    /// Each fault with the number of its row. A file that has any must not be imported.
    pub faults: Vec<(u32, RowFault)>,
    /// What was not read, for the organiser to check.
    pub remarks: Vec<Message>,
}

/// Reads a members file. `encoding` is that of a CSV file, and `sheet` names one in a workbook.
pub fn read(
    bytes: &[u8],
    encoding: &'static Encoding,
    sheet: Option<&str>,
    vocabulary: &SheetVocabulary,
) -> Result<Roster, BadSheet> {
    if bytes.len() > MAX_BYTES {
        let megabytes = MAX_BYTES >> 20;
        return Err(BadSheet::SheetTooLarge { megabytes });
    }
    let table = match workbook::is_workbook(bytes) {
        true => workbook::table(bytes, sheet, vocabulary)?,
        false => delimited::table(bytes, encoding, vocabulary)?,
    };
    let roster = read_table(&table, vocabulary)?;
    if roster.members.is_empty() && roster.faults.is_empty() {
        return Err(BadSheet::SheetWithoutMembers);
    }
    Ok(roster)
}

fn read_table(table: &Table, vocabulary: &SheetVocabulary) -> Result<Roster, BadSheet> {
    let mut header = Header::of(&table.header, vocabulary).ok_or(BadSheet::SheetWithoutHeader)?;
    // A total, a note or a repeated header says nothing about what a column holds.
    let members = Vec::from_iter(table.body.iter().filter(|row| row.has_mail()));
    header.settle_by(&members, vocabulary);
    if let Some([one, other]) = header.two_alike() {
        let (row, one, other) = (table.header.number, excerpt(one), excerpt(other));
        return Err(BadSheet::SheetColumnsAlike { row, one, other });
    }
    let mut reader = RowReader {
        roster: Roster {
            remarks: remarks_on_columns(&header, &members),
            ..Roster::default()
        },
        header: &header,
        vocabulary,
        may_be_shifted: table.may_be_shifted,
        last_of_table: table.header.number,
        unknown_states: BTreeSet::new(),
        addresses: HashMap::new(),
        names: HashMap::new(),
        ranks: HashMap::new(),
    };
    for row in &table.body {
        let is_header = row.filled_cells().eq(table.header.filled_cells());
        // A list may be numbered further down than it has members.
        let is_spare = row.filled_cells().count() == 1
            && row.filled_cells().all(|it| it.parse::<u32>().is_ok());
        if !is_header && !is_spare {
            reader.take(row);
        }
    }
    Ok(reader.roster)
}

fn remarks_on_columns(header: &Header, members: &[&Row]) -> Vec<Message> {
    let unused = header.unused(members);
    let not_used = (!unused.is_empty()).then(|| ColumnsNotUsed {
        count: unused.len(),
        columns: listed(unused.iter().map(|it| format!("`{}`", excerpt(it)))),
    });
    let guessed = header.guessed_rank().map(|heading| ColumnTakenForRank {
        heading: excerpt(heading),
    });
    let not_used = not_used.map(Message::from).into_iter();
    not_used.chain(guessed.map(Message::from)).collect()
}

struct RowReader<'a> {
    header: &'a Header<'a>,
    vocabulary: &'a SheetVocabulary,
    may_be_shifted: bool,
    roster: Roster,
    /// The number of the header, or of the last row that was meant for a member.
    last_of_table: u32,
    unknown_states: BTreeSet<String>,
    /// The first row with each address, [`likeness`] of a name, and rank.
    addresses: HashMap<String, u32>,
    names: HashMap<String, u32>,
    ranks: HashMap<u32, u32>,
}

impl RowReader<'_> {
    fn take(&mut self, row: &Row) {
        let (header, number) = (self.header, row.number);
        let cell = |column| header.cell(row, column);
        let address = Some(cell(Column::Address)).filter(|it| !it.is_empty());
        let address = address.unwrap_or(cell(Column::SecondAddress));
        let name = name_in(header, row);
        let first_cell = row.filled_cells().next().unwrap_or_default();
        let text = excerpt(if name.is_empty() { first_cell } else { &name });
        if !address.contains('@') && self.is_note(row) {
            let remark = RowTakenForNote { row: number, text };
            return self.roster.remarks.push(remark.into());
        }
        self.last_of_table = number;
        let is_address_book = header.has(Column::SecondAddress)
            && !header.has(Column::Rank)
            && !header.has(Column::Rating);
        if address.is_empty() && is_address_book {
            let remark = ContactWithoutAddress { row: number, text };
            return self.roster.remarks.push(remark.into());
        }
        let mut beyond = row.cells().skip(header.width());
        if let Some(extra) = beyond.find(|cell| self.may_be_shifted && !cell.is_empty()) {
            let text = excerpt(extra);
            let fault = RowFault::RowBeyondHeadings { text };
            return self.roster.faults.push((number, fault));
        }
        let mut used = Column::VARIANTS
            .iter()
            .flat_map(|&it| header.filled_cells(row, it));
        if used.any(|cell| cell == workbook::UNCALCULATED) {
            return self.roster.faults.push((number, RowFault::RowUncalculated));
        }
        let address = match address {
            "" => Err(RowFault::RowWithoutAddress { text }),
            _ => cells::address(address),
        };
        let name = cells::name(&name);
        let rank = cells::rank(cell(Column::Rank), self.vocabulary);
        let rating = cells::rating(
            cell(Column::Rating),
            cell(Column::Deviation),
            self.vocabulary,
        );
        let key = address.as_ref().ok().map(ToString::to_string);
        let same_address = earlier_row(&mut self.addresses, key, number);
        let key = name.clone().ok().flatten().map(|name| likeness(&name));
        let same_name = earlier_row(&mut self.names, key, number);
        let same_rank = earlier_row(&mut self.ranks, rank.clone().ok().flatten(), number);
        let repeats = [
            same_address.map(|other| RowFault::RowRepeatsAddress { other }),
            same_name.map(|other| RowFault::RowRepeatsName { other }),
            same_rank.map(|other| RowFault::RowRepeatsRank { other }),
        ];
        match (address, name, rank, rating, repeats) {
            (Ok(address), Ok(name), Ok(rank), Ok(rating), [None, None, None]) => {
                // This is no fault, since a club on one machine may have such addresses.
                if !address.domain().contains('.') {
                    let address = address.to_string();
                    self.roster.remarks.push(
                        AddressCutShort {
                            row: number,
                            address,
                        }
                        .into(),
                    );
                }
                let state = self.state_in(row);
                self.roster.members.push(RosterRow {
                    row: number,
                    address,
                    name,
                    rank,
                    rating,
                    state,
                });
            }
            (address, name, rank, rating, repeats) => {
                let faults = [address.err(), name.err(), rank.err(), rating.err()];
                let faults = faults.into_iter().chain(repeats).flatten();
                self.roster.faults.extend(faults.map(|it| (number, it)));
            }
        }
    }

    /// Whether a row without an address is a total or a remark, and not a member whose address is
    /// missing.
    fn is_note(&self, row: &Row) -> bool {
        let stands_apart = row.number > self.last_of_table + 1 && row.filled_cells().count() == 1;
        let first = row.filled_cells().next().unwrap_or_default();
        (stands_apart && !row.has_mail()) || self.vocabulary.is_total(first)
    }

    /// Several columns may have a say, such as "Status" and "Unsubscribed". The one that allows
    /// least counts.
    fn state_in(&mut self, row: &Row) -> Option<MemberState> {
        let (header, vocabulary) = (self.header, self.vocabulary);
        let mut states = Vec::new();
        for cell in header.filled_cells(row, Column::State) {
            states.extend(vocabulary.state(cell));
            // This is no fault, since in a file from elsewhere the column may say "Ohio".
            if vocabulary.state(cell).is_none() && self.unknown_states.insert(cell.to_owned()) {
                let text = excerpt(cell);
                self.roster.remarks.push(StateUnknown { text }.into());
            }
        }
        let is_no = |cell: &str| vocabulary.state(cell) == Some(MemberState::Removed);
        let is_set = |cell: &str| !is_no(cell) && !vocabulary.is_nothing(cell);
        let is_refusal = |cell: &str| vocabulary.state(cell) > Some(MemberState::Active);
        if header.filled_cells(row, Column::OptedOut).any(is_set)
            || header.filled_cells(row, Column::OptedIn).any(is_refusal)
        {
            states.push(MemberState::Stopped);
        }
        states.into_iter().max()
    }
}

/// Notes a row under its key, and returns any earlier row that has the same.
fn earlier_row<Key: Eq + Hash>(
    seen: &mut HashMap<Key, u32>,
    key: Option<Key>,
    row: u32,
) -> Option<u32> {
    Some(*seen.entry(key?).or_insert(row)).filter(|&first| first != row)
}

fn name_in(header: &Header, row: &Row) -> String {
    let cell = |column| header.cell(row, column);
    // If there is also a column for the first or the last name, "Name" may hold just the other
    // part.
    let parts = [Column::FirstName, Column::Name, Column::LastName].map(cell);
    let name = match parts {
        ["", "", ""] => cell(Column::DisplayName).to_owned(),
        [first, whole, last] if has_words(whole, first) && has_words(whole, last) => {
            whole.to_owned()
        }
        [first, _, last] if !first.is_empty() && !last.is_empty() => format!("{first} {last}"),
        _ => parts.join(" "),
    };
    // An address book shows the address where it has no name.
    let addresses = [Column::Address, Column::SecondAddress].map(cell);
    let is_address = addresses
        .iter()
        .any(|it| it.eq_ignore_ascii_case(name.trim()));
    if is_address { "" } else { name.trim() }.to_owned()
}

/// Whether a name has each word of a part of one. "Jansen" does not have "Jan".
fn has_words(name: &str, part: &str) -> bool {
    let (name, part) = (plain_name(name), plain_name(part));
    part.split_whitespace()
        .all(|word| name.split(' ').any(|it| it == word))
}
