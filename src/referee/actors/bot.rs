//! Taking the bot's moves.

use anyhow::Result;

use super::single::execute_and_queue;
use crate::clock::Timestamp;
use crate::referee::actor::Actor;
use crate::referee::command::Command;
use crate::referee::games::BotMove;
use crate::referee::settings::Referee;
use crate::referee::tx::Tx;
use crate::store::{self, Store};

impl Referee {
    pub fn apply_bot_moves(
        &self,
        store: &mut Store,
        moves: &[BotMove],
        now: Timestamp,
    ) -> Result<()> {
        match self.apply_together(store, moves, now) {
            // One damaged game must not hold up the others.
            Err(error) if moves.len() > 1 && store::cure_for(&error).is_none() => {
                let mut first_error = Ok(());
                for single in moves.chunks(1) {
                    first_error = first_error.and(self.apply_together(store, single, now));
                }
                first_error
            }
            applied => applied,
        }
    }

    fn apply_together(&self, store: &mut Store, moves: &[BotMove], now: Timestamp) -> Result<()> {
        store.write(|db| {
            for thought in moves {
                execute_and_queue(
                    Tx::new(db, self, now),
                    Actor::Bot,
                    Command::BotMove(thought),
                    None,
                )?;
            }
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::GameId;
    use crate::hex::Move;

    #[test]
    fn a_move_that_was_thought_out_for_an_earlier_state_is_dropped() {
        let referee = Referee::for_tests();
        let mut store = Store::in_memory();
        let raw = b"From: ann@example.org\nSubject: play second\n\n";
        store
            .write(|db| db.accept(raw, raw.len(), raw.len(), 0))
            .unwrap();
        referee.apply_next(&mut store, 0).unwrap();
        let game = GameId(1);
        let revision = store.read().game(game).unwrap().revision;
        for cell in ["a2", "b2"] {
            let mv = Move::Place(cell.parse().unwrap());
            let thought = BotMove {
                game,
                revision,
                mv,
                is_proved_win: false,
                drawn: None,
            };
            referee.apply_bot_moves(&mut store, &[thought], 0).unwrap();
        }
        assert_eq!(store.read().game(game).unwrap().game.notation(), ["a2"]);
    }
}
