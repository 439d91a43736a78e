//! Whom a mail speaks for, and whether it may be answered at all.

use anyhow::Result;

use super::aside::record_in;
use super::desk::{Aside, Desk, Outdated, Request};
use super::post::{Cause, position_of};
use crate::command::{self, Command};
use crate::mail::{Incoming, Kind, ReplyKey, Typed, Unreadable};
use crate::render::{Notice, Refusal};
use crate::store::{AddressState, Contact, KeyRecord};

impl Desk<'_> {
    /// Acts on a mail, queues the answers, and says what became of it.
    pub fn receive(&mut self, mail: &Incoming) -> Result<String> {
        match &mail.kind {
            Kind::Machine(sign) => Ok(format!("ignored: automatic, going by {sign}")),
            Kind::Bounce(failed) => self.receive_bounce(&mail.keys, failed).map(str::to_owned),
            Kind::Unsubscribe(key) => self.unsubscribe(key).map(str::to_owned),
            Kind::Person(content) => match &mail.from {
                Some(from) if self.db.is_banned(from)? => Ok("ignored: banned".to_owned()),
                Some(from) => {
                    let contact = self.db.find_or_add_contact(from)?;
                    self.receive_from(contact, mail, content).map(str::to_owned)
                }
                None => Ok("ignored: no single, plain From address".to_owned()),
            },
        }
    }

    fn receive_from(
        &mut self,
        contact: Contact,
        mail: &Incoming,
        content: &Result<Typed, Unreadable>,
    ) -> Result<&'static str> {
        let (carried, key) = self.key_of(&contact, mail)?.unzip();
        let mut request = Request {
            key: carried,
            ..self.request(contact, key.as_ref(), mail.vouched)?
        };
        let reading = content.as_ref().map(|typed| {
            let Typed {
                body,
                closing,
                below,
            } = typed;
            command::read(command::Text {
                subject: mail.fresh_subject.as_deref(),
                body,
                closing,
                below,
            })
        });
        if let (Ok(typed), Ok(reading)) = (content, &reading)
            && reading.takes_record()
        {
            request.record = record_in(mail, typed, key.is_some()).map(Into::into);
        }
        let orders = reading.as_ref().map_or(&[][..], |reading| &reading.orders);
        let stopping = request.proven && orders.iter().any(|order| order.command == Command::Stop);
        let has_password = orders.iter().any(|order| order.login.is_some());
        let suspicion = self.suspect(&request, key.as_ref(), reading.as_ref().ok())?;

        if !self.open_address(&request, request.proven && !orders.is_empty() && !stopping)? {
            return Ok("ignored: the address has asked for no more mail");
        }
        if suspicion.calls_for_silence() {
            return Ok("ignored: too many mails in a row without a new command");
        }
        let allowance = self.allowance(&request, suspicion.fruitless)?;
        if allowance == 0 && !has_password {
            return Ok("ignored: too many mails without proof");
        }
        let outcome = if !stopping && !self.within_hourly_limit(&request, allowance > 0)? {
            "refused: over the hourly limit"
        } else {
            if request.proven && !orders.is_empty() {
                self.note_writer(&request.contact)?;
            }
            match &reading {
                Ok(reading) => self.carry_out(&mut request, reading, allowance)?,
                Err(why) => self.refuse(&request, request.game, Refusal::Unreadable(**why))?,
            }
            if request.proven {
                "applied"
            } else {
                "applied, without proof"
            }
        };

        self.update_streak(&request, &suspicion)?;
        if !(request.proven || request.logged_in || suspicion.fruitless) {
            self.charge_unproven(&request)?;
        }
        if let Some(draft) = self
            .drafts
            .iter_mut()
            .find(|it| (it.contact, it.game) == (request.contact.id, None))
        {
            draft.aside = draft.aside.take().or(request.aside);
        }
        self.post(Some(&Cause {
            contact: request.contact.id,
            game: request.game,
            is_fresh: mail.fresh_subject.is_some(),
            message_id: mail.message_id.clone(),
            commands: suspicion.commands.filter(|_| !request.progressed),
        }))?;
        Ok(outcome)
    }

    /// The first key that was sent to this address, or to another address of the same player.
    fn key_of(&self, sender: &Contact, mail: &Incoming) -> Result<Option<(ReplyKey, KeyRecord)>> {
        for key in &mail.keys {
            if let Some(record) = self.db.find_key(key)?
                && (record.contact == sender.id
                    || sender.player.is_some()
                        && self.db.contact(record.contact)?.player == sender.player)
            {
                return Ok(Some((key.clone(), record)));
            }
        }
        Ok(None)
    }

    fn request(&self, contact: Contact, key: Option<&KeyRecord>, vouched: bool) -> Result<Request> {
        let shown = key.and_then(|key| key.shown);
        let mut outdated = Vec::new();
        if let Some((id, position)) = shown {
            let game = self.db.game(id)?.game;
            let by_one_move =
                position_of(&game.after(game.moves().len().saturating_sub(1))) == position;
            outdated.extend((position_of(&game) != position).then_some(Outdated {
                game: id,
                by_one_move,
            }));
        }
        Ok(Request {
            contact,
            proven: key.is_some() || vouched,
            key: None,
            game: shown.map(|(game, _)| game),
            aside: key
                .and_then(|key| key.aside.as_deref())
                .map(Aside::from_stored),
            record: None,
            outdated,
            held: key.and_then(|key| key.held),
            progressed: false,
            logged_in: false,
            password_hash: None,
        })
    }

    /// A player's mail goes to the address that they last wrote from.
    fn note_writer(&self, contact: &Contact) -> Result<()> {
        self.db.mark_proven(contact.id)?;
        if let Some(player) = contact.player {
            self.db.update_player(player, |it| {
                (it.contact, it.active_at) = (Some(contact.id), self.now)
            })?;
        }
        Ok(())
    }

    /// Whether mail may go to the sender. Any mail lifts a suspension; only the owner's command lifts a `stop`.
    fn open_address(&mut self, request: &Request, owner_commands: bool) -> Result<bool> {
        let contact = &request.contact;
        if request.proven || contact.state == AddressState::Suspended {
            self.forget_bounces(contact)?;
        }
        match contact.state {
            AddressState::Stopped if !owner_commands => return Ok(false),
            _ if !request.proven && self.db.mailbox_is_stopped(&contact.address)? => {
                return Ok(false);
            }
            AddressState::Stopped => self.draft(contact.id, None).letter.say(Notice::Resumed),
            AddressState::Suspended => {}
            AddressState::Open => return Ok(true),
        }
        self.db
            .set_address_state(contact.id, AddressState::Open)
            .map(|()| true)
    }
}
