//! `admin data` and `admin delete`, for someone who has asked the organiser and not the server. Each
//! function returns what it did, for the audit log.

use super::lookup;
use crate::club::Contact;
use crate::referee::accounts::{self, AccountSubject, DataSubject};
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::wording::{Message, listed, messages};

/// The parts of a player's data that an organiser does not get. She may be their opponent.
const PRIVATE_KEYS: [&str; 4] = ["blocked", "chat", "conditional_moves", "notes"];

messages! {
    DataFromOrganiser,
    DeletedByOrganiser,
    AuditExported { name: String },
    AuditDeleted { number: String },
    ExportLeavesOut,
    DeletionIsFinal { name: String, addresses: Message, count: usize },
}

/// Mails a player their data, and hands the organiser a copy without its private parts.
pub fn export(tx: &mut Tx, whom: &str) -> CommandResult<Message> {
    let player = lookup::account(tx, whom)?;
    let mut data = accounts::data_of(tx, &player)?;
    if let Some(contact) = player.contact {
        let letter = tx.outbox.letter(contact, DataSubject);
        letter.say(DataFromOrganiser);
        letter.attachments.push(accounts::data_file(&data)?);
    }
    if let Some(fields) = data.as_object_mut() {
        fields.retain(|key, _| !PRIVATE_KEYS.contains(&key.as_str()));
    }
    tx.enclosure.remarks.push(ExportLeavesOut.into());
    if !tx.is_rehearsal {
        tx.enclosure.file = Some(accounts::data_file(&data)?);
    }
    Ok(AuditExported { name: player.name }.into())
}

/// Erases an account. Only the question names its owner, since the description stays in the log.
pub fn delete(tx: &mut Tx, whom: &str) -> CommandResult<Message> {
    let player = lookup::account(tx, whom)?;
    let contacts = tx.db.contacts_of(player.id)?;
    accounts::erase(tx, player.id)?;
    let is_read = |it: &&Contact| Some(it.id) == player.contact && it.proven;
    if let Some(contact) = contacts.iter().find(is_read) {
        tx.outbox
            .letter(contact.id, AccountSubject)
            .say(DeletedByOrganiser);
    }
    if tx.is_rehearsal {
        let warning = DeletionIsFinal {
            name: player.name,
            addresses: listed(contacts.iter().map(|it| it.address.to_string())),
            count: contacts.len(),
        };
        tx.enclosure.warning = Some(warning.into());
    }
    let number = player.id.to_string();
    Ok(AuditDeleted { number }.into())
}
