//! A player's addresses: adding and removing them, and stopping all mail to one.

use anyhow::Result;

use super::account::SUBJECT;
use super::confirm::HELD_FOR;
use super::desk::{Desk, Request, Step, require};
use crate::mail::ReplyKey;
use crate::render::{Notice, Refusal};
use crate::store::{AddressState, Held, Tally};

/// Requests to one mailbox to join an account.
const ASKED: Tally = Tally {
    kind: "asked to join",
    seconds: HELD_FOR,
};

impl Desk<'_> {
    pub fn add_address(&mut self, request: &mut Request, typed: &str) -> Step {
        let player = self.enrol(&mut request.contact)?;
        let new = self.outside_contact(typed)?;
        require(new.player != Some(player.id), Refusal::AddressIsYours)?;
        let welcome =
            new.state == AddressState::Open && !self.db.mailbox_is_stopped(&new.address)?;
        require(
            welcome && self.spend(ASKED, &new.address.mailbox(), 1)?,
            Refusal::CannotAskAddress,
        )?;
        self.spend_approach(player.id)?;

        let held = self.db.hold(
            new.id,
            &Held {
                adopter: Some(player.id),
                ..Held::default()
            },
            self.now,
        )?;
        let draft = self.draft(new.id, None);
        (draft.subject, draft.held) = (Some("Hex by mail: is this your address?"), Some(held));
        draft.letter.say(Notice::AskToAdopt {
            player: player.name,
        });
        self.answer(request, SUBJECT).say(Notice::AddressAsked);
        Ok(())
    }

    /// The sender has confirmed that their address belongs to this player.
    pub fn adopt_address(&mut self, request: &mut Request, player: i64) -> Step {
        require(request.contact.player.is_none(), Refusal::AddressHasAccount)?;
        self.db.set_owner(request.contact.id, Some(player))?;
        request.contact.player = Some(player);
        let player = self
            .db
            .update_player(player, |it| it.contact = Some(request.contact.id))?;
        self.answer(request, SUBJECT).say(Notice::AddressAdded {
            player: player.name,
        });
        Ok(())
    }

    pub fn remove_address(&mut self, request: &Request, typed: &str) -> Step {
        let old = self.outside_contact(typed)?;
        let removable = old.player.is_some()
            && old.player == request.contact.player
            && old.id != request.contact.id;
        require(removable, Refusal::NotYourOtherAddress)?;
        self.db.set_owner(old.id, None)?;
        self.answer(request, SUBJECT).say(Notice::AddressRemoved);
        Ok(())
    }

    pub fn stop(&mut self, request: &Request) -> Result<()> {
        self.answer(request, "Hex by mail: no more mail")
            .say(Notice::Stopped);
        self.draft(request.contact.id, None).farewell = true;
        self.db
            .set_address_state(request.contact.id, AddressState::Stopped)
    }

    /// The key alone decides, because mail that was forwarded is unsubscribed from another address.
    pub fn unsubscribe(&self, key: &ReplyKey) -> Result<&'static str> {
        let Some(record) = self.db.find_key(key)? else {
            return Ok("ignored: an unknown unsubscribe key");
        };
        self.db
            .set_address_state(record.contact, AddressState::Stopped)?;
        Ok("unsubscribed")
    }
}
