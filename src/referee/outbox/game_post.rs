//! A draft about one game: whether it goes out now, later or never, and what goes with it.

use anyhow::Result;

use super::drafts::Draft;
use super::envelope::Envelope;
use crate::club::{A_FEW, GameId, GameRecord, Receipts};
use crate::hex::Seat;
use crate::letters::{self, Letter};
use crate::referee::tx::Tx;
use crate::store::Thread;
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
