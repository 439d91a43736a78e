//! A player's private note on a game. It is shown with each board, until they move in a later
//! position than the one that it was written in.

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

/// Stores a note in place of any earlier one. An empty note just deletes the earlier one.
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

/// Deletes the note of a player who is about to move, unless it was written in this same position
/// and so has not been shown with a board yet.
pub(super) fn drop_if_used(tx: &Tx, stored: &StoredGame, player: PlayerId) -> Result<()> {
    tx.db
        .drop_note(stored.id, player, Some(stored.game.moves().len()))
}
