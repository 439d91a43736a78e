//! Finding whose account each row of a members file is about, and what stands in its way. Nothing
//! is changed here, so that all of a file's faults can be listed at once.

use std::collections::HashSet;

use anyhow::Result;

use super::Lines;
use crate::club::{Contact, LastImport, MemberState, Player, RosterRow, is_reserved, plain_name};
use crate::mail::Address;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    ImportLeftOut { row: u32, state: &'static str },
    ImportHasLeft { row: u32 },
    RowHasOwnAddress,
    RowNameTaken { name: String },
    RowRepeatsPlayer { name: String },
}

/// A row that is to be imported.
pub struct Entry<'a> {
    pub listed: &'a RosterRow,
    /// The account as it is before the import, if there is one.
    pub player: Option<Player>,
    pub last: Option<LastImport>,
    /// The last file had a wrong address for this player.
    pub is_readdressed: bool,
}

impl Entry<'_> {
    /// The name that the row gives to an existing account. It replaces only one that came from a
    /// file or an address, unless this is the player's first import.
    pub fn new_name(&self) -> Option<&str> {
        let (player, name) = self.player.as_ref().zip(self.listed.name.as_deref())?;
        let is_replaceable = self.last.as_ref().is_none_or(|last| {
            player.is_member && (player.is_unnamed || last.name.as_ref() == Some(&player.name))
        });
        (is_replaceable && (name != player.name || player.is_unnamed)).then_some(name)
    }
}

/// Whether someone in this state is not to be a member.
pub fn is_left_out(state: MemberState) -> bool {
    state > MemberState::Stopped
}

/// The rows to import. The others go into `remarks` or, with their numbers, into `faults`.
pub fn entries<'a>(
    tx: &Tx,
    file: &'a [RosterRow],
    remarks: &mut Lines,
    faults: &mut Vec<(u32, Message)>,
) -> Result<Vec<Entry<'a>>> {
    let addresses = HashSet::from_iter(file.iter().map(|it| it.address.as_str()));
    let mut entries = Vec::new();
    let mut seen = HashSet::new();
    for listed in file {
        let row = listed.row;
        if listed.address.is_or_extends(&tx.settings.sender.address) {
            faults.push((row, RowHasOwnAddress.into()));
            continue;
        }
        match entry(tx, listed, &addresses)? {
            Err(remark) => remarks.push(remark),
            Ok(Entry {
                player: Some(player),
                ..
            }) if !seen.insert(player.id) => {
                let name = player.name;
                faults.push((row, RowRepeatsPlayer { name }.into()));
            }
            Ok(entry) => entries.push(entry),
        }
    }
    check_names(tx, &entries, faults)?;
    Ok(entries)
}

/// The row's entry, or the remark that says why it is left out.
fn entry<'a>(
    tx: &Tx,
    listed: &'a RosterRow,
    addresses: &HashSet<&str>,
) -> Result<Result<Entry<'a>, Message>> {
    let row = listed.row;
    let left_out = |state: MemberState| {
        let state = state.into();
        Ok(Err(ImportLeftOut { row, state }.into()))
    };
    if tx.db.is_named_by_ban(&listed.address)? {
        return left_out(MemberState::Banned);
    }
    let mut player = owner(tx, &listed.address)?;
    let last_of = |player: &Option<Player>| match player {
        Some(player) => tx.db.last_import(player.id),
        None => Ok(None),
    };
    if let Some(state) = listed.state.filter(|&it| is_left_out(it))
        && last_of(&player)?.is_none()
    {
        return left_out(state);
    }
    let has_owner = player.is_some();
    if !has_owner {
        if tx.db.was_address_imported(&listed.address)? {
            return Ok(Err(ImportHasLeft { row }.into()));
        }
        player = misaddressed(tx, listed, addresses)?;
    }
    Ok(Ok(Entry {
        listed,
        last: last_of(&player)?,
        is_readdressed: !has_owner && player.is_some(),
        player,
    }))
}

fn owner(tx: &Tx, address: &Address) -> Result<Option<Player>> {
    if !tx.db.has_owner(address)? {
        return Ok(None);
    }
    let contact = tx.db.find_or_add_contact(address)?;
    contact.player.map(|id| tx.db.player(id)).transpose()
}

/// The imported member of this row's name, if their address came from a file, is not in this one,
/// and has never written. It was then a mistake, which the row corrects.
fn misaddressed(tx: &Tx, listed: &RosterRow, addresses: &HashSet<&str>) -> Result<Option<Player>> {
    let Some(name) = &listed.name else {
        return Ok(None);
    };
    let [id] = tx.db.players_with_similar_name(name)?[..] else {
        return Ok(None);
    };
    let player = tx.db.player(id)?;
    let mut is_mistake = player.is_member
        && plain_name(&player.name) == plain_name(name)
        && tx.db.last_import(id)?.is_some()
        && !tx.db.has_written(id)?;
    for Contact { address, .. } in tx.db.contacts_of(id)? {
        is_mistake &=
            tx.db.was_address_imported(&address)? && !addresses.contains(address.as_str());
    }
    Ok(is_mistake.then_some(player))
}

/// A name is free if nobody has one like it, or if this file gives that player another.
fn check_names(tx: &Tx, entries: &[Entry], faults: &mut Vec<(u32, Message)>) -> Result<()> {
    let renamed = entries.iter().filter(|it| it.new_name().is_some());
    let renamed: HashSet<_> = renamed.flat_map(|it| &it.player).map(|it| it.id).collect();
    for entry in entries {
        let name = match entry.player {
            Some(_) => entry.new_name(),
            None => entry.listed.name.as_deref(),
        };
        let Some(name) = name else {
            continue;
        };
        let holders = tx.db.players_with_similar_name(name)?;
        if is_reserved(name) || !holders.iter().all(|it| renamed.contains(it)) {
            let name = name.to_owned();
            faults.push((entry.listed.row, RowNameTaken { name }.into()));
        }
    }
    Ok(())
}
