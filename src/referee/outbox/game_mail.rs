//! A draft about one game: whether it goes out now, later or never, and how it becomes a mail. A
//! game's mails to one player form one thread, and each ends with the board.

use anyhow::Result;

use super::drafts::Draft;
use super::envelope::{Cause, Envelope};
use crate::club::{A_FEW, GameId, GameRecord, Receipts, position_of};
use crate::hex::Seat;
use crate::letters::{self, GameView, Letter, Occasion};
use crate::referee::tx::Tx;
use crate::store::{Priority, Thread};
use crate::wording::messages;

messages! {
    LastReceipt,
}

pub(super) struct GamePost {
    pub record: GameRecord,
    pub thread: Thread,
    pub draft: Draft,
    /// The reader's, unless they only look on.
    pub seat: Option<Seat>,
}

impl GamePost {
    pub fn open(tx: Tx, game: GameId, draft: Draft, envelope: &Envelope) -> Result<GamePost> {
        let record = tx.db.game(game)?;
        let player = envelope.to.player;
        let thread = player.map_or(Ok(None), |player| tx.db.thread(game, player))?;
        Ok(GamePost {
            seat: player.and_then(|player| record.seat_of(player)),
            record,
            thread: thread.unwrap_or_default(),
            draft,
        })
    }

    pub fn save_thread(&self, tx: Tx, envelope: &Envelope) -> Result<()> {
        match envelope.to.player {
            Some(player) => tx.db.save_thread(self.record.id, player, &self.thread),
            None => Ok(()),
        }
    }

    /// The bot's answer is a moment away, and will begin with these words.
    pub fn awaits_bot(&self) -> bool {
        self.draft.is_receipt && self.record.awaits_bot()
    }

    /// Against the bot there are no mere receipts, since the player may be the one to move.
    pub fn is_mere_receipt(&self) -> bool {
        self.draft.is_receipt && self.record.terms.is_some()
    }

    /// Whether it is news that the reader has not asked for, and gets with their digest. The bot's
    /// move is asked for, unless it answers a reply to a digest. An event's clock cannot wait,
    /// and so neither can its board.
    pub fn awaits_digest(&self, envelope: &Envelope) -> bool {
        let is_against_bot = self.record.terms.is_none() && self.seat.is_some();
        envelope.preferences.digest.is_some()
            && !(self.record.event().is_some() && self.is_readers_clock())
            && self.draft.may_wait
            && !envelope.is_answer
            && (!is_against_bot || self.thread.is_deferred)
            && self.draft.letter.is_only_words()
    }

    /// Keeps the words for the game's next board.
    pub fn hold_back(&mut self, envelope: &Envelope) -> Result<()> {
        let letter = std::mem::take(&mut self.draft.letter);
        self.thread
            .notes
            .extend(letter.into_lines(envelope.language)?);
        Ok(())
    }

    pub fn is_wanted_as_receipt(&self, tx: Tx, envelope: &Envelope) -> bool {
        let has_had_enough = envelope.preferences.receipts_had >= A_FEW;
        envelope.reader.as_ref().is_none_or(|it| it.receipts)
            && !(has_had_enough && self.is_fading_receipt(tx, envelope))
    }

    /// Whether it is a receipt of the kind that a player gets only a few of.
    pub fn is_fading_receipt(&self, tx: Tx, envelope: &Envelope) -> bool {
        let rule = envelope.preferences.receipts;
        self.draft.is_receipt
            && self.draft.is_plain_move
            && rule.unwrap_or(tx.settings.games.receipts) == Receipts::Auto
    }

    /// Whether it tells the reader that their clock runs. Someone who only asks for the board again
    /// already knows that.
    pub fn tells_turn(&self, tx: Tx, envelope: &Envelope) -> bool {
        let is_news =
            !envelope.is_answer || self.thread.is_deferred || self.record.moved_at == tx.now;
        is_news && !self.draft.is_receipt && self.is_readers_clock()
    }

    /// The draft's letter with all that has waited for this board, which is about to be shown.
    pub fn take_letter(&mut self, tx: Tx, envelope: &Envelope) -> Result<Letter> {
        self.start_clock(tx, envelope)?;
        self.thread.is_deferred = false;
        let mut letter = std::mem::take(&mut self.draft.letter);
        letter.begin_with(std::mem::take(&mut self.thread.notes));
        let game = self.record.id;
        if let Some(player) = envelope.to.player.filter(|_| self.seat.is_some()) {
            let plan = tx.db.plan(game, player)?;
            letters::plan(&mut letter, &plan, self.draft.lists_plan);
            if let Some(text) = tx.db.note(game, player)? {
                letters::note(&mut letter, &text);
            }
        }
        let has_ended = self.record.is_over() && !self.record.game.moves().is_empty();
        if self.draft.with_record || has_ended {
            letter.attachments.push(self.record.sgf_file());
        }
        Ok(letter)
    }

    fn is_readers_clock(&self) -> bool {
        self.record.terms.is_some() && self.seat.is_some() && self.record.to_move() == self.seat
    }

    /// A clock that waits for the digest starts as soon as the board goes out in any other way.
    fn start_clock(&mut self, tx: Tx, envelope: &Envelope) -> Result<()> {
        let has_waited = envelope.preferences.digest.is_some() || self.thread.is_deferred;
        if has_waited
            && self.is_readers_clock()
            && let Some(reader) = &envelope.reader
            && let Some(terms) = &mut self.record.terms
            && terms.clock.running_since > tx.now.max(reader.vacation.until)
        {
            terms.clock.pause(tx.now, reader.vacation.until);
            tx.db.save_game(&mut self.record)?;
        }
        Ok(())
    }
}

/// Counts a mail with a fading receipt. The last one says that it is the last.
pub(super) fn count_receipt(tx: Tx, envelope: &Envelope, letter: &mut Letter) -> Result<()> {
    if let Some(player) = envelope.to.player {
        let counted = tx
            .db
            .update_preferences(player, |it| it.receipts_had += 1)?;
        if counted.receipts_had == A_FEW {
            letter.say(LastReceipt);
        }
    }
    Ok(())
}

/// `answered` is the reader's own mail that the draft answers.
pub(super) fn send(
    tx: Tx,
    mut post: GamePost,
    mut envelope: Envelope,
    answered: Option<&Cause>,
) -> Result<()> {
    if let Some(cause) = answered.filter(|cause| cause.may_join(post.record.id)) {
        post.thread.answering.clone_from(&cause.message_id);
    }
    if post.awaits_bot() {
        post.hold_back(&envelope)?;
        post.thread.mail = envelope.postage.cause;
        post.thread.is_deferred &= answered.is_none();
    } else if post.awaits_digest(&envelope) {
        post.hold_back(&envelope)?;
        post.thread.is_deferred = true;
    } else if !post.is_mere_receipt() || post.is_wanted_as_receipt(tx, &envelope) {
        send_board(tx, &mut post, &mut envelope)?;
    }
    post.save_thread(tx, &envelope)
}

fn send_board(tx: Tx, post: &mut GamePost, envelope: &mut Envelope) -> Result<()> {
    if post.is_mere_receipt() {
        envelope.with_pictures = false;
        envelope.postage.priority = Priority::Receipt;
    } else if post.record.terms.is_some() && post.seat.is_some() {
        envelope.postage.priority = Priority::Board;
    }
    if post.tells_turn(tx, envelope) {
        envelope.postage.turn_in = Some(post.record.id);
    }
    let mut letter = post.take_letter(tx, envelope)?;
    if post.is_mere_receipt() && post.is_fading_receipt(tx, envelope) {
        count_receipt(tx, envelope, &mut letter)?;
    }
    let record = &post.record;
    let view = GameView::new(record, envelope.reader.as_ref(), tx.now);
    if !post.draft.is_question {
        view.write(&mut letter, occasion(tx, post, envelope)?);
        envelope.key.offer = record.offer();
    }

    let thread = &mut post.thread;
    if thread.subject.is_empty() {
        thread.subject = envelope.language.words(&view.subject())?;
    }
    envelope.postage.cause = envelope.postage.cause.or(thread.mail.take());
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
    let message_id = envelope.send(tx, letter)?;
    thread.first_sent.get_or_insert_with(|| message_id.clone());
    thread.last_sent = Some(message_id);
    Ok(())
}

fn occasion(tx: Tx, post: &GamePost, envelope: &Envelope) -> Result<Occasion> {
    let record = &post.record;
    let is_stopped = record
        .terms
        .is_some_and(|it| it.clock.running_since > tx.now);
    let mover = record.person_to_move().filter(|_| is_stopped);
    let mover = mover.map(|(_, player)| tx.db.player(player)).transpose()?;
    Ok(Occasion {
        is_first_mail: post.thread.first_sent.is_none(),
        with_instructions: post.draft.needs_instructions || envelope.preferences.moves_made < A_FEW,
        clock_awaits_digest: mover.is_some_and(|mover| !mover.is_away(tx.now)),
    })
}
