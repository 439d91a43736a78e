//! Trying commands without keeping anything, so that we never ask about what cannot be done.

use anyhow::Result;

use super::target;
use crate::command::{Candidate, MailCommand};
use crate::referee::actor::{Actor, Correspondent, Proof};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::intake::sender::authenticate::Request;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandResult, Refusal, catch_refusal};
use crate::referee::tx::Tx;

/// The first refusal that these commands would meet once their sender had said `yes`.
pub fn refusal_of(tx: Tx, request: &Request, candidates: &[Candidate]) -> Result<Option<Refusal>> {
    let author = Correspondent {
        proof: Proof::Confirmed,
        ..request.sender.clone()
    };
    tx.db.savepoint()?;
    let result = catch_refusal(run(tx, request, &author, candidates))?;
    tx.db.end_savepoint(false)?;
    Ok(result.err())
}

fn run(
    tx: Tx,
    request: &Request,
    author: &Correspondent,
    candidates: &[Candidate],
) -> CommandResult {
    let outbox = &mut Outbox::default();
    let actor = Actor::Player(author);
    for candidate in candidates {
        match &candidate.command {
            MailCommand::InGame(None, action)
                if let Some(command) = target::outside_game(tx, request, action)? =>
            {
                execute(tx, outbox, actor, command)?
            }
            MailCommand::InGame(number, action) => {
                let game = target::game(tx, author, *number, action)?.id;
                execute(
                    tx,
                    outbox,
                    actor,
                    Command::Mail(&MailCommand::InGame(Some(game), action.clone())),
                )?
            }
            command => execute(tx, outbox, actor, Command::Mail(command))?,
        };
    }
    Ok(())
}
