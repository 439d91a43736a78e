//! A command that stands alone, unlike those of a mail.

use anyhow::Result;

use crate::referee::actor::Actor;
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::outbox::{self, Cause, Outbox};
use crate::referee::refusal::{CommandError, Effect};
use crate::referee::tx::Tx;

/// Carries out a command and queues its letters. With nobody to reply to, a refusal is an error.
pub fn execute_and_queue(
    tx: Tx,
    actor: Actor,
    command: Command,
    cause: Option<&Cause>,
) -> Result<Effect> {
    let mut outbox = Outbox::default();
    let effect = execute(tx, &mut outbox, actor, command).map_err(CommandError::into_error)?;
    outbox::queue(tx, &mut outbox, cause)?;
    Ok(effect)
}
