//! The club's list of members, and requests to join.

use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::contact::Contact;
use super::ids::PlayerId;
use crate::ladder::Rating;
use crate::mail::Address;

/// A row of the organisers' list of members. Its fields are also those of the JSON and CSV output.
#[derive(Serialize)]
pub struct Member {
    pub name: String,
    pub address: String,
    pub state: MemberState,
    /// The rung on the main ladder.
    pub rank: Option<u32>,
    /// `None` for someone who has neither an imported rating nor a rated game.
    pub rating: Option<f64>,
    pub deviation: Option<f64>,
}

/// The later a state comes here, the less it allows.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum MemberState {
    Active,
    /// Mail to them keeps failing.
    Bouncing,
    /// They have asked for no more mail.
    Stopped,
    /// A player has challenged them, and they have not replied.
    Invited,
    /// They have asked to join.
    Pending,
    Removed,
    Banned,
}

/// A row of a file for `import members`.
#[derive(Debug, PartialEq)]
pub struct RosterRow {
    /// The row's number as a spreadsheet shows it, for error messages.
    pub row: u32,
    pub address: Address,
    pub name: Option<String>,
    pub rank: Option<u32>,
    pub rating: Option<ImportedRating>,
    /// `None` if the row does not say.
    pub state: Option<MemberState>,
}

/// What the members files have said of a player so far. The next file is compared with it, to tell
/// a correction from a value that has since been changed here.
#[derive(Clone, Debug, PartialEq)]
pub struct LastImport {
    /// The name that an import has given them, if any is known to have.
    pub name: Option<String>,
    pub rank: Option<u32>,
    pub rating: Option<ImportedRating>,
    pub state: MemberState,
}

/// A rating that a member had before the club used hexpost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImportedRating {
    pub value: f64,
    pub deviation: f64,
}

impl From<ImportedRating> for Rating {
    fn from(ImportedRating { value, deviation }: ImportedRating) -> Rating {
        Rating {
            value,
            deviation,
            ..Rating::FIRST
        }
    }
}

/// A request to join.
pub struct Application {
    pub contact: Contact,
    /// The member who caused the request by challenging this address, if any.
    pub sponsor: Option<PlayerId>,
}
