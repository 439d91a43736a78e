//! Telling from the headings of a members file what each column holds.

use std::cmp::Reverse;

use anyhow::{Result, bail};
use strum::VariantArray;

use super::cells;
use super::vocabulary::{Column, SheetVocabulary, letters};

/// A row, read as headings.
pub struct Header<'a> {
    headings: &'a [String],
    /// For each cell, what it can mean, best first.
    meanings: Vec<Vec<Meaning>>,
}

#[derive(Clone, Copy)]
struct Meaning {
    column: Column,
    /// Of two headings for one column, the lower order wins: a whole heading before a part of one,
    /// then the file's own language, and then the first in that language's list.
    order: (bool, usize),
}

impl<'a> Header<'a> {
    /// Reads a row as headings, or returns `None` if it has no heading for addresses.
    pub fn of(headings: &'a [String], vocabulary: &SheetVocabulary) -> Option<Header<'a>> {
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
                order: (it.is_part, at),
            }));
            meanings.sort_by_key(|it| it.order);
            meanings
        };
        let meanings = plain.iter().map(meanings_of).collect();
        let header = Header { headings, meanings };
        let has_addresses = !header.best_for(Column::Address).is_empty();
        has_addresses.then_some(header)
    }

    /// Lets the cells under the headings decide what these leave open. "Address" may be a street,
    /// and "Ranking" is a place in English but often a rating in Polish.
    pub fn settle_by(&mut self, rows: &[&[String]], vocabulary: &SheetVocabulary) {
        let under = |at: usize| rows.iter().filter_map(move |row| row.get(at));
        let holds_mail = |at| under(at).any(|cell| cell.contains('@'));
        let may_be = |meanings: &[Meaning], column| meanings.iter().any(|it| it.column == column);
        let has_mail = (0..self.width())
            .any(|at| may_be(&self.meanings[at], Column::Address) && holds_mail(at));
        for (at, meanings) in self.meanings.iter_mut().enumerate() {
            if has_mail && !holds_mail(at) {
                meanings.retain(|it| it.column != Column::Address);
            }
            if may_be(meanings, Column::Rank) && may_be(meanings, Column::Rating) {
                // A ladder has a top rung, whose number is too low for a rating.
                let is_rating =
                    |cell: &String| matches!(cells::rating(cell, "", vocabulary), Ok(Some(_)));
                let is_rank = |cell: &String| matches!(cells::rank(cell, vocabulary), Ok(Some(_)));
                let has_top = under(at).any(|cell| is_rank(cell) && !is_rating(cell));
                let are_ratings = !has_top && under(at).any(is_rating);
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

    pub fn position(&self, column: Column) -> Option<usize> {
        self.best_for(column).first().copied()
    }

    pub fn check_unambiguous(&self) -> Result<()> {
        for &column in Column::VARIANTS {
            if let [one, other, ..] = self.best_for(column)[..] {
                bail!(
                    "the columns {:?} and {:?} seem to hold the same thing; remove or rename one",
                    self.headings[one],
                    self.headings[other]
                );
            }
        }
        Ok(())
    }

    pub fn unused(&self) -> Vec<&str> {
        let used = Vec::from_iter(Column::VARIANTS.iter().map(|&it| self.position(it)));
        (0..self.width())
            .filter(|&at| !used.contains(&Some(at)) && !self.headings[at].is_empty())
            .map(|at| self.headings[at].as_str())
            .collect()
    }

    fn best_for(&self, column: Column) -> Vec<usize> {
        let order = |at: usize| {
            let meaning = self.meanings[at].first()?;
            (meaning.column == column).then_some(meaning.order)
        };
        let best = (0..self.width()).filter_map(order).min();
        (0..self.width())
            .filter(|&at| best.is_some() && order(at) == best)
            .collect()
    }
}
