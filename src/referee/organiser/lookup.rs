//! Finding the player or the game that an organiser names.

use crate::club::{Contact, GameId, GameRecord, Player};
use crate::mail::Address;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    OrganiserNoSuchGame { game: GameId },
    OrganiserGameIsOver { game: GameId },
    OrganiserBadAddress { typed: String, why: String },
    OrganiserNoSuchPlayer { typed: String },
    OrganiserNotAPlayer { address: String },
}

/// A player with all their addresses, or one address that is nobody's.
pub struct Person {
    pub player: Option<Player>,
    pub contacts: Vec<Contact>,
}

pub fn person(tx: Tx, whom: &str) -> CommandResult<Person> {
    let typed = format!("{whom:?}");
    let player = if whom.contains('@') {
        let address = whom.parse::<Address>();
        let address = address.map_err(|why| OrganiserBadAddress {
            typed,
            why: why.to_string(),
        })?;
        let contact = tx.db.find_or_add_contact(&address)?;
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
        tx.db
            .player_named(whom)?
            .ok_or(OrganiserNoSuchPlayer { typed })?
    };
    Ok(Person {
        contacts: tx.db.contacts_of(player.id)?,
        player: Some(player),
    })
}

pub fn player(tx: Tx, whom: &str) -> CommandResult<Player> {
    Ok(person(tx, whom)?.player.ok_or(OrganiserNotAPlayer {
        address: whom.to_owned(),
    })?)
}

pub fn unfinished_game(tx: Tx, game: GameId) -> CommandResult<GameRecord> {
    let record = tx.db.find_game(game)?.ok_or(OrganiserNoSuchGame { game })?;
    require(!record.is_over(), OrganiserGameIsOver { game })?;
    Ok(record)
}
