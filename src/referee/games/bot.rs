//! The bot's moves, and games against it that are left lying.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::{conditional, finish, moves};
use crate::club::{GameId, VoidCause};
use crate::draw::Drawn;
use crate::hex::Move;
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    Lapsed { days: u32 },
}

/// A move for a game as it stood when the bot began to think.
#[derive(Debug)]
pub struct BotMove {
    pub game: GameId,
    pub revision: i64,
    pub mv: Move,
    /// The board after the move.
    pub drawn: Option<Arc<Drawn>>,
}

/// Plays the move by the same rules as a person's, unless its game has changed in the meantime.
pub fn take_move(tx: Tx, outbox: &mut Outbox, thought: &BotMove) -> Result<()> {
    let mut record = tx.db.game(thought.game)?;
    if record.revision != thought.revision {
        return Ok(());
    }
    outbox.drawn.clone_from(&thought.drawn);
    moves::advance(tx, outbox, &mut record, thought.mv)
        .with_context(|| format!("the bot chose {} in game {}", thought.mv, thought.game))?;
    conditional::play_answers(tx, outbox, thought.game)
}

pub fn lapse(tx: Tx, outbox: &mut Outbox, game: GameId) -> Result<()> {
    let mut record = tx.db.game(game)?;
    let has_moved = record
        .to_move()
        .is_some_and(|seat| record.game.last_choice_of(seat).is_some());
    if has_moved {
        let days = tx.settings.limits.bot_game_idle_days.into();
        finish::void(tx, outbox, &mut record, VoidCause::Lapsed, Lapsed { days })
    } else {
        // Somebody who never moved may never have asked for the game.
        finish::void_silently(tx, &mut record, VoidCause::Lapsed)
    }
}
