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

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum MemberState {
    Active,
    /// They have asked for no more mail.
    Stopped,
    /// Mail to them keeps failing.
    Bouncing,
    /// A player has challenged them, and they have not replied.
    Invited,
    /// They have asked to join.
    Pending,
    Removed,
    Banned,
}

/// A row of a CSV file for `import members`.
#[derive(Debug, PartialEq)]
pub struct RosterRow {
    /// The row's number as a spreadsheet shows it, for error messages.
    pub row: i64,
    pub address: Address,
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
