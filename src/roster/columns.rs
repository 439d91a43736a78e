//! Telling from the headings of a members file what each column holds.

use anyhow::{Result, bail};

use crate::club::plain_name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Address,
    Name,
    FirstName,
    LastName,
    Rank,
    Rating,
    Deviation,
    State,
}

/// The headings that each column may have, without spaces. If a file has two of them, the one that
/// is listed first wins. For example, beside `E-mail`, a column `Address` holds a street.
#[rustfmt::skip]
const HEADINGS: [(Column, &[&str]); 8] = [
    (Column::Address, &["email", "emailaddress", "mail", "mailaddress", "address"]),
    (Column::Name, &[
        "name", "fullname", "playername", "membername", "yourname", "player", "member",
    ]),
    (Column::FirstName, &["firstname", "givenname", "forename", "first"]),
    (Column::LastName, &["lastname", "surname", "familyname", "last"]),
    (Column::Rank, &[
        "rung", "ladderrank", "ladderposition", "rank", "ranking", "position", "pos", "place",
        "ladder",
    ]),
    (Column::Rating, &["rating", "elo", "glicko"]),
    (Column::Deviation, &["deviation"]),
    (Column::State, &["state"]),
];
/// A heading that only contains one of these words, such as `Current rating`, is used if the file
/// has none from [`HEADINGS`].
const KEYWORDS: [(Column, &str); 3] = [
    (Column::Address, "mail"),
    (Column::Rank, "rank"),
    (Column::Rating, "rating"),
];

/// A row, read as headings.
pub struct Header<'a> {
    headings: &'a [String],
    /// For each cell, the column that it names and the heading's index in [`HEADINGS`]. The lowest
    /// index wins.
    meanings: Vec<Option<(Column, usize)>>,
}

impl<'a> Header<'a> {
    /// Reads a row as headings, or returns `None` if it has no heading for addresses.
    pub fn of(headings: &'a [String]) -> Option<Header<'a>> {
        let meanings: Vec<_> = headings.iter().map(|heading| meaning(heading)).collect();
        let header = Header { headings, meanings };
        let has_addresses = !header.best_for(Column::Address).is_empty();
        has_addresses.then_some(header)
    }

    pub fn width(&self) -> usize {
        self.headings.len()
    }

    pub fn known_columns(&self) -> usize {
        self.meanings.iter().flatten().count()
    }

    pub fn position(&self, column: Column) -> Option<usize> {
        self.best_for(column).first().copied()
    }

    pub fn check_unambiguous(&self) -> Result<()> {
        for (column, _) in HEADINGS {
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
        let used = HEADINGS.map(|(column, _)| self.position(column));
        (0..self.width())
            .filter(|&at| !used.contains(&Some(at)) && !self.headings[at].is_empty())
            .map(|at| self.headings[at].as_str())
            .collect()
    }

    fn best_for(&self, column: Column) -> Vec<usize> {
        let order = |at: usize| {
            let (found, order) = self.meanings[at]?;
            (found == column).then_some(order)
        };
        let best = (0..self.width()).filter_map(order).min();
        (0..self.width())
            .filter(|&at| best.is_some() && order(at) == best)
            .collect()
    }
}

fn meaning(heading: &str) -> Option<(Column, usize)> {
    if heading.contains('@') {
        return None;
    }
    let letters = plain_name(heading).replace(' ', "");
    let listed = HEADINGS.iter().find_map(|(column, headings)| {
        Some((*column, headings.iter().position(|it| *it == letters)?))
    });
    listed.or_else(|| {
        let (column, _) = KEYWORDS.iter().find(|(_, word)| letters.contains(word))?;
        Some((*column, usize::MAX))
    })
}
