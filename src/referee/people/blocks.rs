//! `block` and `unblock`. Invitations, seeks and chat heed a block. The ladder does not.

use crate::referee::accounts::AccountSubject;
use crate::referee::actor::Correspondent;
use crate::referee::games::start;
use crate::referee::outbox::Outbox;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    Blocked { name: String },
    Unblocked { name: String },
    NotBlocked { name: String },
    BlockYourself,
}

pub fn block(tx: Tx, outbox: &mut Outbox, sender: &Correspondent, name: &str) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    let other = players::named(tx, name)?;
    require(other.id != player.id, BlockYourself)?;
    tx.db.block(player.id, other.id)?;
    if let Some(mut invitation) = start::invitation_between(tx, player.id, other.id, &other.name)? {
        start::call_off_invitation(tx, outbox, &mut invitation)?;
    }
    outbox
        .letter(sender.contact, AccountSubject)
        .say(Blocked { name: other.name });
    Ok(())
}

pub fn unblock(tx: Tx, outbox: &mut Outbox, sender: &Correspondent, name: &str) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    let other = players::named(tx, name)?;
    let name = other.name;
    if !tx.db.unblock(player.id, other.id)? {
        return Err(NotBlocked { name }.into());
    }
    outbox
        .letter(sender.contact, AccountSubject)
        .say(Unblocked { name });
    Ok(())
}
