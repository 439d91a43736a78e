//! What the club takes the owner of an address for.

use anyhow::Result;

use crate::club::Contact;
use crate::referee::actor::Role;
use crate::referee::settings::Membership;
use crate::referee::tx::Tx;

pub fn role_of(tx: Tx, contact: &Contact) -> Result<Role> {
    Ok(if tx.settings.club.organisers.contains(&contact.address) {
        Role::Organiser
    } else if is_admitted(tx, contact)? && !tx.is_banned(&contact.address)? {
        Role::Player
    } else {
        Role::Outsider
    })
}

fn is_admitted(tx: Tx, contact: &Contact) -> Result<bool> {
    Ok(match contact.player {
        _ if tx.settings.club.membership == Membership::Open => true,
        Some(player) => tx.db.player(player)?.is_member,
        None => false,
    })
}
