//! Banning a player, an address or a domain. Each function returns what it did, for the audit log.

use anyhow::Result;

use super::lookup::{self, Person};
use super::members::take_out_of_play;
use crate::club::{AddressState, Player};
use crate::mail::Address;
use crate::referee::accounts::AccountSubject;
use crate::referee::outbox::Class;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    Banned,
    Unbanned,
    AuditBanned { whom: String },
    AuditBannedDomain { whom: String, players: usize },
    AuditUnbanned { whom: String },
    OrganiserAlreadyBanned { whom: String },
    OrganiserNotBanned { whom: String },
    OrganiserWouldBeBanned { address: String },
}

/// The player, address or domain that `admin ban` or `admin unban` names.
struct BanTarget {
    /// How the audit log names it.
    name: String,
    /// If this is set, `addresses` is empty.
    domain: Option<String>,
    addresses: Vec<Address>,
    players: Vec<Player>,
}

pub fn ban(tx: &mut Tx, typed: &str) -> CommandResult<Message> {
    let target = target(tx, typed)?;
    let is_hit = |it: &&Address| {
        target.domain.as_deref() == Some(it.domain()) || target.addresses.contains(it)
    };
    if let Some(organiser) = tx.settings.club.organisers.iter().find(is_hit) {
        let address = organiser.to_string();
        return Err(OrganiserWouldBeBanned { address }.into());
    }
    let mut is_news = target
        .domain
        .as_ref()
        .map_or(Ok(false), |it| tx.db.ban_domain(it))?;
    for address in &target.addresses {
        is_news |= tx.db.ban_address(address)?;
    }
    let whom = typed.to_owned();
    require(is_news, OrganiserAlreadyBanned { whom })?;
    for player in &target.players {
        take_out_of_play(tx, player.id)?;
    }
    for player in &target.players {
        tell_of_ban(tx, player)?;
    }
    let whom = target.name;
    let players = target.players.len();
    Ok(match target.domain.is_some() {
        true => AuditBannedDomain { whom, players }.into(),
        false => AuditBanned { whom }.into(),
    })
}

pub fn unban(tx: &mut Tx, typed: &str) -> CommandResult<Message> {
    let target = target(tx, typed)?;
    let mut is_news = target.domain.is_some() && tx.db.unban(&target.name)?;
    for address in &target.addresses {
        is_news |= tx.db.unban(address.as_str())?;
    }
    let whom = typed.to_owned();
    require(is_news, OrganiserNotBanned { whom })?;
    for player in &target.players {
        if tx.db.contacts_of(player.id)?.iter().any(|it| it.proven) {
            tx.write_to(player.id, AccountSubject, Unbanned)?;
        }
    }
    Ok(AuditUnbanned { whom: target.name }.into())
}

fn target(tx: &Tx, typed: &str) -> CommandResult<BanTarget> {
    if let Some(domain) = domain_in(tx, typed)? {
        let members = tx.db.members_at(&domain)?.into_iter();
        return Ok(BanTarget {
            name: format!("@{domain}"),
            addresses: Vec::new(),
            players: members.map(|id| tx.db.player(id)).collect::<Result<_>>()?,
            domain: Some(domain),
        });
    }
    let Person { player, contacts } = lookup::person(tx, typed)?;
    Ok(BanTarget {
        name: match &player {
            Some(player) => player.name.clone(),
            None => typed.to_lowercase(),
        },
        addresses: contacts.into_iter().map(|it| it.address).collect(),
        players: Vec::from_iter(player),
        domain: None,
    })
}

/// The domain that was typed, if it is one. Without a leading `@`, it could be a name such as
/// `jane.doe`, so it counts only if it is a domain that we know and no player's name.
fn domain_in(tx: &Tx, typed: &str) -> Result<Option<String>> {
    let marked = typed.trim_start_matches('*').strip_prefix('@');
    let Ok(address) = format!("x@{}", marked.unwrap_or(typed)).parse::<Address>() else {
        return Ok(None);
    };
    let domain = address.domain().to_owned();
    let is_meant = marked.is_some()
        || (tx.db.player_named(typed)?.is_none() && tx.db.knows_domain(&domain)?);
    Ok(is_meant.then_some(domain))
}

/// Replaces any drafts to a banned player by one last mail that tells them of the ban.
fn tell_of_ban(tx: &mut Tx, player: &Player) -> Result<()> {
    for contact in tx.db.contacts_of(player.id)? {
        tx.outbox.discard_drafts_to(contact.id);
        let is_read = contact.proven && contact.state == AddressState::Open;
        if is_read && Some(contact.id) == player.contact {
            tx.outbox.letter(contact.id, AccountSubject).say(Banned);
            tx.outbox.draft(contact.id, None).class = Class::Essential;
        }
    }
    Ok(())
}
