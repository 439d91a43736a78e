//! Sending the drafts in the outbox, with the one rule that depends on a mail going out.

use anyhow::Result;

use super::actor::ReplyContext;
use super::games::digest;
use super::outbox::{self, Cause, Class, Question};
use super::tx::Tx;
use crate::letters::Letter;
use crate::store::Held;
use crate::wording::Message;

/// Turns the drafts into queued mail. `cause` is the mail that led to them, if one did.
pub fn send_drafts(tx: &mut Tx, cause: Option<&Cause>) -> Result<()> {
    for bundle in outbox::take_bundles(tx, cause)? {
        let Some(mut mail) = outbox::prepare(tx, bundle, cause)? else {
            continue;
        };
        // This comes first, because the mail states the deadline.
        for (reader, stored) in mail.boards_awaited() {
            digest::start_waiting_clock(tx, reader, stored)?;
        }
        mail.queue(tx)?;
    }
    Ok(())
}

/// Queues a mail of its own to each organiser, whatever they have stopped. A `yes` or a `no` to it
/// answers `question`.
pub fn send_to_organisers(
    tx: &Tx,
    subject: impl Into<Message>,
    letter: &Letter,
    question: Option<&Held>,
    context: Option<ReplyContext>,
) -> Result<()> {
    let subject = subject.into();
    let tx = &mut tx.with_own_outbox();
    for organiser in &tx.settings.club.organisers {
        let contact = tx.db.find_or_add_contact(organiser)?.id;
        let draft = tx.outbox.draft(contact, None);
        draft.subject = Some(subject.clone());
        draft.letter = letter.clone();
        draft.class = Class::Essential;
        draft.context.clone_from(&context);
        let held = question
            .map(|it| tx.db.hold(contact, it, tx.now))
            .transpose()?;
        draft.question = held.map(Question::Aside);
    }
    send_drafts(tx, None)
}
