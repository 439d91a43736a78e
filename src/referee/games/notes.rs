//! A private note on a game. It comes back with each board, until its writer moves in a later
//! position.

use anyhow::Result;

use super::seated::{GameOver, SeatedGame};
use crate::club::{GameRecord, PlayerId};
use crate::referee::actor::Correspondent;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

const MAX_CHARS: usize = 500;

messages! {
    NoteKept,
    NoteDropped,
    NoteTooLong { limit: usize },
}

/// Replaces any earlier note. An empty one only drops that.
pub fn keep(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    seated: &SeatedGame,
    text: &str,
) -> CommandResult {
    let record = &seated.record;
    let text = text.trim();
    require(!record.is_over(), GameOver)?;
    require(
        text.chars().count() <= MAX_CHARS,
        NoteTooLong { limit: MAX_CHARS },
    )?;
    let receipt = outbox.receipt(sender.contact, Some(record.id));
    // "Note that I am away" may have been meant for the opponent, so the writer has to hear of it.
    receipt.is_plain_move = false;
    if text.is_empty() || text.eq_ignore_ascii_case("off") {
        tx.db.drop_note(record.id, seated.player, None)?;
        receipt.say(NoteDropped);
    } else {
        let moves = record.game.moves().len();
        tx.db.save_note(record.id, seated.player, moves, text)?;
        receipt.say(NoteKept);
    }
    Ok(())
}

/// The player is about to move. A note on this very position has yet to come back.
pub(super) fn drop_if_used(tx: Tx, record: &GameRecord, player: PlayerId) -> Result<()> {
    tx.db
        .drop_note(record.id, player, Some(record.game.moves().len()))
}
