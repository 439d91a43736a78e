//! What spreadsheets call things, in all of the club's languages. The lists are messages, so a
//! language adds its own in its Fluent file.

use anyhow::Result;
use strum::{IntoStaticStr, VariantArray};

use crate::club::{MemberState, plain_name};
use crate::wording::{Language, Languages, Message, messages};

messages! {
    MembersHeading { column: &'static str },
    StateOfMember { state: &'static str },

    SheetAddress,
    SheetName,
    SheetFirstName,
    SheetLastName,
    SheetRank,
    SheetRating,
    SheetDeviation,
    SheetState,
    SheetActive,
    SheetInvited,
    SheetPending,
    SheetRemoved,
    SheetBanned,
    SheetNothing,
    SheetTotal,
    SheetOrdinal,
}

/// In a list, this starts a word that only has to be a part of a heading.
const PART: char = '~';

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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

/// The columns of a file that we write.
pub const WRITTEN_COLUMNS: [Column; 6] = [
    Column::Name,
    Column::Address,
    Column::Rank,
    Column::Rating,
    Column::Deviation,
    Column::State,
];

pub fn heading_in(language: &Language, column: Column) -> Result<String> {
    let column = column.into();
    language.words(&MembersHeading { column }.into())
}

pub fn state_in(language: &Language, state: MemberState) -> Result<String> {
    let state = state.into();
    language.words(&StateOfMember { state }.into())
}

pub struct Heading {
    pub column: Column,
    letters: String,
    /// It fits any heading that contains it, as `rating` fits `Current rating`.
    pub is_part: bool,
}

impl Heading {
    /// Whether it fits a heading that has these [`letters`].
    pub fn fits(&self, letters: &str) -> bool {
        letters == self.letters || (self.is_part && letters.contains(&self.letters))
    }
}

#[derive(Default)]
pub struct SheetVocabulary {
    /// The headings of each language, starting with English. Those of a column come best first.
    pub headings: Vec<Vec<Heading>>,
    states: Vec<(String, MemberState)>,
    nothing: Vec<String>,
    totals: Vec<String>,
    ordinals: Vec<String>,
}

impl SheetVocabulary {
    pub fn of(languages: &Languages) -> Result<SheetVocabulary> {
        let mut vocabulary = SheetVocabulary::default();
        let english = languages.english();
        let others = languages.iter().filter(|it| it.tag != english.tag);
        for language in std::iter::once(english).chain(others) {
            vocabulary.add(language)?;
        }
        Ok(vocabulary)
    }

    fn add(&mut self, language: &Language) -> Result<()> {
        let list = |message: Message| {
            let words = language.words(&message)?;
            let items = words.split(',').map(|it| (letters(it), it.contains(PART)));
            anyhow::Ok(Vec::from_iter(items.filter(|(word, _)| !word.is_empty())))
        };
        let mut headings = Vec::new();
        for (column, message) in [
            (Column::Address, SheetAddress.into()),
            (Column::Name, SheetName.into()),
            (Column::FirstName, SheetFirstName.into()),
            (Column::LastName, SheetLastName.into()),
            (Column::Rank, SheetRank.into()),
            (Column::Rating, SheetRating.into()),
            (Column::Deviation, SheetDeviation.into()),
            (Column::State, SheetState.into()),
        ] {
            for (letters, is_part) in list(message)? {
                headings.push(Heading {
                    column,
                    letters,
                    is_part,
                });
            }
        }
        for column in WRITTEN_COLUMNS {
            headings.push(Heading {
                column,
                letters: letters(&heading_in(language, column)?),
                is_part: false,
            });
        }
        self.headings.push(headings);
        for &state in MemberState::VARIANTS {
            self.states
                .push((letters(&state_in(language, state)?), state));
        }
        for (state, message) in [
            (MemberState::Active, SheetActive.into()),
            (MemberState::Invited, SheetInvited.into()),
            (MemberState::Pending, SheetPending.into()),
            (MemberState::Removed, SheetRemoved.into()),
            (MemberState::Banned, SheetBanned.into()),
        ] {
            self.states
                .extend(list(message)?.into_iter().map(|(word, _)| (word, state)));
        }
        for (words, message) in [
            (&mut self.nothing, SheetNothing.into()),
            (&mut self.totals, SheetTotal.into()),
            (&mut self.ordinals, SheetOrdinal.into()),
        ] {
            words.extend(list(message)?.into_iter().map(|(word, _)| word));
        }
        Ok(())
    }

    /// Reads a state as `members --csv` writes it, or in the words of any language.
    pub fn state(&self, cell: &str) -> Option<MemberState> {
        let letters = letters(cell);
        let listed = self.states.iter().find(|(word, _)| *word == letters);
        cell.parse().ok().or(listed.map(|&(_, state)| state))
    }

    /// Whether a cell says that it has no value.
    pub fn is_nothing(&self, cell: &str) -> bool {
        ["", "-", "–", "—", "?"].contains(&cell) || self.nothing.contains(&letters(cell))
    }

    pub fn is_total(&self, cell: &str) -> bool {
        self.totals.contains(&letters(cell))
    }

    /// Whether this can follow the digits of a rank, as in `2nd`.
    pub fn is_ordinal(&self, ending: &str) -> bool {
        self.ordinals.contains(&letters(ending))
    }
}

/// The form in which words are compared: without case, accents, spaces or punctuation.
pub fn letters(text: &str) -> String {
    plain_name(text).replace(' ', "")
}
