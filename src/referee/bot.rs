//! Taking the bot's moves.

use anyhow::{Context, Result};

use super::Referee;
use super::desk::Desk;
use crate::clock::Timestamp;
use crate::draw::Drawn;
use crate::hex::Move;
use crate::store::{self, Db, Store};

/// A move for a game as it stood when the bot began to think.
#[derive(Debug)]
pub struct BotMove {
    pub game: i64,
    pub revision: i64,
    pub mv: Move,
    /// The board after the move.
    pub drawn: Option<Drawn>,
}

impl Referee {
    /// Plays each move by the same rules as a person's, unless its game has changed in the meantime.
    pub fn apply_bot_moves(
        &self,
        store: &mut Store,
        moves: &[BotMove],
        now: Timestamp,
    ) -> Result<()> {
        let play = |db: Db, thought: &BotMove| {
            let &BotMove {
                game, revision, mv, ..
            } = thought;
            let mut record = db.game(game)?;
            if record.revision != revision {
                return Ok(());
            }
            let mut desk = Desk::new(self, db, now);
            desk.drawn = thought.drawn.as_ref();
            desk.advance(&mut record, mv)
                .with_context(|| format!("the bot chose {mv} in game {game}"))?;
            desk.follow_plans(game)?;
            desk.post(None)
        };
        match store.write(|db| moves.iter().try_for_each(|mv| play(db, mv))) {
            // One damaged game must not hold up the others.
            Err(error) if moves.len() > 1 && store::cure_for(&error).is_none() => moves
                .iter()
                .map(|mv| store.write(|db| play(db, mv)))
                .fold(Ok(()), Result::and),
            played => played,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_was_thought_out_for_an_earlier_state_is_dropped() {
        let (referee, mut store) = (Referee::for_tests(), Store::in_memory());
        let raw = b"From: ann@example.org\nSubject: play second\n\n";
        store
            .write(|db| db.accept(raw, raw.len(), raw.len(), 0))
            .unwrap();
        referee.apply_next(&mut store, 0).unwrap();
        let revision = store.read().game(1).unwrap().revision;
        for cell in ["a2", "b2"] {
            let mv = BotMove {
                game: 1,
                revision,
                mv: Move::Place(cell.parse().unwrap()),
                drawn: None,
            };
            referee.apply_bot_moves(&mut store, &[mv], 0).unwrap();
        }
        assert_eq!(store.read().game(1).unwrap().game.notation(), ["a2"]);
    }
}
