//! One mail from start to end: whether it is answered at all, its commands, and the answers.

use anyhow::Result;

use super::authenticate::Request;
use super::auto_reply_guard::Suspicion;
use super::{bounces, obey, refuse, throttle};
use crate::club::{AddressState, Contact, MailId};
use crate::command::{self, Candidate, MailCommand, Reading};
use crate::mail::{Incoming, Kind, ReplyKey, Typed, Unreadable};
use crate::record::{self, BadRecord};
use crate::referee::outbox::{self, Cause, Outbox};
use crate::referee::refusal::Refusal;
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    Resumed,
}

/// Acts on a mail, queues the answers, and says for the log what became of it.
pub fn receive(tx: Tx, id: MailId, mail: &Incoming) -> Result<String> {
    let note = match (&mail.kind, &mail.from) {
        (Kind::Machine(sign), _) => return Ok(format!("ignored: automatic, going by {sign}")),
        (Kind::Bounce(failed), _) => bounces::receive(tx, &mail.keys, failed)?,
        (Kind::Unsubscribe(key), _) => unsubscribe(tx, key)?,
        (Kind::Person(_), None) => "ignored: no single, plain From address",
        (Kind::Person(_), Some(from)) if tx.db.is_banned(from)? => "ignored: banned",
        (Kind::Person(content), Some(from)) => {
            receive_from(tx, &tx.db.find_or_add_contact(from)?, id, mail, content)?
        }
    };
    Ok(note.to_owned())
}

fn receive_from(
    tx: Tx,
    contact: &Contact,
    id: MailId,
    mail: &Incoming,
    content: &Result<Typed, Unreadable>,
) -> Result<&'static str> {
    let outbox = &mut Outbox::default();
    let request = &mut Request::of(tx, contact, mail)?;
    let reading = content.as_ref().map(|typed| read(request, mail, typed));
    let candidates = reading
        .as_ref()
        .map_or(&[][..], |reading| &reading.candidates);
    let is_proven = request.sender.is_proven();
    let is_command = is_proven && !candidates.is_empty();
    let is_stop = is_proven && candidates.iter().any(|it| it.command == MailCommand::Stop);
    let suspicion = Suspicion::of(tx, request, reading.as_ref().ok())?;

    if !open_address(tx, outbox, contact, is_proven, is_command && !is_stop)? {
        return Ok("ignored: the address has asked for no more mail");
    }
    if suspicion.calls_for_silence() {
        return Ok("ignored: too many mails in a row without a new command");
    }
    let allowance = throttle::allowance(tx, request, suspicion.fruitless)?;
    if allowance == 0 && !candidates.iter().any(Candidate::has_password) {
        return Ok("ignored: too many mails without proof");
    }
    let is_within_limit = is_stop || throttle::count_mail(tx, outbox, request, allowance > 0)?;
    if is_within_limit {
        if is_command {
            note_writer(tx, contact)?;
        }
        match &reading {
            Ok(reading) => obey::carry_out(tx, outbox, request, reading, allowance)?,
            Err(why) => refuse::refuse(
                tx,
                outbox,
                request,
                request.sender.game,
                Refusal::new(**why),
            )?,
        }
    }

    suspicion.update_streak(tx, outbox, request)?;
    if !(is_proven || request.logged_in || suspicion.fruitless) {
        throttle::charge_unproven(tx, outbox, request)?;
    }
    queue_answers(tx, outbox, request, id, mail, &suspicion)?;
    Ok(match (is_within_limit, is_proven) {
        (false, _) => "refused: over the hourly limit",
        (true, true) => "applied",
        (true, false) => "applied, without proof",
    })
}

/// Also puts into the request any game record that the commands are about.
fn read(request: &mut Request, mail: &Incoming, typed: &Typed) -> Reading {
    let reading = command::read(command::Text {
        subject: mail.fresh_subject.as_deref(),
        body: &typed.body,
        closing: &typed.closing,
        below: &typed.below,
    });
    if reading.takes_record() {
        request.record = record_in(mail, typed, request.key.is_some());
    }
    reading
}

/// In a reply to one of our mails, the quoted board is not a record.
fn record_in(mail: &Incoming, typed: &Typed, is_reply: bool) -> Option<Vec<u8>> {
    let pasted = || {
        let text = if is_reply {
            typed.body.join("\n")
        } else {
            mail.whole_text.clone()
        };
        let is_record = record::read(text.as_bytes()) != Err(BadRecord::UnknownFormat);
        is_record.then(|| text.into_bytes())
    };
    let mut bytes = mail.attached_record.clone().or_else(pasted)?;
    // One byte too many is enough to be refused for it.
    bytes.truncate(record::MAX_BYTES + 1);
    Some(bytes)
}

fn queue_answers(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    id: MailId,
    mail: &Incoming,
    suspicion: &Suspicion,
) -> Result<()> {
    let sender = &request.sender;
    // An answer in the middle of an exercise is still about the exercise.
    if outbox.has_draft(sender.contact, None) {
        let draft = outbox.receipt(sender.contact, None);
        draft.context = draft.context.take().or_else(|| sender.context.clone());
    }
    let cause = Cause {
        mail: Some(id),
        contact: sender.contact,
        game: sender.game,
        is_fresh: mail.fresh_subject.is_some(),
        message_id: mail.message_id.clone(),
        commands: suspicion.commands.filter(|_| !request.progressed),
    };
    outbox::queue(tx, outbox, Some(&cause))
}

/// A player's mail goes to the address that they last wrote from.
fn note_writer(tx: Tx, contact: &Contact) -> Result<()> {
    tx.db.mark_proven(contact.id)?;
    if let Some(player) = contact.player {
        tx.db.update_player(player, |player| {
            player.contact = Some(contact.id);
            player.active_at = tx.now;
        })?;
    }
    Ok(())
}

/// Whether mail may go to the sender. Any mail lifts a suspension, but only a command from the
/// address's owner lifts a `stop`.
fn open_address(
    tx: Tx,
    outbox: &mut Outbox,
    contact: &Contact,
    is_proven: bool,
    lifts_stop: bool,
) -> Result<bool> {
    if is_proven || contact.state == AddressState::Suspended {
        bounces::forget(tx, contact)?;
    }
    match contact.state {
        AddressState::Stopped if !lifts_stop => return Ok(false),
        _ if !is_proven && tx.db.mailbox_is_stopped(&contact.address)? => return Ok(false),
        AddressState::Open => return Ok(true),
        AddressState::Stopped => outbox.draft(contact.id, None).say(Resumed),
        AddressState::Suspended => {}
    }
    tx.db.set_address_state(contact.id, AddressState::Open)?;
    Ok(true)
}

/// The key alone decides, because mail that was forwarded is unsubscribed from another address.
fn unsubscribe(tx: Tx, key: &ReplyKey) -> Result<&'static str> {
    let Some(record) = tx.db.find_key(key)? else {
        return Ok("ignored: an unknown unsubscribe key");
    };
    tx.db
        .set_address_state(record.contact, AddressState::Stopped)?;
    Ok("unsubscribed")
}
