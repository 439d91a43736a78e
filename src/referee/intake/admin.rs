//! `admin` by mail. Anyone can forge a From line, so each command is first described in a mail to
//! the organiser's own address. It is carried out when they reply `yes` to that mail.

use anyhow::Result;

use super::authenticate::Request;
use super::describe::quote_whole;
use crate::club::short_hash;
use crate::command::{MailCommand, MailedAdminCommand, Mistake};
use crate::letters::{Block, Letter};
use crate::mail::without_keys;
use crate::reader::Reading;
use crate::referee::actor::Actor;
use crate::referee::outbox::Question;
use crate::referee::permissions;
use crate::referee::refusal::{Refusal, catch_refusal};
use crate::referee::transactions::{Decision, run_admin_command};
use crate::referee::tx::Tx;
use crate::store::{Held, HeldAdminCommand};
use crate::wording::{Message, listed, messages};

messages! {
    pub AdminSubject,
    AskAdmin,
    AdminAction { description: Message, is_done: bool },
    AdminReason { reason: String },
    pub HowToConfirmAdmin,
    AdminRefused { line: String, why: Message },
    pub AdminOutdated,
    pub AdminDropped,
    AdminReplaced,
    AdminUnusedLines,
    AdminUnusedFiles { names: Message },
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
    withdraw_question(tx, request)?;
    let read = |text: &String| match MailedAdminCommand::read(text) {
        Ok(admin_command) => Ok(HeldAdminCommand::new(text, admin_command, true)),
        Err(why) if MailedAdminCommand::verb_in(text).is_some() => Err(refused(text, why)),
        Err(_) => Err(refused(text, Mistake::UnknownAdminCommand.into())),
    };
    match texts.iter().map(read).collect() {
        Ok(admin_commands) => {
            let unused = unused(&reading.unused, &request.attachment_names);
            ask(tx, request, organiser, admin_commands, unused)?
        }
        Err(refusal) => tx
            .outbox
            .letter(request.sender.contact, AdminSubject)
            .say(refusal),
    }
    Ok(true)
}

/// New commands in reply to a question about others take their place. A request to join stays open.
fn withdraw_question(tx: &mut Tx, request: &Request) -> Result<()> {
    let contact = request.sender.contact;
    if let Some(id) = request.held
        && let Some(Held::Admin(earlier)) = tx.db.find_held(id, contact, tx.now - Held::SECONDS)?
        && earlier.iter().all(|it| it.promise.is_some())
    {
        tx.db.drop_held(id)?;
        tx.outbox.letter(contact, AdminSubject).say(AdminReplaced);
    }
    Ok(())
}

/// Names the lines and the attachments that are no part of any command.
fn unused(lines: &[String], attachments: &[String]) -> Vec<Block> {
    let mut letter = Letter::default();
    if !lines.is_empty() {
        letter.say(AdminUnusedLines);
        letter.quote_to_organiser(&lines.join("\n"));
    }
    if !attachments.is_empty() {
        let names = listed(attachments.iter().map(|it| quote_whole(it)));
        letter.say(AdminUnusedFiles { names });
    }
    letter.blocks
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
    let is_as_promised = |decisions: &[Decision]| {
        let mut pairs = decisions.iter().zip(&admin_commands);
        pairs.all(|(decision, admin_command)| {
            admin_command
                .promise
                .is_none_or(|it| it == effect_hash(&decision.description))
        })
    };
    let result = attempt(tx, organiser, &admin_commands, is_as_promised)?;
    let letter = tx.outbox.letter(request.sender.contact, AdminSubject);
    match result {
        Err(refusal) => letter.say(refusal),
        Ok(decisions) if decisions.is_empty() => letter.say(AdminDropped),
        Ok(decisions) if is_as_promised(&decisions) => {
            for (decision, admin_command) in decisions.into_iter().zip(&admin_commands) {
                describe(letter, decision, admin_command, true);
            }
        }
        Ok(_) => {
            letter.say(AdminOutdated);
            ask(tx, request, organiser, admin_commands, Vec::new())?;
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
pub fn organiser_of<'a>(tx: &mut Tx, request: &'a Request) -> Result<Option<Actor<'a>>> {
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
    request: &Request,
    organiser: Actor,
    mut admin_commands: Vec<HeldAdminCommand>,
    unused: Vec<Block>,
) -> Result<()> {
    let contact = request.sender.contact;
    let rehearsal = Tx {
        is_rehearsal: true,
        ..tx.with_own_outbox()
    };
    let letter = tx.outbox.letter(contact, AdminSubject);
    let decisions = match attempt(&rehearsal, organiser, &admin_commands, |_| false)? {
        Ok(decisions) => decisions,
        Err(refusal) => {
            letter.say(refusal);
            return Ok(());
        }
    };
    letter.headline(AskAdmin);
    for (admin_command, decision) in admin_commands.iter_mut().zip(decisions) {
        admin_command.promise = Some(effect_hash(&decision.description));
        describe(letter, decision, admin_command, false);
    }
    letter.blocks.extend(unused);
    letter.say(HowToConfirmAdmin);
    letter.offer(["yes", "no"]);
    let held = Held::Admin(admin_commands);
    let draft = tx.outbox.draft(contact, None);
    draft.question = Some(Question::Main(tx.db.hold(contact, &held, tx.now)?));
    Ok(())
}

/// Carries out all of the commands or none, and returns their decisions. The changes are rolled
/// back unless `keep` approves of those.
fn attempt(
    tx: &Tx,
    organiser: Actor,
    admin_commands: &[HeldAdminCommand],
    keep: impl Fn(&[Decision]) -> bool,
) -> Result<Result<Vec<Decision>, AdminRefused>> {
    tx.db.savepoint()?;
    let mut decisions = Vec::new();
    for held in admin_commands {
        let MailedAdminCommand {
            admin_command,
            reason,
        } = &held.admin_command;
        match catch_refusal(run_admin_command(
            tx,
            organiser,
            admin_command,
            reason.as_deref(),
        ))? {
            Ok(decision) => decisions.push(decision),
            Err(refusal) => {
                tx.db.end_savepoint(false)?;
                return Ok(Err(refused(&held.text, refusal.reason)));
            }
        }
    }
    tx.db.end_savepoint(keep(&decisions))?;
    Ok(Ok(decisions))
}

fn refused(text: &str, why: Message) -> AdminRefused {
    let line = quote_whole(&format!("admin {}", without_keys(text)));
    AdminRefused { line, why }
}

/// Tells the organiser what a command has done, or will do.
fn describe(letter: &mut Letter, decision: Decision, held: &HeldAdminCommand, is_done: bool) {
    let Decision {
        description,
        enclosure,
    } = decision;
    let reason = held.admin_command.reason.clone();
    let action = Message::from(AdminAction {
        description,
        is_done,
    });
    if let Some(warning) = enclosure.warning {
        letter.say(warning);
    }
    letter.say(action.then(reason.map(|reason| AdminReason { reason })));
    for remark in enclosure.remarks {
        letter.say(remark);
    }
    letter.attachments.extend(enclosure.file);
}
