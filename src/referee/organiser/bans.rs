//! Banning a player or an address. Each function returns what it did, for the audit log.

use super::lookup::{self, Person};
use super::rulings::annul;
use crate::club::AddressState;
use crate::referee::accounts::AccountSubject;
use crate::referee::ladder;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    Banned,
    Unbanned,
    DeedBanned { whom: String },
    DeedUnbanned { whom: String },
    OrganiserAlreadyBanned { whom: String },
    OrganiserNotBanned { whom: String },
}

pub fn ban(tx: Tx, outbox: &mut Outbox, whom: &str) -> CommandResult<Message> {
    let Person { player, contacts } = lookup::person(tx, whom)?;
    let mut is_news = false;
    for contact in &contacts {
        is_news |= tx.db.ban(&contact.address)?;
    }
    require(
        is_news,
        OrganiserAlreadyBanned {
            whom: whom.to_owned(),
        },
    )?;
    let Some(player) = player else {
        return Ok(DeedBanned {
            whom: contacts[0].address.to_string(),
        }
        .into());
    };
    for record in tx.db.open_games_of(player.id)? {
        annul(tx, outbox, record)?;
    }
    ladder::remove(tx, player.id)?;
    tx.db.drop_pursuits_of(player.id)?;
    for contact in &contacts {
        outbox.discard_drafts_to(contact.id);
        if Some(contact.id) == player.contact
            && contact.proven
            && contact.state == AddressState::Open
        {
            outbox.letter(contact.id, AccountSubject).say(Banned);
            outbox.draft(contact.id, None).is_farewell = true;
        }
    }
    Ok(DeedBanned { whom: player.name }.into())
}

pub fn unban(tx: Tx, outbox: &mut Outbox, whom: &str) -> CommandResult<Message> {
    let Person { player, contacts } = lookup::person(tx, whom)?;
    let mut is_news = false;
    for contact in &contacts {
        is_news |= tx.db.unban(&contact.address)?;
    }
    require(
        is_news,
        OrganiserNotBanned {
            whom: whom.to_owned(),
        },
    )?;
    let Some(player) = player else {
        return Ok(DeedUnbanned {
            whom: contacts[0].address.to_string(),
        }
        .into());
    };
    if contacts.iter().any(|contact| contact.proven) {
        outbox.write_to(tx, player.id, AccountSubject, Unbanned)?;
    }
    Ok(DeedUnbanned { whom: player.name }.into())
}
