//! Telling the sender why a command was not carried out, and what would help.

use anyhow::Result;

use super::sender::authenticate::Request;
use crate::club::GameId;
use crate::command::MailCommand;
use crate::referee::actor::{Actor, ReplyContext};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandError, FollowUp, Refusal};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    FirstSteps,
}

/// With a game, the refusal goes above its board.
pub fn refuse(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    game: Option<GameId>,
    refusal: Refusal,
) -> Result<()> {
    let sender = &request.sender;
    let is_first_answer = outbox.drafts.is_empty();
    let draft = outbox.draft(sender.contact, game);
    draft.say(refusal.reason);
    draft.needs_instructions = true;
    if game.is_some() {
        return Ok(());
    }
    let context = draft.context.as_ref().or(sender.context.as_ref());
    if refusal.follow_up == Some(FollowUp::ListOfGames) && sender.is_proven() {
        let list = Command::Mail(&MailCommand::Games(None));
        execute(tx, outbox, Actor::Player(sender), list).map_err(CommandError::into_error)?;
    } else if let Some(attempt) = context.and_then(ReplyContext::attempt).cloned() {
        draft.show_exercise(attempt);
    } else if refusal.follow_up == Some(FollowUp::FirstSteps) && is_first_answer {
        draft.say(FirstSteps);
    }
    Ok(())
}
