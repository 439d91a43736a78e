//! `admin address`, for a lost mailbox.

use crate::club::AddressState;
use crate::referee::accounts::AccountSubject;
use crate::referee::delivery::{tell_of_return, unreachable};
use crate::referee::organiser::lookup;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    AddressChanged { name: String, is_new: bool },
    BoardAtNewAddress,
    DeedReaddressed { name: String, address: String },
    OrganiserAddressTaken { address: String, name: String },
    OrganiserAddressClosed { address: String },
}

/// The old address stops counting as the player's, and so do the keys that were mailed to it. Returns
/// what it did, for the audit log.
pub fn readdress(tx: Tx, outbox: &mut Outbox, whom: &str, typed: &str) -> CommandResult<Message> {
    let player = lookup::unbanned_player(tx, whom)?;
    let new = lookup::contact(tx, typed)?;
    let address = new.address.to_string();
    if let Some(owner) = new.player
        && (owner != player.id || player.contact == Some(new.id))
    {
        let name = tx.db.player(owner)?.name;
        return Err(OrganiserAddressTaken { address, name }.into());
    }
    if new.state == AddressState::Stopped || tx.db.is_named_by_ban(&new.address)? {
        return Err(OrganiserAddressClosed { address }.into());
    }
    let news = |is_new| AddressChanged {
        name: player.name.clone(),
        is_new,
    };
    if unreachable::is_unreachable(tx, &player)? {
        tell_of_return(tx, outbox, &player)?;
    }
    if let Some(old) = player.contact {
        tx.db.set_owner(old, None)?;
        outbox.letter(old, AccountSubject).say(news(false));
    }
    tx.db.set_owner(new.id, Some(player.id))?;
    tx.db.set_address_state(new.id, AddressState::Open)?;
    tx.db.drop_failing(new.id)?;
    tx.db.take_application(new.id)?;
    tx.db.mark_proven(new.id)?;
    tx.db
        .update_player(player.id, |player| player.contact = Some(new.id))?;
    outbox.letter(new.id, AccountSubject).say(news(true));
    for record in tx.db.open_games_of(player.id)? {
        outbox.tell(tx, player.id, record.id, BoardAtNewAddress)?;
    }
    let name = player.name;
    Ok(DeedReaddressed { name, address }.into())
}
