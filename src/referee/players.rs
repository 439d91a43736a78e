//! Finding, making and naming the people whom a command is about.

use anyhow::Result;

use super::refusal::{CommandResult, require};
use super::tx::Tx;
use crate::clock::DAY;
use crate::club::{Contact, ContactId, Player, PlayerId};
use crate::letters;
use crate::mail::{Address, without_secrets};
use crate::store::Tally;
use crate::wording::messages;

/// With a number after it, the name of someone who has left.
pub const DELETED: &str = "deleted-";
const MAX_NAME_LENGTH: usize = 20;
const PUNCTUATION: [char; 3] = ['.', '_', '-'];

/// Mails that one player has caused to people who did not ask for them.
const APPROACHES: Tally = Tally {
    kind: "approaches",
    seconds: DAY,
};

messages! {
    NoSuchPlayer { name: String },
    BadAddress,
    BadName,
    NameTaken { name: String },
    pub TooManyInvitations,
}

/// The player with this address, who is made if need be and named after it.
pub fn enrol(tx: Tx, contact: ContactId) -> Result<Player> {
    let contact = tx.db.contact(contact)?;
    if let Some(player) = contact.player {
        return tx.db.player(player);
    }
    let stem = name_from(&contact.address);
    let mut name = stem.clone();
    for number in 2.. {
        if !is_reserved(&name) && tx.db.player_named(&name)?.is_none() {
            break;
        }
        name = format!("{stem}{number}");
    }
    tx.db.add_player(&name, contact.id, tx.now)
}

pub fn named(tx: Tx, name: &str) -> CommandResult<Player> {
    let player = tx.db.player_named(name)?;
    Ok(player.ok_or_else(|| NoSuchPlayer {
        name: without_secrets(name),
    })?)
}

pub fn give_name(tx: Tx, player: PlayerId, name: &str) -> CommandResult<Player> {
    let well_formed = (2..=MAX_NAME_LENGTH).contains(&name.len())
        && name.chars().all(fits_in_name)
        && name.trim_matches(PUNCTUATION) == name;
    require(well_formed, BadName)?;
    let owner = tx.db.player_named(name)?;
    let taken = is_reserved(name) || owner.is_some_and(|owner| owner.id != player);
    require(
        !taken,
        NameTaken {
            name: name.to_owned(),
        },
    )?;
    Ok(tx
        .db
        .update_player(player, |player| name.clone_into(&mut player.name))?)
}

/// An address that a player has typed, which is never our own.
pub fn outside_contact(tx: Tx, typed: &str) -> CommandResult<Contact> {
    let address: Address = typed.parse().map_err(|_| BadAddress)?;
    require(
        !address.is_or_extends(&tx.settings.sender.address),
        BadAddress,
    )?;
    Ok(tx.db.find_or_add_contact(&address)?)
}

/// Counts a mail that this player causes to someone who did not ask for it.
pub fn approach_stranger(tx: Tx, player: PlayerId) -> CommandResult {
    let most = tx.settings.limits.strangers_per_player_per_day;
    require(
        tx.spend(APPROACHES, &player.to_string(), most)?,
        TooManyInvitations,
    )
}

/// As lists show it.
pub fn rating_of(tx: Tx, player: &Player) -> String {
    letters::rating(player.rating, tx.settings.ladder.provisional_deviation)
}

fn name_from(address: &Address) -> String {
    let fitting = address.user().chars().filter(|&c| fits_in_name(c));
    let stem: String = fitting.take(MAX_NAME_LENGTH).collect();
    let stem = stem.trim_matches(PUNCTUATION);
    let is_usable = !stem.is_empty() && !stem.starts_with(DELETED);
    if is_usable { stem } else { "player" }.to_owned()
}

fn fits_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || PUNCTUATION.contains(&c)
}

fn is_reserved(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["bot", "you"].contains(&name.as_str()) || name.starts_with(DELETED)
}
