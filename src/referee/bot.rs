//! Taking the bot's moves.

use anyhow::{Context, Result};

use super::Referee;
use super::desk::Desk;
use crate::clock::Timestamp;
use crate::hex::Move;
use crate::store::Store;

/// A game as it stood when the bot began to think.
#[derive(Clone, Copy, Debug)]
pub struct BotTurn {
    pub game: i64,
    pub revision: i64,
}

impl Referee {
    /// Plays the move by the same rules as a person's, unless the game has changed in the meantime.
    pub fn apply_bot_move(&self, store: &mut Store, turn: BotTurn, mv: Move, now: Timestamp) -> Result<()> {
        store.write(|db| {
            let mut record = db.game(turn.game)?;
            if record.revision != turn.revision {
                return Ok(());
            }
            let mut desk = Desk::new(self, db, now);
            desk.advance(&mut record, mv)
                .with_context(|| format!("the bot chose {mv} in game {}", turn.game))?;
            desk.follow_plans(turn.game)?;
            desk.post(None)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_was_thought_out_for_an_earlier_state_is_dropped() {
        let (referee, mut store) = (Referee::for_tests(), Store::in_memory());
        let raw = b"From: ann@example.org\nSubject: play second\n\n";
        store.write(|db| db.accept(raw, raw.len(), raw.len(), 0)).unwrap();
        referee.apply_next(&mut store, 0).unwrap();
        let turn = BotTurn { game: 1, revision: store.read().game(1).unwrap().revision };
        for cell in ["a2", "b2"] {
            referee.apply_bot_move(&mut store, turn, Move::Place(cell.parse().unwrap()), 0).unwrap();
        }
        assert_eq!(store.read().game(1).unwrap().game.notation(), ["a2"]);
    }
}
