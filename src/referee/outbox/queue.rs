//! Finishing the drafts at the end of a transaction, so that each shows the final position.

use anyhow::Result;

use super::drafts::{Draft, Outbox};
use super::envelope::{Cause, Envelope};
use super::threading;
use crate::club::{AddressState, Contact};
use crate::draw::Drawn;
use crate::hex::Plan;
use crate::letters;
use crate::referee::actor::ReplyContext;
use crate::referee::tx::Tx;
use crate::store::{CoachJob, KeyRecord, Postage};
use crate::wording::{Language, Message, joined_with_and, messages};

messages! {
    PlainSubject,
    NoConditionalMoves,
    ConditionalMoves { lines: Message },
}

/// Empties the outbox into the database.
pub fn queue(tx: Tx, outbox: &mut Outbox, cause: Option<&Cause>) -> Result<()> {
    for job in outbox.coach_jobs.drain(..) {
        queue_coach_job(tx, job, cause)?;
    }
    for draft in outbox.drafts.drain(..) {
        queue_draft(tx, draft, cause, outbox.drawn.as_deref())?;
    }
    Ok(())
}

fn queue_coach_job(tx: Tx, mut job: CoachJob, cause: Option<&Cause>) -> Result<()> {
    if let Some(cause) = cause {
        job.mail = cause.mail;
        job.commands = cause.commands;
        if job.game.is_none_or(|game| cause.may_join(game)) {
            job.answering.clone_from(&cause.message_id);
        }
    }
    tx.db.add_coach_job(&job)
}

fn queue_draft(
    tx: Tx,
    mut draft: Draft,
    cause: Option<&Cause>,
    drawn: Option<&Drawn>,
) -> Result<()> {
    if let Some(plan) = draft.plan.take() {
        draft.say(listing_of(&plan));
    }
    if draft.held.is_some() && !draft.is_question {
        draft.letter.offer(["yes", "no"]);
    }
    let context = draft.context.take().filter(|_| draft.game.is_none());
    let attempt = context.as_ref().and_then(ReplyContext::attempt);
    if let Some(attempt) = attempt.filter(|_| draft.shows_exercise) {
        letters::exercise(&mut draft.letter, attempt);
    }
    let exercise_subject = attempt.map(|attempt| letters::exercise_subject(attempt.source));
    let subject = draft
        .subject
        .take()
        .or(exercise_subject)
        .unwrap_or(PlainSubject.into());

    let to = tx.db.contact(draft.contact)?;
    let reader = to.player.map(|player| tx.db.player(player)).transpose()?;
    let answered = cause.filter(|cause| cause.contact == to.id);
    let language = Language::standard();
    let envelope = Envelope {
        language,
        subject: language.words(&subject)?,
        references: Vec::from_iter(answered.and_then(|cause| cause.message_id.clone())),
        is_answer: answered.is_some(),
        with_pictures: reader.as_ref().is_none_or(|reader| reader.pictures),
        drawn,
        exercise: attempt.map(|attempt| attempt.source.name()),
        key: KeyRecord {
            contact: to.id,
            shown: None,
            offer: None,
            letter: None,
            held: draft.held,
            answered: answered.and_then(|cause| cause.commands),
            context: context.as_ref().map(ReplyContext::stored),
        },
        postage: Postage {
            to: to.id,
            priority: draft.priority,
            cause: cause.and_then(|cause| cause.mail),
            payer: cause.map_or(to.id, |cause| cause.contact),
            turn_in: None,
        },
        barred: if draft.is_farewell {
            None
        } else {
            bar_to(tx, &to)?
        },
        to,
        reader,
    };
    match draft.game {
        Some(game) => threading::send(tx, &tx.db.game(game)?, draft, envelope, answered),
        None => envelope.send(tx, draft.letter).map(drop),
    }
}

/// Why no mail may go to this address.
fn bar_to(tx: Tx, contact: &Contact) -> Result<Option<&'static str>> {
    if tx.db.is_banned(&contact.address)? {
        return Ok(Some("banned"));
    }
    Ok((contact.state != AddressState::Open).then(|| contact.state.name()))
}

fn listing_of(plan: &Plan) -> Message {
    if plan.paths().is_empty() {
        return NoConditionalMoves.into();
    }
    let text = plan.to_string();
    let lines = joined_with_and(text.lines().map(|line| format!("`{line}`")));
    ConditionalMoves { lines }.into()
}
