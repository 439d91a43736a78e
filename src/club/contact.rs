//! Addresses, and whether mail may go to them.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::ids::{ContactId, PlayerId};
use crate::mail::Address;

/// Whether mail may go to an address.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AddressState {
    Open,
    /// Its owner asked for no more mail.
    Stopped,
    /// Mail to it has kept failing, and we have stopped trying until its owner writes.
    Suspended,
}

/// Whether a mail can still decide the language of an address.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LanguageState {
    /// Its owner has not written yet.
    Open,
    /// The language comes from a mail that may have been forged.
    Unproven,
    /// Only `set language` changes it.
    Settled,
}

/// A mail address that we have a row for. It need not belong to a player.
#[derive(Clone, Debug)]
pub struct Contact {
    pub id: ContactId,
    pub address: Address,
    pub player: Option<PlayerId>,
    pub state: AddressState,
    /// Someone has shown that they read this address, for example by replying to our mail.
    pub proven: bool,
    /// The tag of the language that its owner reads, or `None` for the club's. It is kept with the
    /// address, since mail also goes to people without an account. A player's addresses all have
    /// the same.
    pub language: Option<String>,
    pub language_state: LanguageState,
}

/// Hashes of the lines at the start and the end of one mail. If later mails from the same address
/// repeat them, those lines are probably a banner or a signature.
#[derive(Deserialize, Serialize)]
pub struct Habit {
    /// One hash of all the mail's lines.
    pub whole: i64,
    /// A hash for each of the first lines, from the top down.
    pub start: Vec<i64>,
    /// A hash for each of the last lines, from the bottom up.
    pub end: Vec<i64>,
}
