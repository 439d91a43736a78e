//! What happens when time passes.

use anyhow::Result;

use super::Referee;
use super::confirm::HELD_FOR;
use super::desk::Desk;
use crate::clock::{DAY, Timestamp};
use crate::render::Notice;
use crate::store::{Status, Store};

impl Referee {
    /// Only to be called once every mail that had arrived by `now` has been applied.
    pub fn fire_timers(&self, store: &mut Store, now: Timestamp) -> Result<()> {
        let days = i64::from(self.limits.bot_game_idle_days);
        for game in store.read().bot_games_idle_since(now - days * DAY)? {
            store.write(|db| Desk::new(self, db, now).lapse(game, days))?;
        }
        store.write(|db| {
            db.drop_expired_tallies(now)?;
            db.drop_held_before(now - HELD_FOR)
        })
    }
}

impl Desk<'_> {
    fn lapse(&mut self, game: i64, days: i64) -> Result<()> {
        let mut record = self.db.game(game)?;
        record.status = Status::Void;
        self.db.save_game(&mut record)?;
        for player in record.players() {
            // Somebody who never moved may never have asked for the game.
            if record.seat_of(player).and_then(|seat| record.game.last_choice_of(seat)).is_some()
                && let Some(letter) = self.board_for(player, game)?
            {
                letter.say(Notice::Lapsed { days });
            }
        }
        self.post(None)
    }
}
