//! A game's letters to one player form one thread, and each ends with the board.

use anyhow::Result;

use super::envelope::{Cause, Envelope};
use super::game_post::{GamePost, count_receipt};
use crate::club::{A_FEW, position_of};
use crate::letters::{GameView, Occasion};
use crate::referee::tx::Tx;
use crate::store::Priority;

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
