//! What happens when time passes, and when it passes without the server.

use anyhow::Result;

use super::Referee;
use super::confirm::HELD_FOR;
use super::desk::Desk;
use crate::clock::{DAY, Timestamp};
use crate::render::Notice;
use crate::store::{self, Status, Store};

impl Referee {
    /// A sign of life, which promises the next within `promise` seconds.
    ///
    /// The time since the last one is given back to the players if that promise was broken, or if fetching or
    /// sending did not work at either end of it.
    pub fn heartbeat(
        &self,
        store: &mut Store,
        now: Timestamp,
        working: bool,
        promise: i64,
    ) -> Result<()> {
        store.write(|db| {
            if let Some((last, next_by)) = db.heartbeat()? {
                db.give_time_back(last, now, !working || now > next_by)?;
            }
            db.save_heartbeat(now, if working { now + promise } else { 0 })
        })
    }

    /// Only to be called while fetching and sending work, once every mail that had arrived by `now` is applied.
    pub fn fire_timers(&self, store: &mut Store, now: Timestamp) -> Result<()> {
        let db = store.read();
        let days = i64::from(self.limits.bot_game_idle_days);
        let (idle, due, seeks) = (
            db.bot_games_idle_since(now - days * DAY)?,
            db.contests_due(now)?,
            db.seeks()?,
        );
        let mut fire = |timer: &dyn Fn(&mut Desk) -> Result<()>| {
            let fired = store.write(|db| {
                let mut desk = Desk::new(self, db, now);
                timer(&mut desk)?;
                desk.post(None)
            });
            match fired {
                // One damaged game must not stop everyone else's clocks.
                Err(error) if store::cure_for(&error).is_none() => {
                    tracing::error!("a timer failed: {error:#}");
                    Ok(())
                }
                fired => fired,
            }
        };
        idle.into_iter()
            .try_for_each(|game| fire(&|desk| desk.lapse(game, days)))?;
        due.into_iter()
            .try_for_each(|game| fire(&|desk| desk.wake(game)))?;
        seeks
            .into_iter()
            .filter(|seek| seek.expires_at <= now)
            .try_for_each(|seek| fire(&|desk| desk.expire_seek(seek)))?;
        fire(&|desk| {
            desk.tend_ladder()?;
            desk.db.drop_expired_tallies(now)?;
            desk.db.drop_held_before(now - HELD_FOR)
        })
    }
}

impl Desk<'_> {
    fn lapse(&mut self, game: i64, days: i64) -> Result<()> {
        let mut record = self.db.game(game)?;
        // Somebody who never moved may never have asked for the game.
        if record
            .to_move()
            .and_then(|seat| record.game.last_choice_of(seat))
            .is_some()
        {
            return self.void(&mut record, Notice::Lapsed { days });
        }
        record.status = Status::Void;
        self.close(&mut record)
    }
}
