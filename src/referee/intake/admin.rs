//! `admin` by mail. Anyone can forge a From line, so a decree is first described to the organiser's
//! own address, and carried out when the key of that mail comes back with `yes`.

use anyhow::Result;

use super::authenticate::Request;
use super::describe::quote_whole;
use crate::club::short_digest;
use crate::command::{MailCommand, MailedDecree, Misreading};
use crate::mail::without_keys;
use crate::reader::Reading;
use crate::referee::actor::{Actor, Role};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::outbox::{self, Outbox};
use crate::referee::permissions::OnlyForOrganisers;
use crate::referee::refusal::{CommandResult, catch_refusal};
use crate::referee::tx::Tx;
use crate::store::{Held, HeldDecree};
use crate::wording::{Message, messages};

messages! {
    DecreeSubject,
    AskDecree,
    DecreeDeed { deed: Message, is_done: bool },
    DecreeReason { reason: String },
    HowToDecree,
    DecreeRefused { line: String, why: Message },
    DecreeMisread { form: String },
    DecreeBadValue { typed: String, why: String },
    DecreeOutdated,
    DecreeDropped,
}

/// Takes the `admin` lines out of the reading, and asks about them. Says whether there were any.
pub fn propose(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    reading: &mut Reading,
) -> Result<bool> {
    let text_of = |command: &MailCommand| match command {
        MailCommand::Admin(text) => Some(text.clone()),
        _ => None,
    };
    let texts: Vec<String> = reading
        .commands()
        .filter_map(|it| text_of(&it.command))
        .collect();
    reading.retain(|it| text_of(&it.command).is_none());
    if texts.is_empty() || !may_decree(outbox, request) {
        return Ok(!texts.is_empty());
    }
    let read = |text: &String| match MailedDecree::read(text) {
        Ok(decree) => Ok(HeldDecree::new(text, decree, true)),
        Err(misreading) => Err(refused(text, explain(misreading))),
    };
    match texts.iter().map(read).collect() {
        Ok(decrees) => ask(tx, outbox, request, decrees)?,
        Err(refusal) => outbox
            .letter(request.sender.contact, DecreeSubject)
            .say(refusal),
    }
    Ok(true)
}

/// Carries out those of the decrees that this answer stands for.
pub fn answer(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    mut decrees: Vec<HeldDecree>,
    yes: bool,
) -> Result<()> {
    if !may_decree(outbox, request) {
        return Ok(());
    }
    decrees.retain(|decree| decree.answer == yes);
    let is_as_promised = |deeds: &[Message]| {
        let mut pairs = deeds.iter().zip(&decrees);
        pairs.all(|(deed, decree)| decree.promise.is_none_or(|it| it == promise_of(deed)))
    };
    let result = attempt(tx, request, &decrees, is_as_promised)?;
    let letter = outbox.letter(request.sender.contact, DecreeSubject);
    match result {
        Err(refusal) => letter.say(refusal),
        Ok(deeds) if deeds.is_empty() => letter.say(DecreeDropped),
        Ok(deeds) if is_as_promised(&deeds) => {
            for (deed, decree) in deeds.into_iter().zip(&decrees) {
                letter.say(describe(deed, decree, true));
            }
        }
        Ok(_) => {
            letter.say(DecreeOutdated);
            ask(tx, outbox, request, decrees)?;
        }
    }
    Ok(())
}

/// A hash of what a decree does: of the message's id and values, and not of its wording.
fn promise_of(deed: &Message) -> i64 {
    short_digest(format!("{deed:?}").as_bytes())
}

fn may_decree(outbox: &mut Outbox, request: &Request) -> bool {
    let is_organiser = request.sender.role == Role::Organiser;
    if !is_organiser {
        outbox
            .draft(request.sender.contact, None)
            .say(OnlyForOrganisers);
    }
    is_organiser
}

fn ask(tx: Tx, outbox: &mut Outbox, request: &Request, mut decrees: Vec<HeldDecree>) -> Result<()> {
    let organiser = request.sender.contact;
    let letter = outbox.letter(organiser, DecreeSubject);
    let rehearsal = Tx {
        is_rehearsal: true,
        ..tx
    };
    let deeds = match attempt(rehearsal, request, &decrees, |_| false)? {
        Ok(deeds) => deeds,
        Err(refusal) => {
            letter.say(refusal);
            return Ok(());
        }
    };
    letter.headline(AskDecree);
    for (decree, deed) in decrees.iter_mut().zip(deeds) {
        decree.promise = Some(promise_of(&deed));
        letter.say(describe(deed, decree, false));
    }
    letter.say(HowToDecree);
    letter.offer(["yes", "no"]);
    let held = Held {
        decrees,
        ..Held::default()
    };
    let draft = outbox.draft(organiser, None);
    draft.held = Some(tx.db.hold(organiser, &held, tx.now)?);
    draft.is_question = true;
    Ok(())
}

/// Carries out all of the decrees or none, and takes them back unless their deeds are to be kept.
fn attempt(
    tx: Tx,
    request: &Request,
    decrees: &[HeldDecree],
    keep: impl Fn(&[Message]) -> bool,
) -> Result<Result<Vec<Message>, DecreeRefused>> {
    tx.db.savepoint()?;
    let mut deeds = Vec::new();
    for held in decrees {
        match catch_refusal(carry_out(tx, request.address.as_str(), &held.decree))? {
            Ok(deed) => deeds.push(deed),
            Err(refusal) => {
                tx.db.end_savepoint(false)?;
                return Ok(Err(refused(&held.text, refusal.reason)));
            }
        }
    }
    tx.db.end_savepoint(keep(&deeds))?;
    Ok(Ok(deeds))
}

/// Returns what the decree has done.
fn carry_out(tx: Tx, organiser: &str, mailed: &MailedDecree) -> CommandResult<Message> {
    let command = Command::Decree {
        decree: &mailed.decree,
        reason: mailed.reason.as_deref(),
    };
    // The reason is added to every letter in the outbox, so no other may be there.
    let outbox = &mut Outbox::default();
    let effect = execute(tx, outbox, Actor::Organiser(organiser), command)?;
    outbox::queue(tx, outbox, None)?;
    Ok(effect.into_deed()?)
}

fn refused(text: &str, why: Message) -> DecreeRefused {
    let line = quote_whole(&format!("admin {}", without_keys(text)));
    DecreeRefused { line, why }
}

fn explain(misreading: Misreading) -> Message {
    match misreading {
        Misreading::Value { typed, why } => DecreeBadValue { typed, why }.into(),
        Misreading::Form(form) => DecreeMisread { form }.into(),
    }
}

fn describe(deed: Message, held: &HeldDecree, is_done: bool) -> Message {
    let reason = held
        .decree
        .reason
        .clone()
        .map(|reason| DecreeReason { reason });
    Message::from(DecreeDeed { deed, is_done }).then(reason)
}
