//! Letting people in and out, and moving a member to a new address. Each function returns what it
//! did, for the audit log.

use anyhow::Result;

use super::lookup::{self, OrganiserNotAMember};
use super::rulings::annul;
use crate::club::{AddressState, Contact, PlayerId};
use crate::referee::accounts::AccountSubject;
use crate::referee::delivery::{tell_of_return, unreachable};
use crate::referee::events::{self, Departure};
use crate::referee::membership::{self, MembershipSubject};
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::referee::{ladder, players};
use crate::wording::{Message, listed, messages};

messages! {
    RequestDeclined,
    SponsoredDeclined { address: String },
    RemovedByOrganiser,
    AuditInvited { whom: Message },
    AuditApproved { whom: String },
    AuditDeclined { whom: String },
    AuditRemoved { name: String },
    OrganiserAlreadyMember { whom: String },
    OrganiserNoRequest { whom: String },
    OrganiserCannotAdmit { address: String, why: &'static str },

    AddressChanged { name: String, is_new: bool },
    BoardAtNewAddress,
    AuditReaddressed { name: String, address: String },
    OrganiserAddressTaken { address: String, name: String },
    OrganiserAddressClosed { address: String },
}

/// Admits and welcomes each address. Members are skipped, and it is refused if all are members.
pub fn invite(tx: &mut Tx, addresses: &[String]) -> CommandResult<Message> {
    let mut invited = Vec::new();
    // Addresses may be pasted with their names, as in "Ann Smith <ann@example.org>".
    let has_names = addresses.iter().any(|word| word.contains('<'));
    let mut name = Vec::new();
    for word in addresses.iter().flat_map(|it| it.split([' ', '<', '>'])) {
        let word = word.trim_matches([',', ';']);
        if word.is_empty() {
            continue;
        } else if has_names && !word.contains('@') {
            name.push(word);
            continue;
        }
        let contact = lookup::contact(tx, word)?;
        let name = std::mem::take(&mut name).join(" ");
        if is_member(tx, &contact)? {
            continue;
        }
        let player = players::enrol(tx, contact.id)?;
        invited.push(match player.is_unnamed && !name.is_empty() {
            true => format!(
                "{} ({})",
                players::give_name(tx, player.id, &name)?.name,
                contact.address
            ),
            false => contact.address.to_string(),
        });
        let_in(tx, &tx.db.contact(contact.id)?)?;
    }
    let whom = addresses.join(" ");
    require(!invited.is_empty(), OrganiserAlreadyMember { whom })?;
    let whom = listed(invited);
    Ok(AuditInvited { whom }.into())
}

/// Grants a request to join. Someone who was removed can be let in again without a request.
pub fn approve(tx: &mut Tx, whom: &str) -> CommandResult<Message> {
    let contact = lookup::applicant(tx, whom)?;
    let whom = contact.address.to_string();
    if is_member(tx, &contact)? {
        return Err(OrganiserAlreadyMember { whom }.into());
    }
    let applications = tx.db.applications()?;
    let has_asked = applications.iter().any(|it| it.contact.id == contact.id);
    if !has_asked && contact.player.is_none() {
        return Err(OrganiserNoRequest { whom }.into());
    }
    let_in(tx, &contact)?;
    Ok(AuditApproved { whom }.into())
}

pub fn decline(tx: &mut Tx, whom: &str) -> CommandResult<Message> {
    let contact = lookup::applicant(tx, whom)?;
    let whom = contact.address.to_string();
    let Some(application) = tx.db.take_application(contact.id)? else {
        return Err(OrganiserNoRequest { whom }.into());
    };
    match application.sponsor {
        Some(sponsor) => {
            let address = whom.clone();
            tx.write_to(sponsor, MembershipSubject, SponsoredDeclined { address })?;
        }
        None => tx
            .outbox
            .letter(contact.id, MembershipSubject)
            .say(RequestDeclined),
    }
    Ok(AuditDeclined { whom }.into())
}

pub fn remove(tx: &mut Tx, whom: &str) -> CommandResult<Message> {
    let player = lookup::certain_player(tx, whom)?;
    let name = player.name.clone();
    require(player.is_member, OrganiserNotAMember { name })?;
    take_out_of_play(tx, player.id)?;
    tx.db
        .update_player(player.id, |player| player.is_member = false)?;
    if let Some(contact) = player.contact {
        tx.outbox.discard_drafts_to(contact);
        tx.outbox
            .letter(contact, MembershipSubject)
            .say(RemovedByOrganiser);
    }
    Ok(AuditRemoved { name: player.name }.into())
}

/// Takes a player out of all events and ladders, and makes their other games void.
pub(super) fn take_out_of_play(tx: &mut Tx, player: PlayerId) -> Result<()> {
    events::leave_all(tx, player, Departure::ByOrganiser)?;
    for stored in tx.db.open_games_of(player)? {
        annul(tx, stored)?;
    }
    ladder::remove(tx, player)?;
    tx.db.drop_pending_of(player)
}

fn is_member(tx: &Tx, contact: &Contact) -> Result<bool> {
    let player = contact.player.map(|id| tx.db.player(id)).transpose()?;
    Ok(player.is_some_and(|player| player.is_member))
}

fn let_in(tx: &mut Tx, contact: &Contact) -> CommandResult {
    let refusal = |why| OrganiserCannotAdmit {
        address: contact.address.to_string(),
        why,
    };
    require(!tx.db.is_named_by_ban(&contact.address)?, refusal("banned"))?;
    require(contact.state != AddressState::Stopped, refusal("stopped"))?;
    let player = membership::admit(tx, contact)?;
    Ok(membership::welcome(tx, &player, false)?)
}

/// Moves a player to a new address. The old address no longer belongs to them, so the reply keys
/// that were mailed to it stop working for their account.
pub fn readdress(tx: &mut Tx, whom: &str, typed: &str) -> CommandResult<Message> {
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
        tell_of_return(tx, &player)?;
    }
    if let Some(old) = player.contact {
        tx.db.set_owner(old, None)?;
        tx.outbox.letter(old, AccountSubject).say(news(false));
    }
    tx.db.set_owner(new.id, Some(player.id))?;
    tx.db.set_address_state(new.id, AddressState::Open)?;
    tx.db.drop_failing(new.id)?;
    tx.db.take_application(new.id)?;
    tx.db.mark_proven(new.id)?;
    tx.db
        .update_player(player.id, |player| player.contact = Some(new.id))?;
    tx.outbox.letter(new.id, AccountSubject).say(news(true));
    for stored in tx.db.open_games_of(player.id)? {
        tx.tell(player.id, stored.id, BoardAtNewAddress)?;
    }
    let name = player.name;
    Ok(AuditReaddressed { name, address }.into())
}
