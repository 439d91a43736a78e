//! Telling from the headings of a members file what each column holds.

use std::cmp::Reverse;

use strum::VariantArray;

use super::cells;
use super::table::{MAX_COLUMNS, Row};
use super::vocabulary::{Column, Fit, SheetVocabulary, letters};

/// A file may have several of each of these, and all of them count.
const REPEATABLE: [Column; 3] = [Column::State, Column::OptedOut, Column::OptedIn];

/// A row, read as headings.
pub struct Header<'a> {
    headings: Vec<&'a str>,
    /// For each cell, what it can mean, best first.
    meanings: Vec<Vec<Meaning>>,
}

#[derive(Clone, Copy)]
struct Meaning {
    column: Column,
    /// Of two headings for one column, the lower order wins: the surer fit, then the file's own
    /// language, and then the first in that language's list.
    order: (Fit, usize),
}

impl<'a> Header<'a> {
    /// Reads a row as headings, or returns `None` if it has no heading for addresses.
    pub fn of(row: &'a Row, vocabulary: &SheetVocabulary) -> Option<Header<'a>> {
        let headings = Vec::from_iter(row.cells());
        let plain = headings
            .iter()
            .map(|it| letters(if it.contains('@') { "" } else { it }));
        let plain = Vec::from_iter(plain);
        // The file's own language is the one that knows most of its headings. It decides about a
        // word such as "Nombre", which is a name in Spanish and a count in French.
        let mut languages = Vec::from_iter(&vocabulary.headings);
        languages.sort_by_cached_key(|known| {
            let is_known = |cell: &&String| known.iter().any(|it| it.fits(cell));
            Reverse(plain.iter().filter(is_known).count())
        });
        let meanings_of = |cell: &String| {
            let known = languages.iter().copied().flatten().enumerate();
            let fitting = known.filter(|(_, it)| it.fits(cell));
            let mut meanings = Vec::from_iter(fitting.map(|(at, it)| Meaning {
                column: it.column,
                order: (it.fit, at),
            }));
            meanings.sort_by_key(|it| it.order);
            meanings
        };
        let meanings = plain.iter().map(meanings_of).collect();
        let header = Header { headings, meanings };
        header.has(Column::Address).then_some(header)
    }

    /// Lets the cells under the headings decide what these leave open. "Address" may be a street,
    /// "No." a membership number, and "Ranking" is a place in English but often a rating in Polish.
    pub fn settle_by(&mut self, rows: &[&Row], vocabulary: &SheetVocabulary) {
        let under = |at: usize| rows.iter().map(move |row| row.cell(at));
        let holds_mail = |at| under(at).any(|cell| cell.contains('@'));
        let may_be = |meanings: &[Meaning], column| meanings.iter().any(|it| it.column == column);
        let is_rating = |cell| matches!(cells::rating(cell, "", vocabulary), Ok(Some(_)));
        let is_rank = |cell| matches!(cells::rank(cell, vocabulary), Ok(Some(_)));
        // A ladder has a top rung, whose number is too low for a rating.
        let has_top = |at| under(at).any(|cell| is_rank(cell) && !is_rating(cell));
        let has_mail = (0..self.width())
            .any(|at| may_be(&self.meanings[at], Column::Address) && holds_mail(at));
        for (at, meanings) in self.meanings.iter_mut().enumerate() {
            meanings.retain(|it| it.column != Column::Address || !has_mail || holds_mail(at));
            meanings.retain(|it| it.order.0 != Fit::Guess || has_top(at));
            if may_be(meanings, Column::Rank) && may_be(meanings, Column::Rating) {
                let are_ratings = !has_top(at) && under(at).any(is_rating);
                let wrong = if are_ratings {
                    Column::Rank
                } else {
                    Column::Rating
                };
                meanings.retain(|it| it.column != wrong);
            }
        }
    }

    pub fn width(&self) -> usize {
        self.headings.len()
    }

    pub fn known_columns(&self) -> usize {
        self.meanings.iter().filter(|it| !it.is_empty()).count()
    }

    pub fn has(&self, column: Column) -> bool {
        self.positions(column).next().is_some()
    }

    /// What a row has in a column, which is nothing if the file lacks that column.
    pub fn cell<'row>(&self, row: &'row Row, column: Column) -> &'row str {
        self.positions(column).next().map_or("", |at| row.cell(at))
    }

    /// What a row has in a column of which there may be several.
    pub fn filled_cells<'row>(
        &self,
        row: &'row Row,
        column: Column,
    ) -> impl Iterator<Item = &'row str> {
        let cells = self.positions(column).map(|at| row.cell(at));
        cells.filter(|cell| !cell.is_empty())
    }

    /// Two headings that fit one column equally well.
    pub fn two_alike(&self) -> Option<[&str; 2]> {
        let mut single = Column::VARIANTS
            .iter()
            .filter(|it| !REPEATABLE.contains(it));
        single.find_map(|&column| {
            let mut headings = self.positions(column).map(|at| self.headings[at]);
            Some([headings.next()?, headings.next()?])
        })
    }

    /// The heading of the ranks, if it may well mean something else.
    pub fn guessed_rank(&self) -> Option<&str> {
        let at = self.positions(Column::Rank).next()?;
        (self.meanings[at][0].order.0 == Fit::Guess).then_some(self.headings[at])
    }

    /// The columns that these rows fill but that are not read, by their heading or else their letter.
    pub fn unused(&self, rows: &[&Row]) -> Vec<String> {
        let mut is_unused = [false; MAX_COLUMNS];
        for (at, cell) in rows.iter().flat_map(|row| row.cells().enumerate()) {
            is_unused[at] |= !cell.is_empty();
        }
        for at in Column::VARIANTS.iter().flat_map(|&it| self.positions(it)) {
            is_unused[at] = false;
        }
        let name = |at: usize| match self.headings.get(at) {
            Some(heading) if !heading.is_empty() => heading.to_string(),
            _ => column_letters(at),
        };
        (0..MAX_COLUMNS)
            .filter(|&at| is_unused[at])
            .map(name)
            .collect()
    }

    /// Where the headings are that fit a column best.
    fn positions(&self, column: Column) -> impl Iterator<Item = usize> {
        let order = move |at: usize| {
            let meaning = self.meanings[at].first()?;
            (meaning.column == column).then_some(meaning.order)
        };
        let best = (0..self.width()).filter_map(order).min();
        let counts = move |order| Some(order) == best || REPEATABLE.contains(&column);
        (0..self.width()).filter(move |&at| order(at).is_some_and(counts))
    }
}

/// What a spreadsheet calls a column: A to Z, and then AA.
fn column_letters(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(column_letters);
    format!(
        "{}{}",
        before.unwrap_or_default(),
        char::from(b'A' + (index % 26) as u8)
    )
}
