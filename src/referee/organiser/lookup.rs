//! Finding the player, the game or the event that an organiser names.
//!
//! A name is matched as it is for players, so a part of it is enough. What cannot be taken back
//! needs whole words, because `admin ban eve` must not ban Steve.

use std::collections::HashMap;

use anyhow::Result;

use crate::club::{Contact, GameId, Player, Side, StoredGame, best_fits, plain_name};
use crate::event::{Event, MOST_NAME_WORDS};
use crate::hex::Seat;
use crate::mail::Address;
use crate::referee::refusal::{CommandError, CommandResult, catch_refusal, require};
use crate::referee::tx::Tx;
use crate::referee::{events, players};
use crate::wording::{Message, messages};

const MOST_WORDS_IN_NAME: usize = 8;

messages! {
    OrganiserNeedsQuotes,
    OrganiserNoSuchGame { game: GameId },
    OrganiserGameIsOver { game: GameId },
    OrganiserNotInGame { name: String, game: GameId, first: String, second: String },
    OrganiserBadAddress { typed: String },
    OrganiserOwnAddress,
    OrganiserNoSuchPlayer { typed: String },
    OrganiserNearName { typed: String, name: String },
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

/// Finds someone by an address, or by whole words of their name.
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
        certainly_named(tx, whom)?
    };
    Ok(Person {
        contacts: tx.db.contacts_of(player.id)?,
        player: Some(player),
    })
}

/// Finds a player by an address, or by any part of their name.
pub fn player(tx: &Tx, whom: &str) -> CommandResult<Player> {
    if whom.contains('@') {
        return certain_player(tx, whom);
    }
    let mut fits = players::matching(tx, whom, false)?;
    prefer(&mut fits, |player| is_whole_words_of(&player.name, whom));
    prefer(&mut fits, |player| player.is_member);
    match &fits[..] {
        [only] => Ok(only.clone()),
        _ => Err(unclear_name(tx, whom, &fits)),
    }
}

/// Like [`player`], but only by whole words of the name.
pub fn certain_player(tx: &Tx, whom: &str) -> CommandResult<Player> {
    Ok(person(tx, whom)?.player.ok_or(OrganiserNotAPlayer {
        address: whom.to_owned(),
    })?)
}

/// Like [`certain_player`], and refuses an account that has been merged into another.
pub fn account(tx: &Tx, whom: &str) -> CommandResult<Player> {
    unless_merged(tx, certain_player(tx, whom)?)
}

/// Like [`account`], and refuses a player who is banned.
pub fn unbanned_player(tx: &Tx, whom: &str) -> CommandResult<Player> {
    unless_banned(tx, account(tx, whom)?)
}

/// Finds a player who can be given a game.
pub fn member(tx: &Tx, whom: &str) -> CommandResult<Player> {
    let player = unless_banned(tx, unless_merged(tx, player(tx, whom)?)?)?;
    let name = player.name.clone();
    require(player.is_member, OrganiserNotAMember { name })?;
    Ok(player)
}

/// Finds the two players whom some words name in a row, as in "Ann Smith Bob", by trying each place
/// at which the second name could start.
pub fn two_players(
    tx: &Tx,
    words: &[&String],
    find: fn(&Tx, &str) -> CommandResult<Player>,
) -> CommandResult<[Player; 2]> {
    let mut splits = Vec::new();
    for at in 1..words.len().min(MOST_WORDS_IN_NAME + 1) {
        let halves = [&words[..at], &words[at..]];
        let names = halves.map(|half| Vec::from_iter(half.iter().map(|it| it.as_str())).join(" "));
        let mut words_found = 0;
        let mut found = Vec::new();
        for (half, name) in halves.iter().zip(&names) {
            if let Ok(player) = catch_refusal(player(tx, name))? {
                words_found += half.len();
                found.push(player.id);
            }
        }
        splits.push((words_found, found, names));
    }
    // If no split names two players, the one that comes nearest gives the most useful refusal.
    let most = splits.iter().map(|it| it.0).max();
    splits.retain(|it| Some(it.0) == most);
    splits.dedup_by(|one, other| one.1 == other.1);
    let is_unclear = splits.len() > 1 && most == Some(words.len());
    let (_, _, [one, other]) = splits
        .first()
        .filter(|_| !is_unclear)
        .ok_or(OrganiserNeedsQuotes)?;
    Ok([find(tx, one)?, find(tx, other)?])
}

/// Finds the members whom some words name in a row. Words that are all in one name count as one.
pub fn members(tx: &Tx, mut words: &[String]) -> CommandResult<Vec<Player>> {
    // A name that fits nobody is sought among all players, so such runs of words are ruled out first.
    let names = tx.db.plain_names(false)?;
    let mut names_with: HashMap<&str, Vec<&str>> = HashMap::new();
    for (name, _) in &names {
        for word in name.split(' ') {
            names_with.entry(word).or_default().push(name);
        }
    }
    let is_in_one_name = |typed: &str| {
        let typed = plain_name(typed);
        let holders = typed.split(' ').map(|word| names_with.get(word));
        let fewest = holders.min_by_key(|names| names.map(Vec::len)).flatten();
        fewest.is_some_and(|names| names.iter().any(|name| is_whole_words_of(name, &typed)))
    };
    let mut members = Vec::new();
    while !words.is_empty() {
        let mut length = words.len().min(MOST_WORDS_IN_NAME);
        let name = |length: usize| words[..length].join(" ");
        while length > 1
            && (name(length).contains('@')
                || !is_in_one_name(&name(length))
                || catch_refusal(certainly_named(tx, &name(length)))?.is_err())
        {
            length -= 1;
        }
        members.push(member(tx, name(length).trim_end_matches(','))?);
        words = &words[length..];
    }
    Ok(members)
}

fn unless_merged(tx: &Tx, player: Player) -> CommandResult<Player> {
    if let Some(into) = tx.db.merged_into(player.id)? {
        let (name, into) = (player.name, tx.db.player(into)?.name);
        return Err(OrganiserWasMerged { name, into }.into());
    }
    Ok(player)
}

fn unless_banned(tx: &Tx, player: Player) -> CommandResult<Player> {
    if let Some(contact) = player.contact {
        let is_banned = tx.is_banned(&tx.db.contact(contact)?.address)?;
        let name = player.name.clone();
        require(!is_banned, OrganiserIsBanned { name })?;
    }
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
        applicants.push((format!("{name} {}", contact.address.user()), contact));
    }
    match &closest(whom, applicants)[..] {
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

/// Finds an event whose name starts with `first`, and may go on into `rest`, so that it needs no
/// quotes. Returns the words that follow the name, of which there is at least one.
pub fn event_before<'a>(
    tx: &Tx,
    first: &str,
    rest: &'a [String],
) -> Result<Option<(Event, &'a [String])>> {
    for taken in (0..rest.len().min(MOST_NAME_WORDS)).rev() {
        let name = format!("{first} {}", rest[..taken].join(" "));
        if let Some(event) = events::named_exactly(tx, &name)? {
            return Ok(Some((event, &rest[taken..])));
        }
    }
    Ok(None)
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
        closest(whom, names.into_iter().zip(Seat::BOTH).collect())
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

fn certainly_named(tx: &Tx, whom: &str) -> CommandResult<Player> {
    let fits = players::matching(tx, whom, false)?;
    let is_whole = |player: &&Player| is_whole_words_of(&player.name, whom);
    match fits.iter().filter(is_whole).collect::<Vec<_>>()[..] {
        [only] => Ok(only.clone()),
        _ => Err(unclear_name(tx, whom, &fits)),
    }
}

/// The refusal of a name that these players fit, or nobody.
fn unclear_name(tx: &Tx, whom: &str, fits: &[Player]) -> CommandError {
    let typed = format!("{whom:?}");
    if !fits.is_empty() {
        let names = players::choice_of(fits.iter().map(|player| player.name.clone()));
        return OrganiserWhichPlayer { typed, names }.into();
    }
    match players::near_name(tx, whom) {
        Ok(Some(name)) => OrganiserNearName { typed, name }.into(),
        Ok(None) => OrganiserNoSuchPlayer { typed }.into(),
        Err(error) => error.into(),
    }
}

/// Those of some named things whose name fits best.
fn closest<T>(typed: &str, mut named: Vec<(String, T)>) -> Vec<T> {
    prefer(&mut named, |(name, _)| is_whole_words_of(name, typed));
    let plain = named.into_iter().map(|(name, it)| (plain_name(&name), it));
    best_fits(typed, plain.collect())
}

/// Keeps only the preferred choices, if there are any.
fn prefer<T>(choices: &mut Vec<T>, is_preferred: impl Fn(&T) -> bool) {
    if choices.iter().any(&is_preferred) {
        choices.retain(is_preferred);
    }
}

fn is_whole_words_of(name: &str, typed: &str) -> bool {
    let name = plain_name(name);
    let is_in_name = |word| name.split(' ').any(|it| it == word);
    plain_name(typed).split(' ').all(is_in_name)
}
