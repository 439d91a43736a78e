//! `yes` and `no` in reply to one of our questions.

use anyhow::Result;

use super::authenticate::Request;
use super::explain::refuse;
use super::questions::positions;
use super::{admin, import};
use crate::command::{MailCommand, Risk, Written};
use crate::reader::{AmountOfProse, Reading};
use crate::referee::actor::{Actor, Outdated};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::outbox::Question;
use crate::referee::refusal::catch_refusal;
use crate::referee::tx::Tx;
use crate::store::{Held, HeldCommands};
use crate::wording::messages;

messages! {
    QuestionDropped,
    StillAsking,
}

/// Replaces a `yes` or a `no` in the reading with the commands that it stands for. Returns whether
/// it has written a reply.
pub fn resolve(tx: &mut Tx, request: &mut Request, reading: &mut Reading) -> Result<bool> {
    let since = tx.now - Held::SECONDS;
    let found = request
        .held
        .map(|id| tx.db.find_held(id, request.sender.contact, since));
    // Without a question, `execute` refuses the answer.
    let Some(held) = found.transpose()?.flatten() else {
        reading.decision.ask.retain(|it| answer_in(it).is_none());
        return Ok(false);
    };
    let answer = reading.decision.act.iter().find_map(answer_in);
    let was_answered = reading.commands().any(|it| answer_in(it).is_some());
    reading.retain(|it| answer_in(it).is_none());
    // "No, e5" and "Yes, resign" say for themselves what is meant.
    let is_overruled = reading
        .commands()
        .filter(|it| request.games.is_empty() || it.game().is_none())
        .any(|it| it.is_move() || it.command.risk(false) == Risk::Final);
    let says_nothing_else = reading.commands().next().is_none() && reading.mistakes.is_empty();
    match answer {
        _ if is_overruled => Ok(false),
        Some(yes) => answer_question(tx, request, reading, held, yes),
        None if was_answered || says_nothing_else => ask_again(tx, request, reading, held),
        None => Ok(false),
    }
}

fn answer_in(written: &Written) -> Option<bool> {
    match written.command {
        MailCommand::Answer(yes) => Some(yes),
        _ => None,
    }
}

fn ask_again(
    tx: &mut Tx,
    request: &mut Request,
    reading: &mut Reading,
    held: Held,
) -> Result<bool> {
    let Held::Commands(held) = held else {
        let draft = tx.outbox.draft(request.sender.contact, None);
        draft.question = request.held.map(Question::Aside);
        match held {
            Held::Import(import) if import.promise.is_none() => draft.say(import::HowToMendImport),
            _ => draft.say(StillAsking),
        }
        return Ok(true);
    };
    forget_question(tx, request)?;
    let commands = restore(tx, request, reading, held)?;
    reading.decision.ask.splice(0..0, commands);
    reading.decision.doubted = None;
    Ok(false)
}

fn answer_question(
    tx: &mut Tx,
    request: &mut Request,
    reading: &mut Reading,
    held: Held,
    yes: bool,
) -> Result<bool> {
    let files = request
        .held
        .map_or(Ok(Vec::new()), |id| tx.db.held_files(id))?;
    forget_question(tx, request)?;
    let (about_address, held) = match held {
        Held::Import(held) => {
            import::answer(tx, request, held, &files, yes)?;
            return Ok(true);
        }
        Held::Admin(commands) => {
            admin::answer(tx, request, commands, yes)?;
            return Ok(true);
        }
        _ if !yes => {
            let draft = tx.outbox.draft(request.sender.contact, request.sender.game);
            draft.say(QuestionDropped);
            return Ok(true);
        }
        Held::Commands(held) => (None, held),
        Held::JoinAccount(player) => (Some(Command::AdoptAddress(player)), HeldCommands::default()),
        Held::AddAddress(address, held) => (Some(Command::AddOwnAddress(address)), held),
    };
    let has_replied = about_address.is_some();
    if let Some(command) = about_address
        && let Err(refusal) = catch_refusal(execute(tx, Actor::Player(&request.sender), command))?
    {
        refuse(tx, request, None, refusal)?;
        return Ok(true);
    }
    let commands = restore(tx, request, reading, held)?;
    reading.decision.act.splice(0..0, commands);
    Ok(has_replied)
}

fn forget_question(tx: &Tx, request: &mut Request) -> Result<()> {
    request.held.take().map_or(Ok(()), |id| tx.db.drop_held(id))
}

/// Makes the request and the reading stand for the mail that was asked about, and returns its
/// commands.
fn restore(
    tx: &Tx,
    request: &mut Request,
    reading: &mut Reading,
    held: HeldCommands,
) -> Result<Vec<Written>> {
    for (game, position) in positions(tx, request.sender.contact)? {
        if !held.positions.contains(&(game, position)) {
            request.sender.outdated.push(Outdated {
                game,
                by_one_move: false,
            });
        }
    }
    request.sender.password_hash = held.password_hash;
    request.record = held.record;
    // The words of an answer are meant for us.
    reading.talk = held.talk;
    reading.amount_of_prose = AmountOfProse::Bare;
    Ok(held.commands)
}
