//! From drafts to queued mail. This happens when a transaction's work is done, so that each mail
//! shows the final position.

use anyhow::Result;

use super::draft::{Class, Draft, Extra, Question};
use super::envelope::{Cause, Envelope};
use super::game_mail::{self, GameMail};
use super::writing::Outbox;
use super::{coach_thread, gathering, unwritten};
use crate::club::{AddressState, Contact, Player, StoredGame};
use crate::letters::{self, Letter};
use crate::referee::actor::ReplyContext;
use crate::referee::tx::Tx;
use crate::store::{CoachJob, Postage, StoredKey};
use crate::wording::messages;

/// After this many letters from one outbox, the rest are put aside: see `unwritten`.
const WRITTEN_AT_ONCE: usize = 32;

messages! {
    PlainSubject,
}

/// A draft that is to become a mail now, with the other drafts that it includes.
pub struct Bundle {
    draft: Draft,
    parts: Vec<Draft>,
}

/// A mail that is known to go out, and has yet to be worded and drawn.
pub struct Prepared {
    envelope: Envelope,
    content: Content,
}

enum Content {
    NoGame(Letter),
    OneGame(Box<GameMail>),
    SeveralGames(Letter, Vec<GameMail>),
}

/// Empties the outbox, and returns the drafts to send now. The coach's jobs are stored, and so is
/// any news beyond the first [`WRITTEN_AT_ONCE`] letters.
pub fn take_bundles(tx: &mut Tx, cause: Option<&Cause>) -> Result<Vec<Bundle>> {
    if tx.is_rehearsal {
        tx.outbox = Outbox::default();
    }
    for job in std::mem::take(&mut tx.outbox.coach_jobs) {
        queue_coach_job(tx, job, cause)?;
    }
    let mut drafts = std::mem::take(&mut tx.outbox.drafts);
    let gathering = Vec::from_iter(drafts.extract_if(.., |it| it.includes(Extra::OtherDrafts)));
    let mut bundles = Vec::new();
    for draft in gathering {
        let parts = drafts
            .extract_if(.., |it| it.contact == draft.contact)
            .collect();
        bundles.push(Bundle { draft, parts });
    }
    for draft in drafts {
        tx.outbox.queued += 1;
        let is_answer = cause.is_some_and(|cause| cause.contact == draft.contact);
        if tx.outbox.queued > WRITTEN_AT_ONCE && !is_answer && unwritten::is_plain_news(&draft) {
            unwritten::put_aside(tx, draft)?;
        } else {
            let parts = Vec::new();
            bundles.push(Bundle { draft, parts });
        }
    }
    Ok(bundles)
}

fn queue_coach_job(tx: &Tx, mut job: CoachJob, cause: Option<&Cause>) -> Result<()> {
    if let Some(cause) = cause {
        job.mail = cause.mail;
        job.commands = cause.commands;
        let may_join = match (job.game, job.question) {
            (Some(game), _) => cause.may_join(game),
            (None, Some(_)) => {
                let goes_on = job.study()?.is_some_and(|it| it.thread.is_some());
                goes_on || cause.may_join_coach(None)
            }
            // A move in an exercise always answers a mail in its thread.
            (None, None) => true,
        };
        if may_join {
            job.answering.clone_from(&cause.message_id);
        }
    }
    tx.db.add_coach_job(&job)
}

/// Addresses the mail. Returns `None` if it waits for the bot or a digest, or is an unwanted receipt.
pub fn prepare(tx: &Tx, bundle: Bundle, cause: Option<&Cause>) -> Result<Option<Prepared>> {
    let Bundle { mut draft, parts } = bundle;
    if let Some(Question::Aside(_)) = draft.question {
        draft.letter.offer(["yes", "no"]);
    }
    let context = draft.context.take();
    let attempt = context.as_ref().and_then(ReplyContext::attempt);
    if let Some(attempt) = attempt.filter(|_| draft.includes(Extra::ExerciseBoard)) {
        letters::exercise(&mut draft.letter, attempt);
    }
    // A mail with a subject of its own, such as `help`, is no part of the thread that it answers.
    let in_thread = context
        .as_ref()
        .filter(|_| draft.subject.is_none() && draft.game.is_none());
    let subject = draft
        .subject
        .take()
        .or(in_thread.and_then(ReplyContext::subject))
        .unwrap_or(PlainSubject.into());

    let to = tx.db.contact(draft.contact)?;
    let reader = tx.db.owner_of(&to)?;
    let answered = cause.filter(|cause| cause.contact == to.id);
    let language = draft.language.as_ref().unwrap_or(tx.language_of(&to));
    let mut envelope = Envelope {
        turns: Vec::new(),
        language: language.clone(),
        subject: language.words(&subject)?,
        references: Vec::from_iter(answered.and_then(|cause| cause.message_id.clone())),
        is_answer: answered.is_some(),
        with_pictures: reader
            .as_ref()
            .is_none_or(|reader| reader.settings.pictures),
        drawn: tx.outbox.drawn.clone(),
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
            language: language.tag.clone(),
        },
        postage: Postage {
            to: to.id,
            priority: draft.priority,
            cause: cause.and_then(|cause| cause.mail),
            payer: cause.map_or(to.id, |cause| cause.contact),
            turn_in: None,
            ignores_stop: draft.class == Class::Essential,
        },
        withheld_because: if draft.class == Class::Essential {
            None
        } else {
            reason_to_withhold(tx, &to)?
        },
        to,
        reader,
    };
    if let Some(thread) = in_thread.and_then(ReplyContext::thread) {
        envelope.references = coach_thread::references(tx, &envelope, &thread, answered)?;
    }
    let content = match draft.game {
        Some(game) => {
            let mail = GameMail::open(tx, game, draft, &envelope)?;
            let mail = game_mail::unless_held_back(tx, mail, &envelope, answered)?;
            mail.map(|mail| Content::OneGame(Box::new(mail)))
        }
        None if draft.includes(Extra::OtherDrafts) => {
            let mails = gathering::parts(tx, parts, &envelope)?;
            Some(Content::SeveralGames(draft.letter, mails))
        }
        None => Some(Content::NoGame(draft.letter)),
    };
    Ok(content.map(|content| Prepared { envelope, content }))
}

impl Prepared {
    /// The reader, and the games that this mail shows them in which their clock may still be
    /// waiting for a digest.
    pub fn boards_awaited(&mut self) -> Vec<(&Player, &mut StoredGame)> {
        let envelope = &self.envelope;
        let shown: Vec<&mut GameMail> = match &mut self.content {
            Content::NoGame(_) => Vec::new(),
            Content::OneGame(mail) => vec![mail],
            Content::SeveralGames(_, mails) => mails
                .iter_mut()
                .filter(|it| !it.draft.is_receipt())
                .collect(),
        };
        shown
            .into_iter()
            .filter(|mail| mail.may_have_waiting_clock(envelope))
            .filter_map(|mail| Some((envelope.reader.as_ref()?, &mut mail.stored)))
            .collect()
    }

    /// Words and draws the mail, and puts it in the sending queue.
    pub fn queue(mut self, tx: &Tx) -> Result<()> {
        match self.content {
            Content::NoGame(letter) => self.envelope.send(tx, letter).map(drop),
            Content::OneGame(mut mail) => game_mail::send(tx, &mut mail, &mut self.envelope),
            Content::SeveralGames(letter, mails) => {
                gathering::send(tx, letter, mails, self.envelope)
            }
        }
    }
}

/// Why no mail may go to this address.
fn reason_to_withhold(tx: &Tx, contact: &Contact) -> Result<Option<&'static str>> {
    if tx.is_banned(&contact.address)? {
        return Ok(Some("banned"));
    }
    Ok((contact.state != AddressState::Open).then(|| contact.state.into()))
}
