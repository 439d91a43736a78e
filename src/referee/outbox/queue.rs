//! Finishing the drafts at the end of a transaction, so that each shows the final position.

use anyhow::Result;

use super::draft::{Class, Draft, Extra, Question};
use super::envelope::{Cause, Envelope};
use super::game_mail::{self, GameMail};
use super::writing::Outbox;
use super::{gathering, unwritten};
use crate::club::{AddressState, Contact};
use crate::draw::Drawn;
use crate::letters::{self, Letter};
use crate::referee::actor::ReplyContext;
use crate::referee::tx::Tx;
use crate::store::{CoachJob, Held, Postage, StoredKey};
use crate::wording::{Language, Message, messages};

/// After so many letters from one outbox, the rest are put aside.
const WRITTEN_AT_ONCE: usize = 32;

messages! {
    PlainSubject,
}

/// Empties the outbox into the database.
pub fn queue(tx: &mut Tx, cause: Option<&Cause>) -> Result<()> {
    if tx.is_rehearsal {
        tx.outbox = Outbox::default();
    }
    for job in std::mem::take(&mut tx.outbox.coach_jobs) {
        queue_coach_job(tx, job, cause)?;
    }
    let drawn = tx.outbox.drawn.clone();
    let drawn = drawn.as_deref();
    let gathering: Vec<Draft> = tx
        .outbox
        .drafts
        .extract_if(.., |it| it.includes(Extra::OtherDrafts))
        .collect();
    for draft in gathering {
        let parts = tx
            .outbox
            .drafts
            .extract_if(.., |it| it.contact == draft.contact)
            .collect();
        queue_draft(tx, draft, parts, cause, drawn)?;
    }
    for draft in std::mem::take(&mut tx.outbox.drafts) {
        tx.outbox.queued += 1;
        let is_answer = cause.is_some_and(|cause| cause.contact == draft.contact);
        if tx.outbox.queued > WRITTEN_AT_ONCE && !is_answer && unwritten::is_plain_news(&draft) {
            unwritten::put_aside(tx, draft)?;
        } else {
            queue_draft(tx, draft, Vec::new(), cause, drawn)?;
        }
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
) -> Result<()> {
    let subject = subject.into();
    let tx = &mut tx.with_own_outbox();
    for organiser in &tx.settings.club.organisers {
        let contact = tx.db.find_or_add_contact(organiser)?.id;
        let draft = tx.outbox.draft(contact, None);
        draft.subject = Some(subject.clone());
        draft.letter = letter.clone();
        draft.class = Class::Essential;
        let held = question
            .map(|it| tx.db.hold(contact, it, tx.now))
            .transpose()?;
        draft.question = held.map(Question::Aside);
    }
    queue(tx, None)
}

fn queue_coach_job(tx: &Tx, mut job: CoachJob, cause: Option<&Cause>) -> Result<()> {
    if let Some(cause) = cause {
        job.mail = cause.mail;
        job.commands = cause.commands;
        if job.game.is_none_or(|game| cause.may_join(game)) {
            job.answering.clone_from(&cause.message_id);
        }
    }
    tx.db.add_coach_job(&job)
}

/// `parts` are the drafts that it gathers.
fn queue_draft(
    tx: &Tx,
    mut draft: Draft,
    parts: Vec<Draft>,
    cause: Option<&Cause>,
    drawn: Option<&Drawn>,
) -> Result<()> {
    if let Some(Question::Aside(_)) = draft.question {
        draft.letter.offer(["yes", "no"]);
    }
    let context = draft.context.take().filter(|_| draft.game.is_none());
    let attempt = context.as_ref().and_then(ReplyContext::attempt);
    if let Some(attempt) = attempt.filter(|_| draft.includes(Extra::ExerciseBoard)) {
        letters::exercise(&mut draft.letter, attempt);
    }
    let exercise_subject = attempt.map(|attempt| letters::exercise_subject(attempt.source));
    let subject = draft
        .subject
        .take()
        .or(exercise_subject)
        .unwrap_or(PlainSubject.into());

    let to = tx.db.contact(draft.contact)?;
    let reader = tx.db.owner_of(&to)?;
    let answered = cause.filter(|cause| cause.contact == to.id);
    let language = Language::standard();
    let preferences = to.player.map(|it| tx.db.preferences(it)).transpose()?;
    let mut envelope = Envelope {
        preferences: preferences.unwrap_or_default(),
        turns: Vec::new(),
        language,
        subject: language.words(&subject)?,
        references: Vec::from_iter(answered.and_then(|cause| cause.message_id.clone())),
        is_answer: answered.is_some(),
        with_pictures: reader.as_ref().is_none_or(|reader| reader.pictures),
        drawn,
        exercise: attempt.map(|attempt| attempt.source.name()),
        key: StoredKey {
            contact: to.id,
            shown: None,
            positions: Vec::new(),
            offer: None,
            letter: None,
            held: draft.held(),
            answered: answered.and_then(|cause| cause.commands),
            context: context.as_ref().map(ReplyContext::stored),
            circular: draft.circular(),
        },
        postage: Postage {
            to: to.id,
            priority: draft.priority,
            cause: cause.and_then(|cause| cause.mail),
            payer: cause.map_or(to.id, |cause| cause.contact),
            turn_in: None,
            ignores_stop: draft.class == Class::Essential,
        },
        barred: if draft.class == Class::Essential {
            None
        } else {
            bar_to(tx, &to)?
        },
        to,
        reader,
    };
    match draft.game {
        Some(game) => game_mail::send(
            tx,
            GameMail::open(tx, game, draft, &envelope)?,
            envelope,
            answered,
        ),
        None if draft.includes(Extra::OtherDrafts) => {
            gathering::send(tx, draft.letter, parts, envelope)
        }
        None => envelope.send(tx, draft.letter).map(drop),
    }
}

/// Why no mail may go to this address.
fn bar_to(tx: &Tx, contact: &Contact) -> Result<Option<&'static str>> {
    if tx.is_banned(&contact.address)? {
        return Ok(Some("banned"));
    }
    Ok((contact.state != AddressState::Open).then(|| contact.state.name()))
}
