//! Finding, making and naming the people whom a command is about.

use anyhow::Result;

use super::refusal::{CommandResult, Refusal, require};
use super::tx::Tx;
use crate::clock::DAY;
use crate::club::{
    Contact, ContactId, DELETED, Player, PlayerId, best_fits, is_reserved, only_near, tidy_name,
};
use crate::letters;
use crate::mail::{Address, without_secrets};
use crate::store::RollingCount;
use crate::wording::{Message, listed, messages};

/// The longest name that is made from an address, before any number is added.
const MAX_STEM_LENGTH: usize = 20;
const PUNCTUATION: [char; 3] = ['.', '_', '-'];
const MOST_CHOICES: usize = 8;

/// Mails that one player has caused to people who did not ask for them.
const APPROACHES: RollingCount = RollingCount {
    kind: "approaches",
    seconds: DAY,
};

messages! {
    NoSuchPlayer { name: String },
    WhichPlayer { typed: String, names: Message },
    AndOthers { count: usize },
    BadAddress,
    BadName,
    NameTaken { name: String },
    pub TooManyInvitations,
}

/// The player with this address. If there is none, an account is opened and named after the
/// address.
pub fn enrol(tx: &Tx, contact: ContactId) -> Result<Player> {
    let contact = tx.db.contact(contact)?;
    if let Some(player) = contact.player {
        return tx.db.player(player);
    }
    let stem = name_from(&contact.address);
    let mut name = stem.clone();
    // After 9, go on from the address's id. Counting up from there would be slow if thousands of
    // players were called `info`.
    for number in (2..10).chain(contact.id.0.max(10)..) {
        if is_free(tx, &name, None)? {
            break;
        }
        name = format!("{stem}{number}");
    }
    tx.db.add_player(&name, contact.id, tx.now)
}

/// The one player whom a name, or a part of one, fits.
pub fn named(tx: &Tx, typed: &str) -> CommandResult<Player> {
    let mut fits = matching(tx, typed, true)?;
    let name = without_secrets(typed);
    if fits.len() > 1 {
        let names = choice_of(fits.into_iter().map(|player| player.name));
        return Err(WhichPlayer { typed: name, names }.into());
    }
    match fits.pop() {
        Some(player) => Ok(player),
        None => Err(Refusal::of_name(NoSuchPlayer { name }, typed, near_name(tx, typed)?).into()),
    }
}

/// The name to suggest for an unknown one. It is always one that `players` would list.
pub fn near_name(tx: &Tx, typed: &str) -> Result<Option<String>> {
    let near = only_near(typed, tx.db.plain_names(true)?);
    near.map(|id| Ok(tx.db.player(id)?.name)).transpose()
}

/// The player with exactly this name, or else the players whose names match it best.
pub fn matching(tx: &Tx, name: &str, only_public: bool) -> Result<Vec<Player>> {
    if let Some(player) = tx.db.player_named(name)? {
        return Ok(vec![player]);
    }
    let fits = best_fits(name, tx.db.plain_names(only_public)?);
    fits.into_iter().map(|id| tx.db.player(id)).collect()
}

pub fn choice_of(names: impl Iterator<Item = String>) -> Message {
    let mut names: Vec<Message> = names.map(Message::Verbatim).collect();
    if names.len() > MOST_CHOICES {
        let count = names.drain(MOST_CHOICES - 1..).count();
        names.push(AndOthers { count }.into());
    }
    listed(names)
}

pub fn give_name(tx: &Tx, player: PlayerId, typed: &str) -> CommandResult<Player> {
    let name = tidy_name(typed).ok_or(BadName)?;
    // A player may always change the case of their own name, even if a stored name looks like it.
    let is_own = tx.db.player(player)?.name.eq_ignore_ascii_case(&name);
    if !is_own && !is_free(tx, &name, Some(player))? {
        return Err(NameTaken { name }.into());
    }
    Ok(tx.db.update_player(player, |player| {
        player.name = name;
        player.is_public = true;
        player.is_unnamed = false;
    })?)
}

/// Whether no other player's name could be taken for this one.
pub fn is_free(tx: &Tx, name: &str, owner: Option<PlayerId>) -> Result<bool> {
    let players_with_similar_name = tx.db.players_with_similar_name(name)?;
    Ok(!is_reserved(name)
        && players_with_similar_name
            .into_iter()
            .all(|other| Some(other) == owner))
}

/// The contact for an address that a player has typed. The server's own address is refused.
pub fn outside_contact(tx: &Tx, typed: &str) -> CommandResult<Contact> {
    let address: Address = typed.parse().map_err(|_| BadAddress)?;
    require(
        !address.is_or_extends(&tx.settings.sender.address),
        BadAddress,
    )?;
    Ok(tx.db.find_or_add_contact(&address)?)
}

/// Counts a mail that this player causes to someone who did not ask for it.
pub fn approach_stranger(tx: &Tx, player: PlayerId) -> CommandResult {
    let most = tx.settings.limits.strangers_per_player_per_day;
    require(
        tx.spend(APPROACHES, &player.to_string(), most)?,
        TooManyInvitations,
    )
}

/// A player's rating as lists show it.
pub fn rating_of(tx: &Tx, player: &Player) -> String {
    letters::rating(player.rating, tx.settings.ladder.provisional_deviation)
}

/// A valid player's name, made from the part of an address before the @.
pub fn name_from(address: &Address) -> String {
    let fitting = address.user().chars().filter(|&c| fits_in_name(c));
    let stem: String = fitting.take(MAX_STEM_LENGTH).collect();
    let stem = stem.trim_matches(PUNCTUATION);
    let is_usable = !stem.is_empty() && !stem.starts_with(DELETED);
    if is_usable { stem } else { "player" }.to_owned()
}

fn fits_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || PUNCTUATION.contains(&c)
}
