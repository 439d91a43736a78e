//! Addresses, and whether mail may go to them.

use serde::{Deserialize, Serialize};

use super::ids::{ContactId, PlayerId};
use crate::mail::Address;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AddressState {
    Open,
    /// Its owner asked for no more mail.
    Stopped,
    /// Mail to it has kept failing, and we have stopped trying until its owner writes.
    Suspended,
}

impl AddressState {
    pub fn name(self) -> &'static str {
        match self {
            AddressState::Open => "open",
            AddressState::Stopped => "stopped",
            AddressState::Suspended => "suspended",
        }
    }

    pub fn named(name: &str) -> Option<AddressState> {
        [
            AddressState::Open,
            AddressState::Stopped,
            AddressState::Suspended,
        ]
        .into_iter()
        .find(|it| it.name() == name)
    }
}

/// An address that we know.
#[derive(Clone, Debug)]
pub struct Contact {
    pub id: ContactId,
    pub address: Address,
    pub player: Option<PlayerId>,
    pub state: AddressState,
    /// Whether anyone has shown that they read it.
    pub proven: bool,
}

/// Hashes of the lines of one mail that may be a banner or a signature.
#[derive(Deserialize, Serialize)]
pub struct Habit {
    /// Of all its lines.
    pub whole: i64,
    /// From the first line down.
    pub start: Vec<i64>,
    /// From the last line up.
    pub end: Vec<i64>,
}
