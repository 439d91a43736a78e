//! What the headings of a members file say that its columns hold.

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

/// Each column's headings, without spaces. Where a file has two, the one that is listed first wins:
/// beside `E-mail`, `Address` is a street.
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
/// A heading such as `Current rating` is taken where there is no plainer one.
const KEYWORDS: [(Column, &str); 3] = [
    (Column::Address, "mail"),
    (Column::Rank, "rank"),
    (Column::Rating, "rating"),
];

/// A row, read as headings.
pub struct Header<'a> {
    headings: &'a [String],
    /// For each cell, its column and how far down the list of its headings it is.
    meanings: Vec<Option<(Column, usize)>>,
}

impl<'a> Header<'a> {
    /// `None` unless the row has a heading for addresses.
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
