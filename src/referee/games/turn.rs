//! Handing the turn to the next player.

use anyhow::Result;

use super::digest;
use crate::club::{PlayerId, StoredGame};
use crate::referee::tx::Tx;

/// Saves a game whose position has changed, with the right clock running and no offer left over.
pub fn start_turn(tx: &Tx, stored: &mut StoredGame) -> Result<()> {
    let takes_vacation = !stored.is_unopened_challenge();
    if let Some((seat, player)) = stored.person_to_move()
        && let Some(terms) = &mut stored.terms
    {
        let mover = tx.db.player(player)?;
        let vacation = mover.vacation;
        // An event waits neither for a digest nor for someone who is absent without notice.
        let mut from = match terms.event {
            Some(_) => tx.now,
            None => digest::arrival_for(tx, player)?,
        };
        if takes_vacation && !(vacation.automatic && terms.event.is_some()) {
            from = from.max(vacation.until);
        }
        terms
            .clock
            .pause_for_free(tx.now, tx.db.paused_until(&mover)?);
        terms.clock.start_turn(seat as usize, tx.now, from);
        terms.offer = None;
        terms.retractable_until = 0;
    }
    stored.bot_terms.waits_for = None;
    stored.moved_at = tx.now;
    tx.db.save_game(stored)
}

/// Sends the board to all players and watchers but one. Watchers get the bot's move in one mail
/// with the move before it.
pub fn send_boards(tx: &mut Tx, stored: &StoredGame, except: Option<PlayerId>) -> Result<()> {
    let mut readers: Vec<PlayerId> = stored.players().collect();
    if !stored.is_bots_turn() {
        readers.extend(tx.db.watchers(stored.id)?);
    }
    for reader in readers {
        if Some(reader) != except {
            tx.board_for(reader, stored.id)?;
        }
    }
    Ok(())
}
