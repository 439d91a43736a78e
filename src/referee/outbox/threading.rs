//! A game's letters to one player form one thread, and each ends with the board.

use anyhow::Result;

use super::drafts::Draft;
use super::envelope::{Cause, Envelope};
use crate::club::{GameRecord, position_of};
use crate::letters::{Block, GameView, Worded};
use crate::referee::tx::Tx;
use crate::store::{Priority, Thread};
use crate::wording::Message;

/// `answered` is the reader's own mail that the draft answers.
pub(super) fn send(
    tx: Tx,
    record: &GameRecord,
    draft: Draft,
    envelope: Envelope,
    answered: Option<&Cause>,
) -> Result<()> {
    let player = envelope.to.player;
    let view = GameView::new(record, envelope.reader.as_ref(), tx.now);
    let mut thread = match player {
        Some(player) => tx.db.thread(record.id, player)?.unwrap_or_default(),
        None => Thread::default(),
    };
    if thread.subject.is_empty() {
        thread.subject = envelope.language.words(&view.subject())?;
    }
    if let Some(cause) = answered.filter(|cause| cause.may_join(record.id)) {
        thread.answering.clone_from(&cause.message_id);
    }

    let wants_receipts = envelope
        .reader
        .as_ref()
        .is_none_or(|reader| reader.receipts);
    if draft.is_receipt && record.is_bots_turn() {
        // The bot's answer is a moment away, and will begin with these words.
        thread
            .notes
            .extend(Worded::new(&draft.letter, envelope.language)?.into_paragraphs());
        thread.mail = envelope.postage.cause;
    } else if wants_receipts || !is_mere_receipt(&draft, record) {
        send_board(tx, record, &view, draft, envelope, &mut thread)?;
    }
    match player {
        Some(player) => tx.db.save_thread(record.id, player, &thread),
        None => Ok(()),
    }
}

/// Against the bot there are no mere receipts, since the player may be the one to move.
fn is_mere_receipt(draft: &Draft, record: &GameRecord) -> bool {
    draft.is_receipt && record.terms.is_some()
}

fn send_board(
    tx: Tx,
    record: &GameRecord,
    view: &GameView,
    draft: Draft,
    mut envelope: Envelope,
    thread: &mut Thread,
) -> Result<()> {
    let seat = envelope.to.player.and_then(|it| record.seat_of(it));
    if is_mere_receipt(&draft, record) {
        envelope.with_pictures = false;
        envelope.postage.priority = Priority::Receipt;
    } else if record.terms.is_some() && seat.is_some() {
        envelope.postage.priority = Priority::Board;
        // Someone who only asks for the board again already knows whose turn it is.
        let is_news = !envelope.is_answer || record.moved_at == tx.now;
        if is_news && record.to_move() == seat {
            envelope.postage.turn_in = Some(record.id);
        }
    }
    let mut letter = draft.letter;
    let notes = thread
        .notes
        .drain(..)
        .map(|note| Block::Paragraph(Message::Verbatim(note)));
    letter.blocks.splice(0..0, notes);
    if !draft.is_question {
        view.write(&mut letter, thread.first_sent.is_none());
        envelope.key.offer = record
            .terms
            .and_then(|terms| terms.offer)
            .map(|(_, offer)| offer);
    }
    if draft.with_record || (record.is_over() && !record.game.moves().is_empty()) {
        letter.attachments.push(record.sgf_file());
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
