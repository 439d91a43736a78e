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
    SheetSecondAddress,
    SheetName,
    SheetFirstName,
    SheetLastName,
    SheetDisplayName,
    SheetRank,
    SheetRating,
    SheetDeviation,
    SheetState,
    SheetOptedOut,
    SheetOptedIn,
    SheetActive,
    SheetStopped,
    SheetBouncing,
    SheetInvited,
    SheetPending,
    SheetRemoved,
    SheetBanned,
    SheetNothing,
    SheetTotal,
    SheetOrdinal,
}

/// How surely a word of a list names a column, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Whole,
    /// Written `~rating`. It fits any heading that contains it, such as `Current rating`.
    Part,
    /// Written `?No.`. It often means something else.
    Guess,
}

impl Fit {
    fn of(word: &str) -> Fit {
        match word.trim_start().chars().next() {
            Some('~') => Fit::Part,
            Some('?') => Fit::Guess,
            _ => Fit::Whole,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Column {
    Address,
    /// Address books have one. It stands in for a missing first address.
    SecondAddress,
    Name,
    FirstName,
    LastName,
    /// It is used if there is no other name.
    DisplayName,
    Rank,
    Rating,
    Deviation,
    State,
    /// Anything but a "no" in it means that the person wants no mail.
    OptedOut,
    /// A "no" in it means that.
    OptedIn,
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
    pub fit: Fit,
}

impl Heading {
    /// Whether it fits a heading that has these [`letters`].
    pub fn fits(&self, letters: &str) -> bool {
        letters == self.letters || (self.fit == Fit::Part && letters.contains(&self.letters))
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
            let items = words.split(',').map(|it| (letters(it), Fit::of(it)));
            anyhow::Ok(Vec::from_iter(items.filter(|(word, _)| !word.is_empty())))
        };
        let mut headings = Vec::new();
        for (column, message) in [
            (Column::Address, SheetAddress.into()),
            (Column::SecondAddress, SheetSecondAddress.into()),
            (Column::Name, SheetName.into()),
            (Column::FirstName, SheetFirstName.into()),
            (Column::LastName, SheetLastName.into()),
            (Column::DisplayName, SheetDisplayName.into()),
            (Column::Rank, SheetRank.into()),
            (Column::Rating, SheetRating.into()),
            (Column::Deviation, SheetDeviation.into()),
            (Column::State, SheetState.into()),
            (Column::OptedOut, SheetOptedOut.into()),
            (Column::OptedIn, SheetOptedIn.into()),
        ] {
            for (letters, fit) in list(message)? {
                headings.push(Heading {
                    column,
                    letters,
                    fit,
                });
            }
        }
        for column in WRITTEN_COLUMNS {
            headings.push(Heading {
                column,
                letters: letters(&heading_in(language, column)?),
                fit: Fit::Whole,
            });
        }
        self.headings.push(headings);
        for &state in MemberState::VARIANTS {
            self.states
                .push((letters(&state_in(language, state)?), state));
        }
        for (state, message) in [
            (MemberState::Active, SheetActive.into()),
            (MemberState::Stopped, SheetStopped.into()),
            (MemberState::Bouncing, SheetBouncing.into()),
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

/// The form in which words are compared: without case, accents, spaces or punctuation. A `#` is
/// kept, because it may be all of a heading, and "Member #" holds no names.
pub fn letters(text: &str) -> String {
    plain_name(text).replace(' ', "") + if text.contains('#') { "#" } else { "" }
}
