//! A player's addresses: adding and removing them.

use super::profile::AccountSubject;
use crate::club::{AddressState, ContactId, LanguageState, PlayerId};
use crate::referee::actor::Correspondent;
use crate::referee::outbox::Question;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::store::{Held, RollingCount};
use crate::wording::messages;

/// Limits how often one mailbox is asked to join somebody's account.
const ASKED_TO_JOIN: RollingCount = RollingCount {
    kind: "asked to join",
    seconds: Held::SECONDS,
};

messages! {
    AdoptSubject,
    AskToAdopt { name: String },
    AddressAsked,
    AddressAdded { name: String },
    OwnAddressAdded { address: String },
    OtherAddressHasAccount,
    AddressRemoved,
    AddressIsYours,
    CannotAskAddress,
    AddressHasAccount,
    NotYourOtherAddress,
}

/// `add address`: asks the owner of the new address to confirm.
pub fn add_address(tx: &mut Tx, sender: &Correspondent, typed: &str) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    let new = players::outside_contact(tx, typed)?;
    require(new.player != Some(player.id), AddressIsYours)?;
    let takes_mail = new.state == AddressState::Open && !tx.db.mailbox_is_stopped(&new.address)?;
    require(
        takes_mail && tx.spend(ASKED_TO_JOIN, &new.address.mailbox(), 1)?,
        CannotAskAddress,
    )?;
    players::approach_stranger(tx, player.id)?;

    if new.language_state == LanguageState::Open && new.player.is_none() {
        // The question is for the same person, so it goes out in their language.
        let language = tx.db.contact(sender.contact)?.language;
        tx.db
            .set_language(new.id, language.as_deref(), LanguageState::Open)?;
    }
    let adoption = Held::JoinAccount(player.id);
    let draft = tx.outbox.draft(new.id, None);
    draft.subject = Some(AdoptSubject.into());
    draft.question = Some(Question::Aside(tx.db.hold(new.id, &adoption, tx.now)?));
    draft.say(AskToAdopt { name: player.name });
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(AddressAsked);
    Ok(())
}

/// Adds the sender's address to `player`, who asked for it. The sender has just confirmed.
pub fn adopt_address(tx: &mut Tx, sender: &Correspondent, player: PlayerId) -> CommandResult {
    require(sender.player_id(tx)?.is_none(), AddressHasAccount)?;
    tx.db.set_owner(sender.contact, Some(player))?;
    let player = tx
        .db
        .update_player(player, |player| player.contact = Some(sender.contact))?;
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(AddressAdded { name: player.name });
    Ok(())
}

/// Adds another address that has written to us to the sender's account. The sender has just
/// confirmed that it is theirs.
pub fn add_own_address(tx: &mut Tx, sender: &Correspondent, address: ContactId) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    let new = tx.db.contact(address)?;
    require(
        new.player.is_none_or(|owner| owner == player.id),
        OtherAddressHasAccount,
    )?;
    tx.db.set_owner(address, Some(player.id))?;
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(OwnAddressAdded {
            address: new.address.to_string(),
        });
    Ok(())
}

pub fn remove_address(tx: &mut Tx, sender: &Correspondent, typed: &str) -> CommandResult {
    let old = players::outside_contact(tx, typed)?;
    let is_own = old.player.is_some() && old.player == sender.player_id(tx)?;
    require(is_own && old.id != sender.contact, NotYourOtherAddress)?;
    tx.db.set_owner(old.id, None)?;
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(AddressRemoved);
    Ok(())
}
