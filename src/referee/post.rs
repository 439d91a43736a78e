//! Turning drafts into mail: the board, the thread and the reply key.

use anyhow::Result;
use chrono_tz::Tz;

use super::desk::{Aside, Desk, Draft};
use super::loops::short_digest;
use crate::clock::{self, DAY};
use crate::hex::{Game, Move, Seat};
use crate::mail::{Attached, Outgoing, ReplyKey};
use crate::render::{self, Between, Block, GameView, Letter, Notice, Stage};
use crate::store::{
    AddressState, Contact, Errand, GameRecord, KeyRecord, Player, Priority, Status, Tally, Thread,
};

/// Letters of any kind to a mailbox that has never shown that someone reads it. A password proves who is
/// playing, but not that the address which was signed up is theirs.
const TO_UNPROVEN: Tally = Tally {
    kind: "to unproven",
    seconds: DAY,
};
const MAX_TO_UNPROVEN: u32 = 30;

/// The mail that the drafts result from.
pub(super) struct Cause {
    pub contact: i64,
    /// The game of the mail that it answers.
    pub game: Option<i64>,
    /// It answers no mail at all.
    pub is_fresh: bool,
    pub message_id: Option<String>,
    /// A digest of its commands, by which a responder that repeats them is known.
    pub commands: Option<i64>,
}

impl Cause {
    /// Answering a mail of another thread would make mail programs merge the two.
    fn may_join(&self, game: i64) -> bool {
        self.game == Some(game) || self.is_fresh
    }
}

struct Envelope {
    to: Contact,
    reader: Option<Player>,
    subject: String,
    references: Vec<String>,
    is_answer: bool,
    with_pictures: bool,
    exercise: Option<String>,
    key: KeyRecord,
    priority: Priority,
    mail: Option<i64>,
    /// Why it may not be sent.
    barred: Option<&'static str>,
}

/// Equal whenever the same stones are on the board with the same choices open, however it came about.
pub(super) fn position_of(game: &Game) -> i64 {
    let turn = [
        Seat::of_move(game.moves().len()) as u8,
        game.color_of(Seat::First) as u8,
        game.check(Move::Swap).is_ok().into(),
    ];
    let stones = game
        .board()
        .stones()
        .iter()
        .map(|stone| stone.map_or(0, |color| color as u8 + 1));
    short_digest(&stones.chain(turn).collect::<Vec<u8>>())
}

impl Desk<'_> {
    pub fn view_of<'a>(&self, record: &'a GameRecord, reader: Option<&Player>) -> GameView<'a> {
        GameView {
            id: record.id,
            game: &record.game,
            names: Seat::BOTH.map(|seat| record.side(seat).name()),
            reader: reader.and_then(|reader| record.seat_of(reader.id)),
            stage: match (record.status, record.contest) {
                (Status::Invited, Some(contest)) => Stage::Invited {
                    by: contest.challenger,
                    until: contest.expires_at,
                },
                (Status::Void, _) => Stage::Void,
                _ => Stage::Begun,
            },
            between: record.contest.map(|contest| Between {
                clock: contest.clock,
                rated: contest.rated,
                ladder: contest.ladder,
                offer: contest.offer.map(|(by, offer)| (by, offer.name())),
            }),
            now: self.now,
            zone: reader.map_or(Tz::UTC, |reader| reader.zone),
        }
    }

    /// Queues every draft and errand.
    pub fn post(&mut self, cause: Option<&Cause>) -> Result<()> {
        for errand in std::mem::take(&mut self.errands) {
            let threaded =
                cause.filter(|cause| errand.game.is_none_or(|game| cause.may_join(game)));
            let answering = threaded.and_then(|cause| cause.message_id.clone());
            self.db.add_errand(&Errand {
                answering,
                commands: cause.and_then(|cause| cause.commands),
                ..errand
            })?;
        }
        for mut draft in std::mem::take(&mut self.drafts) {
            let to = self.db.contact(draft.contact)?;
            let closed = (to.state != AddressState::Open).then(|| to.state.name());
            let barred = self
                .db
                .is_banned(&to.address)?
                .then_some("banned")
                .or(closed)
                .filter(|_| !draft.farewell);
            if let Some(plan) = draft.plan.take() {
                draft.letter.say(Notice::Planned(plan));
            }
            let aside = draft.aside.take().filter(|_| draft.game.is_none());
            let attempt = aside.as_ref().and_then(Aside::attempt);
            if let Some(attempt) = attempt.filter(|_| draft.shows_exercise) {
                render::exercise(&mut draft.letter, attempt);
            }
            let subject = draft
                .subject
                .map(str::to_owned)
                .or(attempt.map(|it| render::exercise_subject(it.source)));
            let reader = to.player.map(|player| self.db.player(player)).transpose()?;
            let cause = cause.filter(|cause| cause.contact == to.id);
            let envelope = Envelope {
                key: KeyRecord {
                    contact: to.id,
                    shown: None,
                    held: draft.held,
                    answered: cause.and_then(|cause| cause.commands),
                    aside: aside.as_ref().map(Aside::stored),
                },
                to,
                exercise: attempt.map(|attempt| attempt.source.name()),
                with_pictures: reader.as_ref().is_none_or(|reader| reader.pictures),
                reader,
                subject: subject.unwrap_or_else(|| "Hex by mail".to_owned()),
                references: cause
                    .and_then(|cause| cause.message_id.clone())
                    .into_iter()
                    .collect(),
                is_answer: cause.is_some(),
                priority: draft.priority.unwrap_or(Priority::Answer),
                mail: self.mail,
                barred,
            };
            match draft.game {
                Some(game) => self.post_in_thread(&self.db.game(game)?, draft, envelope, cause)?,
                None => drop(self.send(draft.letter, envelope)?),
            }
        }
        Ok(())
    }

    fn post_in_thread(
        &self,
        record: &GameRecord,
        draft: Draft,
        mut envelope: Envelope,
        cause: Option<&Cause>,
    ) -> Result<()> {
        let view = self.view_of(record, envelope.reader.as_ref());
        let player = envelope.to.player;
        let mut thread: Thread = player
            .map(|player| self.db.thread(record.id, player))
            .transpose()?
            .flatten()
            .unwrap_or_default();
        if thread.subject.is_empty() {
            thread.subject = view.subject();
        }
        if let Some(cause) = cause.filter(|cause| cause.may_join(record.id)) {
            thread.answering.clone_from(&cause.message_id);
        }

        let mere_receipt = draft.receipt && record.contest.is_some();
        if draft.receipt && record.is_bots_turn() {
            thread
                .notes
                .extend(draft.letter.paragraphs().map(str::to_owned));
            thread.mail = self.mail;
        } else if !mere_receipt
            || envelope
                .reader
                .as_ref()
                .is_none_or(|reader| reader.receipts)
        {
            let mut letter = draft.letter;
            letter
                .blocks
                .splice(0..0, thread.notes.drain(..).map(Block::Paragraph));
            view.write(&mut letter, thread.first_sent.is_none());
            if draft.with_record || record.is_over() && !record.game.moves().is_empty() {
                letter.attachments.push(Attached {
                    name: format!("hex-game-{}.sgf", record.id),
                    media_type: "application/x-go-sgf",
                    bytes: (record.sgf() + "\n").into_bytes(),
                });
            }

            envelope.with_pictures &= !mere_receipt;
            envelope.priority = if mere_receipt {
                Priority::Receipt
            } else {
                Priority::Board
            };
            envelope.mail = self.mail.or(thread.mail.take());
            envelope.is_answer |= thread.answering.is_some();
            let earlier = [
                thread.first_sent.clone(),
                thread.last_sent.take(),
                thread.answering.take(),
            ];
            envelope.references = earlier.into_iter().flatten().collect();
            envelope.references.dedup();
            envelope.subject.clone_from(&thread.subject);
            envelope.key.shown = Some((record.id, position_of(&record.game)));
            let message_id = self.send(letter, envelope)?;
            thread.first_sent.get_or_insert_with(|| message_id.clone());
            thread.last_sent = Some(message_id);
        }
        player.map_or(Ok(()), |player| {
            self.db.save_thread(record.id, player, &thread)
        })
    }

    /// Returns the Message-ID.
    fn send(&self, mut letter: Letter, envelope: Envelope) -> Result<String> {
        let (key, to) = (ReplyKey::random(), &envelope.to);
        let message_id = self.referee.sender.message_id(&key);
        let mailbox = to.address.mailbox();
        if let Some(why) = envelope.barred {
            return self.db.withhold(to.id, why, self.now).map(|()| message_id);
        }
        if !to.proven && envelope.priority != Priority::Alert {
            if !self.spend(TO_UNPROVEN, &mailbox, MAX_TO_UNPROVEN)? {
                return self
                    .db
                    .withhold(
                        to.id,
                        "it has never replied, and has had a day's mail",
                        self.now,
                    )
                    .map(|()| message_id);
            }
            if self.db.count(TO_UNPROVEN, &mailbox, self.now)? == MAX_TO_UNPROVEN {
                letter.say(Notice::ProveAddress);
            }
        }
        let pictures = if envelope.with_pictures {
            letter.pictures(self.drawn)?
        } else {
            Vec::new()
        };
        let mail = Outgoing {
            sender: &self.referee.sender,
            to: &to.address,
            key: &key,
            date: clock::system_time(self.now),
            subject: &envelope.subject,
            references: &envelope.references,
            is_answer: envelope.is_answer,
            game: envelope.key.shown.map(|(game, _)| game),
            exercise: envelope.exercise,
            text: letter.text(&key),
            html: letter.html(&key, pictures.len())?,
            pictures,
            attachments: &letter.attachments,
        };
        self.db.add_key(&key, envelope.key)?;
        self.db.enqueue(
            to.id,
            &mail.into_bytes()?,
            envelope.priority,
            envelope.mail,
            self.now,
        )?;
        Ok(message_id)
    }
}
