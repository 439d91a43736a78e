//! A lost mailbox, and two accounts of one person. Each function returns what it did, for the audit
//! log.

use super::correction::rework_ratings;
use crate::club::{AddressState, GameId, PlayerId};
use crate::referee::accounts::AccountSubject;
use crate::referee::events;
use crate::referee::organiser::lookup;
use crate::referee::outbox::Outbox;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    AddressChanged { name: String, is_new: bool },
    BoardAtNewAddress,
    Merged { from: String, into: String, rating: String },
    DeedReaddressed { name: String, address: String },
    DeedMerged { from: String, into: String },
    OrganiserAddressTaken { address: String, name: String },
    OrganiserAddressClosed { address: String },
    OrganiserSameAccount { name: String },
    OrganiserPlayingEachOther { game: GameId },
}

/// The old address stops counting as the player's, and so do the keys that were mailed to it.
pub fn readdress(tx: Tx, outbox: &mut Outbox, whom: &str, typed: &str) -> CommandResult<Message> {
    let player = lookup::player(tx, whom)?;
    let new = lookup::contact(tx, typed)?;
    let address = new.address.to_string();
    if let Some(owner) = new.player
        && (owner != player.id || player.contact == Some(new.id))
    {
        let name = tx.db.player(owner)?.name;
        return Err(OrganiserAddressTaken { address, name }.into());
    }
    if new.state == AddressState::Stopped || tx.db.is_banned(&new.address)? {
        return Err(OrganiserAddressClosed { address }.into());
    }
    let news = |is_new| AddressChanged {
        name: player.name.clone(),
        is_new,
    };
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

/// The account keeps the higher rung on each ladder, and its rating comes from the games of both.
pub fn merge(tx: Tx, outbox: &mut Outbox, from: &str, into: &str) -> CommandResult<Message> {
    let from = lookup::player(tx, from)?;
    let into = lookup::player(tx, into)?;
    let name = into.name.clone();
    require(from.id != into.id, OrganiserSameAccount { name })?;
    events::keep_one_place(tx, outbox, from.id, into.id)?;
    // Boards of the games that one place has given up would tell its owner that they are out.
    for contact in [from.contact, into.contact].into_iter().flatten() {
        outbox.discard_drafts_to(contact);
    }
    let games = tx.db.open_games_of(from.id)?;
    if let Some(record) = games.iter().find(|it| it.seat_of(into.id).is_some()) {
        return Err(OrganiserPlayingEachOther { game: record.id }.into());
    }

    for (ladder, _) in tx.db.rungs_of(from.id)? {
        tx.db.reorder_ladder(ladder, None, tx.now, |order| {
            let is_either = |player: &PlayerId| [from.id, into.id].contains(player);
            if let Some(higher) = order.iter().position(is_either) {
                order.retain(|player| !is_either(player));
                order.insert(higher, into.id);
            }
        })?;
    }
    tx.db.merge_players(from.id, into.id)?;
    tx.db.retire_merged(from.id, into.id)?;
    tx.db.update_player(into.id, |player| {
        player.contact = player.contact.or(from.contact);
        player.password_hash = player.password_hash.take().or(from.password_hash);
        player.active_at = player.active_at.max(from.active_at);
        player.is_member |= from.is_member;
    })?;
    tx.db.renew_subjects_of(into.id)?;
    rework_ratings(tx, &[from.id, into.id], None)?;

    let rating = players::rating_of(tx, &tx.db.player(into.id)?);
    for contact in [from.contact, into.contact].into_iter().flatten() {
        outbox.letter(contact, AccountSubject).say(Merged {
            from: from.name.clone(),
            into: into.name.clone(),
            rating: rating.clone(),
        });
    }
    Ok(DeedMerged {
        from: from.name,
        into: into.name,
    }
    .into())
}
