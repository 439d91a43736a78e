//! A private note on a game. It comes back with each board, until its writer moves in a later
//! position.

use anyhow::Result;

use super::seated::{GameOver, SeatedGame};
use crate::club::{PlayerId, StoredGame};
use crate::referee::actor::Correspondent;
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
pub fn keep(tx: &mut Tx, sender: &Correspondent, seated: &SeatedGame, text: &str) -> CommandResult {
    let stored = &seated.stored;
    let text = text.trim();
    require(!stored.is_over(), GameOver)?;
    require(
        text.chars().count() <= MAX_CHARS,
        NoteTooLong { limit: MAX_CHARS },
    )?;
    let receipt = tx.outbox.receipt(sender.contact, Some(stored.id));
    // "Note that I am away" may have been meant for the opponent, so the writer has to hear of it.
    receipt.keep_receipt();
    if text.is_empty() || text.eq_ignore_ascii_case("off") {
        tx.db.drop_note(stored.id, seated.player, None)?;
        receipt.say(NoteDropped);
    } else {
        let moves = stored.game.moves().len();
        tx.db.save_note(stored.id, seated.player, moves, text)?;
        receipt.say(NoteKept);
    }
    Ok(())
}

/// The player is about to move. A note on this very position has yet to come back.
pub(super) fn drop_if_used(tx: &Tx, stored: &StoredGame, player: PlayerId) -> Result<()> {
    tx.db
        .drop_note(stored.id, player, Some(stored.game.moves().len()))
}
