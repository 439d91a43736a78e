//! `admin` by mail. Anyone can forge a From line, so each command is first described in a mail to
//! the organiser's own address. It is carried out when they reply `yes` to that mail.

use anyhow::Result;

use super::authenticate::Request;
use super::describe::quote_whole;
use crate::club::{ContactId, short_hash};
use crate::command::{MailCommand, MailedAdminCommand};
use crate::mail::without_keys;
use crate::reader::Reading;
use crate::referee::actor::Actor;
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::outbox::Question;
use crate::referee::permissions;
use crate::referee::refusal::{CommandResult, Refusal, catch_refusal};
use crate::referee::sending::send_drafts;
use crate::referee::tx::Tx;
use crate::store::{Held, HeldAdminCommand};
use crate::wording::{Message, messages};

messages! {
    AdminSubject,
    AskAdmin,
    AdminAction { description: Message, is_done: bool },
    AdminReason { reason: String },
    HowToConfirmAdmin,
    AdminRefused { line: String, why: Message },
    AdminOutdated,
    AdminDropped,
}

/// Takes the `admin` lines out of the reading, and asks about them. Says whether there were any.
pub fn propose(tx: &mut Tx, request: &Request, reading: &mut Reading) -> Result<bool> {
    let text_of = |command: &MailCommand| match command {
        MailCommand::Admin(text) => Some(text.clone()),
        _ => None,
    };
    let texts: Vec<String> = reading
        .commands()
        .filter_map(|it| text_of(&it.command))
        .collect();
    reading.retain(|it| text_of(&it.command).is_none());
    if texts.is_empty() {
        return Ok(false);
    }
    let Some(organiser) = organiser_of(tx, request)? else {
        return Ok(true);
    };
    let read = |text: &String| match MailedAdminCommand::read(text) {
        Ok(admin_command) => Ok(HeldAdminCommand::new(text, admin_command, true)),
        Err(why) => Err(refused(text, why)),
    };
    match texts.iter().map(read).collect() {
        Ok(admin_commands) => ask(tx, request.sender.contact, organiser, admin_commands)?,
        Err(refusal) => tx
            .outbox
            .letter(request.sender.contact, AdminSubject)
            .say(refusal),
    }
    Ok(true)
}

/// Carries out those of the admin commands that this answer stands for.
pub fn answer(
    tx: &mut Tx,
    request: &Request,
    mut admin_commands: Vec<HeldAdminCommand>,
    yes: bool,
) -> Result<()> {
    let Some(organiser) = organiser_of(tx, request)? else {
        return Ok(());
    };
    admin_commands.retain(|admin_command| admin_command.answer == yes);
    let is_as_promised = |descriptions: &[Message]| {
        let mut pairs = descriptions.iter().zip(&admin_commands);
        pairs.all(|(description, admin_command)| {
            admin_command
                .promise
                .is_none_or(|it| it == effect_hash(description))
        })
    };
    let result = attempt(tx, organiser, &admin_commands, is_as_promised)?;
    let letter = tx.outbox.letter(request.sender.contact, AdminSubject);
    match result {
        Err(refusal) => letter.say(refusal),
        Ok(descriptions) if descriptions.is_empty() => letter.say(AdminDropped),
        Ok(descriptions) if is_as_promised(&descriptions) => {
            for (description, admin_command) in descriptions.into_iter().zip(&admin_commands) {
                letter.say(describe(description, admin_command, true));
            }
        }
        Ok(_) => {
            letter.say(AdminOutdated);
            ask(tx, request.sender.contact, organiser, admin_commands)?;
        }
    }
    Ok(())
}

/// A hash of what an admin command will do, to notice if that has changed by the time of the `yes`.
/// It covers the description's id and values, and not its wording.
fn effect_hash(description: &Message) -> i64 {
    short_hash(format!("{description:?}").as_bytes())
}

/// The organiser who sent the mail. Anyone else is told that `admin` is not for them.
fn organiser_of<'a>(tx: &mut Tx, request: &'a Request) -> Result<Option<Actor<'a>>> {
    let permitted = catch_refusal(permissions::as_organiser(&request.sender, &request.address))?;
    let tell = |refusal: Refusal| {
        tx.outbox
            .draft(request.sender.contact, None)
            .say(refusal.reason)
    };
    Ok(permitted.map_err(tell).ok())
}

fn ask(
    tx: &mut Tx,
    contact: ContactId,
    organiser: Actor,
    mut admin_commands: Vec<HeldAdminCommand>,
) -> Result<()> {
    let rehearsal = Tx {
        is_rehearsal: true,
        ..tx.with_own_outbox()
    };
    let letter = tx.outbox.letter(contact, AdminSubject);
    let descriptions = match attempt(&rehearsal, organiser, &admin_commands, |_| false)? {
        Ok(descriptions) => descriptions,
        Err(refusal) => {
            letter.say(refusal);
            return Ok(());
        }
    };
    letter.headline(AskAdmin);
    for (admin_command, description) in admin_commands.iter_mut().zip(descriptions) {
        admin_command.promise = Some(effect_hash(&description));
        letter.say(describe(description, admin_command, false));
    }
    letter.say(HowToConfirmAdmin);
    letter.offer(["yes", "no"]);
    let held = Held::Admin(admin_commands);
    let draft = tx.outbox.draft(contact, None);
    draft.question = Some(Question::Main(tx.db.hold(contact, &held, tx.now)?));
    Ok(())
}

/// Carries out all of the commands or none, and returns their descriptions. The changes are rolled
/// back unless `keep` approves of those.
fn attempt(
    tx: &Tx,
    organiser: Actor,
    admin_commands: &[HeldAdminCommand],
    keep: impl Fn(&[Message]) -> bool,
) -> Result<Result<Vec<Message>, AdminRefused>> {
    tx.db.savepoint()?;
    let mut descriptions = Vec::new();
    for held in admin_commands {
        match catch_refusal(run_as_organiser(tx, organiser, &held.admin_command))? {
            Ok(description) => descriptions.push(description),
            Err(refusal) => {
                tx.db.end_savepoint(false)?;
                return Ok(Err(refused(&held.text, refusal.reason)));
            }
        }
    }
    tx.db.end_savepoint(keep(&descriptions))?;
    Ok(Ok(descriptions))
}

/// Carries out one command, and returns its description.
fn run_as_organiser(
    tx: &Tx,
    organiser: Actor,
    mailed: &MailedAdminCommand,
) -> CommandResult<Message> {
    let command = Command::Admin {
        admin_command: &mailed.admin_command,
        reason: mailed.reason.as_deref(),
    };
    // The reason is added to every letter in the outbox, so no other may be there.
    let tx = &mut tx.with_own_outbox();
    let effect = execute(tx, organiser, command)?;
    send_drafts(tx, None)?;
    Ok(effect.into_description()?)
}

fn refused(text: &str, why: Message) -> AdminRefused {
    let line = quote_whole(&format!("admin {}", without_keys(text)));
    AdminRefused { line, why }
}

fn describe(description: Message, held: &HeldAdminCommand, is_done: bool) -> Message {
    let reason = held
        .admin_command
        .reason
        .clone()
        .map(|reason| AdminReason { reason });
    Message::from(AdminAction {
        description,
        is_done,
    })
    .then(reason)
}
