//! A draft about one game: whether it goes out now, later or never, and how it becomes a mail. A
//! game's mails to one player form one thread, and each ends with the board.

use std::sync::Arc;

use anyhow::Result;

use super::draft::{Draft, Extra, Purpose};
use super::envelope::{Cause, Envelope};
use crate::club::{
    FIRST_RECEIPTS, GameId, MOVES_WITH_INSTRUCTIONS, ReceiptChoice, Receipts, StoredGame,
    position_hash,
};
use crate::hex::Seat;
use crate::letters::{self, GameView, Letter, Occasion};
use crate::referee::tx::Tx;
use crate::store::{Priority, Thread};
use crate::wording::{StoredMessage, messages};

messages! {
    LastReceipt,
}

/// A draft, with its game and the reader's mail thread for that game.
pub(super) struct GameMail {
    pub stored: StoredGame,
    pub thread: Thread,
    pub draft: Draft,
    /// The reader's seat, or `None` if they only watch.
    pub seat: Option<Seat>,
}

impl GameMail {
    pub fn open(tx: &Tx, game: GameId, draft: Draft, envelope: &Envelope) -> Result<GameMail> {
        let stored = tx.db.game(game)?;
        let player = envelope.to.player;
        let thread = player.map_or(Ok(None), |player| tx.db.thread(game, player))?;
        Ok(GameMail {
            seat: player.and_then(|player| stored.seat_of(player)),
            stored,
            thread: thread.unwrap_or_default(),
            draft,
        })
    }

    pub fn save_thread(&self, tx: &Tx, envelope: &Envelope) -> Result<()> {
        match envelope.to.player {
            Some(player) => tx.db.save_thread(self.stored.id, player, &self.thread),
            None => Ok(()),
        }
    }

    /// Whether this is a receipt that can wait a moment, and be the start of the mail with the
    /// bot's move.
    pub fn awaits_bot(&self) -> bool {
        self.draft.is_receipt() && self.stored.awaits_bot()
    }

    /// Whether this is only a receipt. A mail about a game against the bot never is, because the
    /// player may be the one to move.
    pub fn is_mere_receipt(&self) -> bool {
        self.draft.is_receipt() && self.stored.terms.is_some()
    }

    /// Whether this is news that waits for the reader's digest. The bot's move waits only if the
    /// player's move came in reply to a digest. The board of an event's game does not wait, because
    /// its clock does not.
    pub fn awaits_digest(&self, envelope: &Envelope) -> bool {
        let is_against_bot = self.stored.terms.is_none() && self.seat.is_some();
        envelope.settings().digest.is_some()
            && !(self.stored.event().is_some() && self.is_readers_clock())
            && self.draft.purpose == Purpose::News
            && !envelope.is_answer
            && (!is_against_bot || self.thread.is_deferred)
            && self.draft.letter.is_only_words()
    }

    /// Keeps the words for the game's next board.
    pub fn hold_back(&mut self, tx: &Tx) -> Result<()> {
        let words = std::mem::take(&mut self.draft.letter).into_words();
        self.thread.notes.append(words, &tx.settings.languages)
    }

    pub fn is_wanted_as_receipt(&self, tx: &Tx, envelope: &Envelope) -> bool {
        let had = envelope.reader.as_ref().map_or(0, |it| it.receipts_had);
        envelope.settings().receipts != ReceiptChoice::Off
            && !(had >= FIRST_RECEIPTS && self.is_limited_by_auto(tx, envelope))
    }

    /// Whether this is a receipt that `receipts auto` sends only the first few times.
    pub fn is_limited_by_auto(&self, tx: &Tx, envelope: &Envelope) -> bool {
        let rule = envelope
            .settings()
            .receipts
            .rule(tx.settings.games.receipts);
        self.draft.purpose == Purpose::PlainMoveReceipt && rule == Some(Receipts::Auto)
    }

    /// Whether it tells the reader that their clock runs. Someone who only asks for the board again
    /// already knows that.
    pub fn tells_turn(&self, tx: &Tx, envelope: &Envelope) -> bool {
        let is_news =
            !envelope.is_answer || self.thread.is_deferred || self.stored.moved_at == tx.now;
        is_news && !self.draft.is_receipt() && self.is_readers_clock()
    }

    /// The draft's letter, with what was held back for this board, and the reader's plan and note.
    pub fn take_letter(&mut self, tx: &Tx, envelope: &Envelope) -> Result<Letter> {
        self.thread.is_deferred = false;
        let mut letter = std::mem::take(&mut self.draft.letter);
        letter.begin_with(std::mem::take(&mut self.thread.notes));
        let game = self.stored.id;
        if let Some(player) = envelope.to.player.filter(|_| self.seat.is_some()) {
            let plan = tx.db.plan(game, player)?;
            letters::plan(&mut letter, &plan, self.draft.includes(Extra::Plan));
            if let Some(text) = tx.db.note(game, player)? {
                letters::note(&mut letter, &text);
            }
        }
        let has_ended = self.stored.is_over() && !self.stored.game.moves().is_empty();
        let has_record = !letter.annotated_games.is_empty();
        if self.draft.includes(Extra::Record) || has_ended && !has_record {
            letter.attachments.push(self.stored.sgf_file());
        }
        Ok(letter)
    }

    /// Whether the reader is to move, on a clock that may be waiting for their digest.
    pub fn may_have_waiting_clock(&self, envelope: &Envelope) -> bool {
        self.is_readers_clock() && (envelope.settings().digest.is_some() || self.thread.is_deferred)
    }

    fn is_readers_clock(&self) -> bool {
        self.stored.terms.is_some() && self.seat.is_some() && self.stored.to_move() == self.seat
    }
}

/// Counts one of the first few receipts under `receipts auto`. The last of them says that it is the
/// last.
pub(super) fn count_receipt(tx: &Tx, envelope: &Envelope, letter: &mut Letter) -> Result<()> {
    if let Some(player) = envelope.to.player {
        let counted = tx.db.update_player(player, |it| it.receipts_had += 1)?;
        if counted.receipts_had == FIRST_RECEIPTS {
            letter.say(LastReceipt);
        }
    }
    Ok(())
}

/// Returns the mail if it is to go out now. Otherwise its words are kept for the game's next board,
/// or dropped if it is an unwanted receipt. `answered` is the reader's own mail that it answers.
pub(super) fn unless_held_back(
    tx: &Tx,
    mut mail: GameMail,
    envelope: &Envelope,
    answered: Option<&Cause>,
) -> Result<Option<GameMail>> {
    if let Some(cause) = answered.filter(|cause| cause.may_join(mail.stored.id)) {
        mail.thread.answering.clone_from(&cause.message_id);
    }
    if mail.awaits_bot() {
        mail.hold_back(tx)?;
        mail.thread.mail = envelope.postage.cause;
        mail.thread.is_deferred &= answered.is_none();
    } else if mail.awaits_digest(envelope) {
        mail.hold_back(tx)?;
        mail.thread.is_deferred = true;
    } else if !mail.is_mere_receipt() || mail.is_wanted_as_receipt(tx, envelope) {
        return Ok(Some(mail));
    }
    mail.save_thread(tx, envelope)?;
    Ok(None)
}

/// Adds the board, and queues the mail as the next one in the game's thread.
pub(super) fn send(tx: &Tx, mail: &mut GameMail, envelope: &mut Envelope) -> Result<()> {
    if mail.is_mere_receipt() {
        envelope.with_pictures = false;
        envelope.postage.priority = Priority::Receipt;
    } else if mail.stored.terms.is_some() && mail.seat.is_some() {
        envelope.postage.priority = Priority::Board;
    }
    if mail.tells_turn(tx, envelope) {
        envelope.postage.turn_in = Some(mail.stored.id);
    }
    let mut letter = mail.take_letter(tx, envelope)?;
    if mail.is_mere_receipt() && mail.is_limited_by_auto(tx, envelope) {
        count_receipt(tx, envelope, &mut letter)?;
    }
    let stored = &mail.stored;
    let view = GameView::new(stored, envelope.reader.as_ref(), tx.now);
    if !mail.draft.is_question() {
        if !mail.draft.includes(Extra::NoGameBoard) {
            view.write(&mut letter, occasion(tx, mail, envelope)?);
        }
        envelope.key.offer = stored.offer();
    }

    let thread = &mut mail.thread;
    let languages = &tx.settings.languages;
    let is_english = Arc::ptr_eq(&envelope.language, languages.english());
    // A Subject from before format 17 cannot be translated, so a reader of another language gets a
    // new one.
    let subject = match thread.subject.take() {
        Some(subject) if is_english || !subject.is_english_only() => subject,
        _ => StoredMessage::new(view.subject(), languages)?,
    };
    envelope.subject = envelope.language.words(&subject.clone().into())?;
    thread.subject = Some(subject);
    envelope.postage.cause = envelope.postage.cause.or(thread.mail.take());
    envelope.is_answer |= thread.answering.is_some();
    let earlier = [
        thread.first_sent.clone(),
        thread.last_sent.take(),
        thread.answering.take(),
    ];
    envelope.references = earlier.into_iter().flatten().collect();
    envelope.references.dedup();
    envelope.key.shown = Some((stored.id, position_hash(&stored.game)));
    let message_id = envelope.send(tx, letter)?;
    thread.first_sent.get_or_insert_with(|| message_id.clone());
    thread.last_sent = Some(message_id);
    mail.save_thread(tx, envelope)
}

fn occasion(tx: &Tx, mail: &GameMail, envelope: &Envelope) -> Result<Occasion> {
    let stored = &mail.stored;
    let is_stopped = stored
        .terms
        .is_some_and(|it| it.clock.running_since > tx.now);
    let mover = stored.person_to_move().filter(|_| is_stopped);
    let mover = mover.map(|(_, player)| tx.db.player(player)).transpose()?;
    Ok(Occasion {
        is_first_mail: mail.thread.first_sent.is_none(),
        with_instructions: mail.draft.includes(Extra::Instructions)
            || envelope.reader.as_ref().map_or(0, |it| it.moves_made) < MOVES_WITH_INSTRUCTIONS,
        in_full: mail.draft.includes(Extra::Details),
        clock_awaits_digest: mover.is_some_and(|mover| !mover.is_away(tx.now)),
    })
}
