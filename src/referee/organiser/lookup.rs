//! Finding the player or the game that an organiser names.

use crate::club::{Contact, GameId, Player, Side, StoredGame, best_fits, plain_name};
use crate::hex::Seat;
use crate::mail::Address;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    OrganiserNoSuchGame { game: GameId },
    OrganiserGameIsOver { game: GameId },
    OrganiserNotInGame { name: String, game: GameId, first: String, second: String },
    OrganiserBadAddress { typed: String },
    OrganiserOwnAddress,
    OrganiserNoSuchPlayer { typed: String },
    OrganiserWhichPlayer { typed: String, names: Message },
    OrganiserNotAPlayer { address: String },
    pub OrganiserNotAMember { name: String },
    OrganiserIsBanned { name: String },
    OrganiserWasMerged { name: String, into: String },
}

/// A player with all their addresses, or a single address that belongs to no player.
pub struct Person {
    pub player: Option<Player>,
    pub contacts: Vec<Contact>,
}

pub fn person(tx: &Tx, whom: &str) -> CommandResult<Person> {
    let player = if whom.contains('@') {
        let contact = tx.db.find_or_add_contact(&address(whom)?)?;
        match contact.player {
            Some(player) => tx.db.player(player)?,
            None => {
                return Ok(Person {
                    player: None,
                    contacts: vec![contact],
                });
            }
        }
    } else {
        named(tx, whom)?
    };
    Ok(Person {
        contacts: tx.db.contacts_of(player.id)?,
        player: Some(player),
    })
}

pub fn player(tx: &Tx, whom: &str) -> CommandResult<Player> {
    Ok(person(tx, whom)?.player.ok_or(OrganiserNotAPlayer {
        address: whom.to_owned(),
    })?)
}

/// Finds a player, and refuses one who is banned or has been merged into another account.
pub fn unbanned_player(tx: &Tx, whom: &str) -> CommandResult<Player> {
    let player = player(tx, whom)?;
    let name = || player.name.clone();
    if let Some(into) = tx.db.merged_into(player.id)? {
        let into = tx.db.player(into)?.name;
        return Err(OrganiserWasMerged { name: name(), into }.into());
    }
    if let Some(contact) = player.contact {
        let is_banned = tx.is_banned(&tx.db.contact(contact)?.address)?;
        require(!is_banned, OrganiserIsBanned { name: name() })?;
    }
    Ok(player)
}

/// Finds a player who can be given a game.
pub fn member(tx: &Tx, whom: &str) -> CommandResult<Player> {
    let player = unbanned_player(tx, whom)?;
    let name = player.name.clone();
    require(player.is_member, OrganiserNotAMember { name })?;
    Ok(player)
}

/// Finds or adds an address that we are to write to. The server's own address is refused.
pub fn contact(tx: &Tx, typed: &str) -> CommandResult<Contact> {
    let address = address(typed)?;
    let is_own = address.is_or_extends(&tx.settings.sender.address);
    require(!is_own, OrganiserOwnAddress)?;
    Ok(tx.db.find_or_add_contact(&address)?)
}

/// Finds someone who has asked to join, by their address, the part of it before the `@`, or the
/// name in their From header.
pub fn applicant(tx: &Tx, whom: &str) -> CommandResult<Contact> {
    if whom.contains('@') {
        return contact(tx, whom);
    }
    let mut applicants = Vec::new();
    for application in tx.db.applications()? {
        let contact = application.contact;
        let name = tx.db.name_in_header(contact.id)?.unwrap_or_default();
        let name = plain_name(&format!("{name} {}", contact.address.user()));
        if has_whole_words(&name, whom) {
            applicants.push(contact);
        }
    }
    match &applicants[..] {
        [only] => Ok(only.clone()),
        [] => {
            let name = player(tx, whom)?;
            let contact = name
                .contact
                .ok_or(OrganiserNotAMember { name: name.name })?;
            Ok(tx.db.contact(contact)?)
        }
        several => Err(OrganiserWhichPlayer {
            typed: format!("{whom:?}"),
            names: players::choice_of(several.iter().map(|it| it.address.to_string())),
        }
        .into()),
    }
}

pub fn game(tx: &Tx, game: GameId) -> CommandResult<StoredGame> {
    Ok(tx.db.find_game(game)?.ok_or(OrganiserNoSuchGame { game })?)
}

pub fn unfinished_game(tx: &Tx, id: GameId) -> CommandResult<StoredGame> {
    let stored = game(tx, id)?;
    require(!stored.is_over(), OrganiserGameIsOver { game: id })?;
    Ok(stored)
}

/// Finds a player's seat in a game. The name only has to tell the game's two players apart.
pub fn seat(tx: &Tx, stored: &StoredGame, whom: &str) -> CommandResult<Seat> {
    let names = Seat::BOTH.map(|seat| stored.side(seat).name());
    let exact = names.iter().position(|it| it.eq_ignore_ascii_case(whom));
    let fits = if whom.contains('@') {
        Vec::from_iter(stored.seat_of(player(tx, whom)?.id))
    } else if let Some(at) = exact {
        vec![Seat::BOTH[at]]
    } else {
        let mut sides: Vec<_> = names
            .iter()
            .map(|it| plain_name(it))
            .zip(Seat::BOTH)
            .collect();
        sides.retain(|(name, _)| has_whole_words(name, whom));
        best_fits(whom, sides)
    };
    // The organiser is told what to type, and that one word is enough for the bot.
    let [first, second] = stored.sides.each_ref().map(|side| match side {
        Side::Person { name, .. } => name.clone(),
        Side::Bot(_) => "`bot`".to_owned(),
    });
    match fits[..] {
        [seat] => Ok(seat),
        _ => Err(OrganiserNotInGame {
            name: whom.to_owned(),
            game: stored.id,
            first,
            second,
        }
        .into()),
    }
}

fn address(typed: &str) -> CommandResult<Address> {
    Ok(typed.parse::<Address>().map_err(|_| OrganiserBadAddress {
        typed: format!("{typed:?}"),
    })?)
}

/// Finds a player by whole words of their name. Part of a word is not enough, because `admin ban
/// eve` must not ban Steve.
fn named(tx: &Tx, whom: &str) -> CommandResult<Player> {
    let fits = players::matching(tx, whom, false)?;
    let is_whole = |player: &&Player| has_whole_words(&plain_name(&player.name), whom);
    let typed = format!("{whom:?}");
    match fits.iter().filter(is_whole).collect::<Vec<_>>()[..] {
        [only] => Ok(only.clone()),
        _ if fits.is_empty() => Err(OrganiserNoSuchPlayer { typed }.into()),
        _ => {
            let names = players::choice_of(fits.iter().map(|player| player.name.clone()));
            Err(OrganiserWhichPlayer { typed, names }.into())
        }
    }
}

fn has_whole_words(plain: &str, typed: &str) -> bool {
    let is_in_name = |word| plain.split(' ').any(|it| it == word);
    plain_name(typed).split(' ').all(is_in_name)
}
