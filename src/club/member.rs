//! Who belongs to the club.

use serde::Serialize;

use super::contact::Contact;
use super::ids::PlayerId;
use crate::ladder::Rating;
use crate::mail::Address;

/// A person as the organiser's list has them, and as its JSON and CSV do.
#[derive(Serialize)]
pub struct Member {
    pub name: String,
    pub address: String,
    pub state: MemberState,
    pub rank: Option<u32>,
    /// `None` for someone who has neither brought one nor played a rated game.
    pub rating: Option<f64>,
    pub deviation: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MemberState {
    Active,
    /// They have asked for no more mail.
    Stopped,
    Bouncing,
    /// A player has challenged them, and they have not replied.
    Invited,
    /// They have asked to join.
    Pending,
    Removed,
    Banned,
}

impl MemberState {
    pub fn name(self) -> &'static str {
        match self {
            MemberState::Active => "active",
            MemberState::Stopped => "stopped",
            MemberState::Bouncing => "bouncing",
            MemberState::Invited => "invited",
            MemberState::Pending => "pending",
            MemberState::Removed => "removed",
            MemberState::Banned => "banned",
        }
    }

    pub fn named(name: &str) -> Option<MemberState> {
        use MemberState::{Active, Banned, Bouncing, Invited, Pending, Removed, Stopped};
        [Active, Stopped, Bouncing, Invited, Pending, Removed, Banned]
            .into_iter()
            .find(|state| state.name().eq_ignore_ascii_case(name))
    }
}

/// A row of a members file.
#[derive(Debug, PartialEq)]
pub struct Listed {
    /// As a spreadsheet numbers it.
    pub row: i64,
    pub address: Address,
    pub name: Option<String>,
    pub rank: Option<u32>,
    pub rating: Option<BroughtRating>,
    pub state: MemberState,
}

/// A rating from before the club moved in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BroughtRating {
    pub value: f64,
    pub deviation: f64,
}

impl From<BroughtRating> for Rating {
    fn from(BroughtRating { value, deviation }: BroughtRating) -> Rating {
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
    /// The member who wants to play them.
    pub sponsor: Option<PlayerId>,
}
