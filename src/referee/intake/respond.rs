//! The answer to a person's mail: acting on it, asking about it, passing it on, or explaining.

use anyhow::Result;

use super::authenticate::Request;
use super::explain;
use super::{admin, answers, import, obey, other_address, questions};
use crate::command::{MailCommand, Written};
use crate::reader::{Evidence, Reading};
use crate::referee::actor::Role;
use crate::referee::tx::Tx;

/// Does what the reading calls for. `allowance` is how many letters may be written to the sender.
pub fn respond(
    tx: &mut Tx,
    request: &mut Request,
    mut reading: Reading,
    first_line: Option<&String>,
    allowance: usize,
) -> Result<()> {
    if !reading.commands().any(Written::has_password) {
        let may_have_games = request.sender.role != Role::Outsider;
        if request.has_unknown_key && may_have_games && depends_on_answered_mail(&reading) {
            return explain::unknown_mail(tx, request);
        }
        if let Some(key) = &request.foreign_key
            && other_address::speaks_for_recipient(&reading)
        {
            return other_address::answer(tx, request, key, &reading);
        }
    }
    let was_asked = request.held.is_some();
    if allowance == 0 {
        reading.retain(Written::has_password);
    } else {
        let has_command = reading.proposals.iter().any(|it| it.has(Evidence::Exact));
        if explain::answer_not_sent(tx, request, &reading)? && !has_command {
            return Ok(());
        }
        let mut has_replied = answers::resolve(tx, request, &mut reading)?;
        has_replied |= import::propose(tx, request, &mut reading)?;
        has_replied |= admin::propose(tx, request, &mut reading)?;
        for mistake in &reading.mistakes {
            explain::mistake(tx, request, mistake)?;
        }
        explain::unread_lines(tx, request, &reading)?;
        has_replied |= !reading.mistakes.is_empty() || !reading.unread.is_empty();
        if request.sender.is_proven() && is_talk(tx, request, &reading)? {
            return explain::pass_on(tx, request, &reading);
        } else if !reading.decision.ask.is_empty() {
            questions::ask_if_possible(tx, request, &reading)?;
        } else if reading.decision.act.is_empty() && !has_replied {
            explain::no_command(tx, request, first_line)?;
        }
    }
    request.sender.amount_of_prose = reading.amount_of_prose;
    // The words beside a command that waits go with that one.
    let talk = if reading.decision.ask.is_empty() {
        &reading.talk[..]
    } else {
        &[]
    };
    obey::run_commands(tx, request, &reading.decision.act, talk, allowance)?;
    // A move that we had to ask about was not plain, and gets its receipt.
    if was_asked {
        for draft in &mut tx.outbox.drafts {
            draft.keep_receipt();
        }
    }
    Ok(())
}

/// Whether a mail is only talk. "Rematch comes later" is, while the game is still going.
fn is_talk(tx: &Tx, request: &Request, reading: &Reading) -> Result<bool> {
    let commands = Vec::from_iter(reading.commands().cloned());
    Ok(reading.is_talk
        || (reading.may_be_talk && questions::first_refusal(tx, request, &commands)?.is_some()))
}

fn depends_on_answered_mail(reading: &Reading) -> bool {
    let depends = |it: &Written| {
        matches!(it.command, MailCommand::InGame(..) | MailCommand::Answer(_)) && !it.pbem_style
    };
    reading.commands().next().is_none() || reading.commands().any(depends)
}
