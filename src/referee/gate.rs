//! Whom a mail speaks for, and whether it may be answered at all.

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::desk::{Desk, Outdated, Request};
use super::post::{Cause, position_of};
use crate::clock::{self, DAY, HOUR};
use crate::command::{self, Action, Command, Order, Reading};
use crate::mail::{Incoming, Kind, ReplyKey, Typed, Unreadable};
use crate::render::{Notice, Refusal};
use crate::store::{AddressState, Contact, KeyRecord, Tally};

/// Mails from one sender. Those without proof are counted apart, so that a forger cannot use up the allowance.
const MAILS: Tally = Tally { kind: "mails", seconds: HOUR };
const TOLD_OF_LIMIT: Tally = Tally { kind: "told of limit", seconds: HOUR };
/// Answers in a row to mails that an automatic responder could have written.
const FRUITLESS: Tally = Tally { kind: "fruitless", seconds: 30 * DAY };
const MAX_FRUITLESS: u32 = 5;
/// The commands of recent fresh mails that had other words too, and changed no position.
const CANNED: Tally = Tally { kind: "canned", seconds: 2 * DAY };
/// Letters to one mailbox that mails without proof have caused, since it last proved that someone reads it.
const UNPROVEN: Tally = Tally { kind: "unproven", seconds: DAY };
const MAX_UNPROVEN: u32 = 5;
const ALL_UNPROVEN: Tally = Tally { kind: "all unproven", seconds: HOUR };

impl Desk<'_> {
    /// Acts on a mail, queues the answers, and says what became of it.
    pub fn receive(&mut self, mail: &Incoming) -> Result<String> {
        match &mail.kind {
            Kind::Machine(sign) => Ok(format!("ignored: automatic, going by {sign}")),
            Kind::Bounce(failed) => self.receive_bounce(&mail.keys, failed).map(str::to_owned),
            Kind::Unsubscribe(key) => self.unsubscribe(key).map(str::to_owned),
            Kind::Person(content) => match &mail.from {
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
        let mut request = Request { key: carried, ..self.request(contact, key, mail.vouched)? };
        let reading = content.as_ref().map(|typed| {
            let Typed { body, closing, below } = typed;
            command::read(command::Text { subject: mail.fresh_subject.as_deref(), body, closing, below })
        });
        let orders = reading.as_ref().map_or(&[][..], |reading| &reading.orders);
        let stopping = request.proven && orders.iter().any(|order| order.command == Command::Stop);
        let digest = reading.as_ref().ok().map(digest_of);
        // A responder that does not thread its mails can still pass DMARC, and has canned words around its command.
        let canned = digest.filter(|_| {
            key.is_none() && mail.vouched && reading.as_ref().is_ok_and(|it| !it.chat.is_empty())
        });
        let canned = canned.map(|digest| format!("{} {digest}", request.contact.id));
        let repeated = match &canned {
            Some(canned) => self.db.count(CANNED, canned, self.now)? > 0,
            None => digest.is_some() && digest == key.and_then(|key| key.answered),
        };
        let fruitless = orders.is_empty() || repeated;
        let has_password = orders.iter().any(|order| order.login.is_some());
        let mailbox = request.contact.address.mailbox();
        let streak = self.db.count(FRUITLESS, &mailbox, self.now)?;

        if !self.open_address(&request, request.proven && !orders.is_empty() && !stopping)? {
            return Ok("ignored: the address has asked for no more mail");
        }
        if fruitless && streak >= MAX_FRUITLESS {
            return Ok("ignored: too many mails in a row without a new command");
        }
        let allowance = self.allowance(&request, fruitless)?;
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
            if request.proven { "applied" } else { "applied, without proof" }
        };

        if let Some(canned) = canned.filter(|_| !request.progressed) {
            self.db.add_to(CANNED, &canned, self.now)?;
        }
        if fruitless && !request.progressed {
            // The first repeat shows that the mail before it was part of the loop too.
            let counted = self.drafts.len().min(1) as u32 * (1 + u32::from(repeated && streak == 0));
            (0..counted).try_for_each(|_| self.db.add_to(FRUITLESS, &mailbox, self.now))?;
            if let Some(draft) = self.drafts.first_mut().filter(|_| streak + counted >= MAX_FRUITLESS) {
                draft.letter.say(Notice::FallingSilent);
            }
        } else if request.proven || request.logged_in {
            self.db.clear(FRUITLESS, &mailbox)?;
        } else {
            let mut answers = self.drafts.iter().filter(|draft| draft.contact == request.contact.id);
            answers.try_for_each(|_| self.db.add_to(UNPROVEN, &mailbox, self.now))?;
        }
        self.post(Some(&Cause {
            request: &request,
            mail,
            commands: digest.filter(|_| !request.progressed),
        }))?;
        Ok(outcome)
    }

    /// The first key that was sent to this address, or to another address of the same player.
    fn key_of(&self, sender: &Contact, mail: &Incoming) -> Result<Option<(ReplyKey, KeyRecord)>> {
        for key in &mail.keys {
            if let Some(record) = self.db.find_key(key)?
                && (record.contact == sender.id
                    || sender.player.is_some() && self.db.contact(record.contact)?.player == sender.player)
            {
                return Ok(Some((key.clone(), record)));
            }
        }
        Ok(None)
    }

    fn request(&self, contact: Contact, key: Option<KeyRecord>, vouched: bool) -> Result<Request> {
        let shown = key.and_then(|key| key.shown);
        let mut outdated = Vec::new();
        if let Some((id, position)) = shown {
            let game = self.db.game(id)?.game;
            let by_one_move = position_of(&game.after(game.moves().len().saturating_sub(1))) == position;
            outdated.extend((position_of(&game) != position).then_some(Outdated { game: id, by_one_move }));
        }
        Ok(Request {
            contact,
            proven: key.is_some() || vouched,
            key: None,
            game: shown.map(|(game, _)| game),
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
            self.db.update_player(player, |it| (it.contact, it.active_at) = (Some(contact.id), self.now))?;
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
            _ if !request.proven && self.db.mailbox_is_stopped(&contact.address)? => return Ok(false),
            AddressState::Stopped => self.draft(contact.id, None).letter.say(Notice::Resumed),
            AddressState::Suspended => {}
            AddressState::Open => return Ok(true),
        }
        self.db.set_address_state(contact.id, AddressState::Open).map(|()| true)
    }

    /// How many letters the mail may cause. A forger can name any address, so without proof they are few.
    fn allowance(&self, request: &Request, fruitless: bool) -> Result<usize> {
        let mailbox = request.contact.address.mailbox();
        if request.proven {
            self.db.clear(UNPROVEN, &mailbox)?;
            return Ok(usize::MAX);
        }
        let used = if fruitless { 0 } else { self.db.count(UNPROVEN, &mailbox, self.now)? };
        let allowed = used < MAX_UNPROVEN
            && self.spend(ALL_UNPROVEN, "", self.referee.limits.unproven_mails_per_hour)?;
        Ok(if allowed { (MAX_UNPROVEN - used) as usize } else { 0 })
    }

    /// Counts the mail. The first one over the limit is answered, and the rest are not.
    fn within_hourly_limit(&mut self, request: &Request, may_answer: bool) -> Result<bool> {
        let sender = format!("{} {}", request.contact.id, request.proven);
        let limit = self.referee.limits.mails_per_sender_per_hour;
        if self.spend(MAILS, &sender, limit)? {
            return Ok(true);
        }
        if may_answer && self.spend(TOLD_OF_LIMIT, &sender, 1)? {
            let notice = Notice::TooManyMails { limit, until: clock::in_utc(self.now + HOUR) };
            self.draft(request.contact.id, request.game).letter.say(notice);
        }
        Ok(false)
    }
}

/// A `say` in the middle of other words may be a line of canned text with a ticket number in it, so there its
/// words make no difference.
fn digest_of(reading: &Reading) -> i64 {
    let is_say = |order: &&Order| matches!(order.command, Command::InGame(_, Action::Say(_)));
    let lines = reading
        .orders
        .iter()
        .map(|order| if is_say(&order) && !reading.chat.is_empty() { "say" } else { &order.line });
    short_digest(lines.collect::<Vec<_>>().join("\n").as_bytes())
}

pub(super) fn short_digest(bytes: &[u8]) -> i64 {
    Sha256::digest(bytes)[..8].iter().fold(0, |digest, &byte| digest << 8 | i64::from(byte))
}
