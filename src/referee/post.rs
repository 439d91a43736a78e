//! Turning drafts into mail: the board, the thread and the reply key.

use anyhow::{Context, Result};

use super::desk::{Desk, Draft, Request};
use super::gate::short_digest;
use crate::clock;
use crate::hex::{Game, Move, Seat};
use crate::mail::{Incoming, Outgoing, ReplyKey};
use crate::render::{Block, GameView, Letter};
use crate::store::{AddressState, Contact, GameRecord, KeyRecord, Status, Thread};

/// The mail that the drafts result from.
pub(super) struct Cause<'a> {
    pub request: &'a Request,
    pub mail: &'a Incoming,
    /// A digest of its commands, by which a responder that repeats them is known.
    pub commands: Option<i64>,
}

struct Envelope {
    to: Contact,
    subject: String,
    references: Vec<String>,
    is_answer: bool,
    key: KeyRecord,
}

/// Equal whenever the same stones are on the board with the same choices open, however it came about.
pub(super) fn position_of(game: &Game) -> i64 {
    let turn = [
        Seat::of_move(game.moves().len()) as u8,
        game.color_of(Seat::First) as u8,
        game.check(Move::Swap).is_ok().into(),
    ];
    let stones = game.board().stones().iter().map(|stone| stone.map_or(0, |color| color as u8 + 1));
    short_digest(&stones.chain(turn).collect::<Vec<u8>>())
}

pub(super) fn view_of(record: &GameRecord, player: i64) -> Option<GameView<'_>> {
    Some(GameView {
        id: record.id,
        game: &record.game,
        names: Seat::BOTH.map(|seat| record.side(seat).name()),
        reader: record.seat_of(player)?,
        void: record.status == Status::Void,
    })
}

impl Desk<'_> {
    /// Queues every draft.
    pub fn post(&mut self, cause: Option<&Cause>) -> Result<()> {
        for draft in std::mem::take(&mut self.drafts) {
            let mut to = self.db.contact(draft.contact)?;
            if draft.farewell {
                to.state = AddressState::Open;
            }
            let cause = cause.filter(|cause| cause.request.contact.id == to.id);
            let answered = cause.and_then(|cause| cause.commands);
            let envelope = Envelope {
                key: KeyRecord { contact: to.id, shown: None, held: draft.held, answered },
                to,
                subject: draft.subject.unwrap_or("Hex by mail").to_owned(),
                references: cause.and_then(|cause| cause.mail.message_id.clone()).into_iter().collect(),
                is_answer: cause.is_some(),
            };
            match draft.game {
                Some(game) => self.post_in_thread(&self.db.game(game)?, draft, envelope, cause)?,
                None => drop(self.send(&draft.letter, envelope)?),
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
        let player = envelope.to.player.context("a game's mail is for a player")?;
        let view = view_of(record, player).context("a game's mail is for someone in the game")?;
        let mut thread = self
            .db
            .thread(record.id, player)?
            .unwrap_or_else(|| Thread { subject: view.subject(), ..Thread::default() });
        // Answering a mail of another thread would make mail programs merge the two.
        if let Some(cause) =
            cause.filter(|it| it.request.game == Some(record.id) || it.mail.fresh_subject.is_some())
        {
            thread.answering.clone_from(&cause.mail.message_id);
        }

        if draft.receipt && record.is_bots_turn() {
            thread.notes.extend(draft.letter.paragraphs().map(str::to_owned));
        } else {
            let mut letter = Letter { blocks: thread.notes.drain(..).map(Block::Paragraph).collect() };
            letter.blocks.extend(draft.letter.blocks);
            view.write(&mut letter, thread.first_sent.is_none());

            envelope.is_answer |= thread.answering.is_some();
            let earlier = [thread.first_sent.clone(), thread.last_sent.take(), thread.answering.take()];
            envelope.references = earlier.into_iter().flatten().collect();
            envelope.references.dedup();
            envelope.subject.clone_from(&thread.subject);
            envelope.key.shown = Some((record.id, position_of(&record.game)));
            let message_id = self.send(&letter, envelope)?;
            thread.first_sent.get_or_insert_with(|| message_id.clone());
            thread.last_sent = Some(message_id);
        }
        self.db.save_thread(record.id, player, &thread)
    }

    /// Returns the Message-ID.
    fn send(&self, letter: &Letter, envelope: Envelope) -> Result<String> {
        let key = ReplyKey::random();
        let picture = letter.picture()?;
        let mail = Outgoing {
            sender: &self.referee.sender,
            to: &envelope.to.address,
            key: &key,
            date: clock::system_time(self.now),
            subject: &envelope.subject,
            references: &envelope.references,
            is_answer: envelope.is_answer,
            game: envelope.key.shown.map(|(game, _)| game),
            text: letter.text(&key),
            html: letter.html(&key, picture.is_some())?,
            picture,
        };
        self.db.add_key(&key, envelope.key)?;
        self.db.enqueue(&envelope.to, &envelope.subject, &mail.into_bytes()?, self.now)?;
        Ok(self.referee.sender.message_id(&key))
    }
}
