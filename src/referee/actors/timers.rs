//! What happens when time passes.

use anyhow::Result;

use super::single::execute_and_queue;
use crate::clock::{DAY, Timestamp};
use crate::referee::actor::Actor;
use crate::referee::command::{Command, Timer};
use crate::referee::settings::Referee;
use crate::referee::tx::Tx;
use crate::store::{self, Db, Held, Store};

impl Referee {
    /// A sign of life, which promises the next within `promise` seconds. `working` says that both
    /// fetching and sending work.
    pub fn heartbeat(
        &self,
        store: &mut Store,
        now: Timestamp,
        working: bool,
        promise: i64,
    ) -> Result<()> {
        store.write(|db| self.fire(db, Timer::Heartbeat { working, promise }, now))
    }

    /// Only to be called while fetching and sending work, once every mail that had arrived by `now`
    /// is applied.
    pub fn fire_timers(&self, store: &mut Store, now: Timestamp) -> Result<()> {
        for timer in self.timers_due(store.read(), now)? {
            survive(store.write(|db| self.fire(db, timer, now)))?;
        }
        survive(store.write(|db| {
            db.drop_expired_tallies(now)?;
            db.drop_held_before(now - Held::SECONDS)?;
            self.fire(db, Timer::Ladder, now)
        }))
    }

    pub fn alert_operator(&self, db: Db, now: Timestamp) -> Result<()> {
        self.fire(db, Timer::Alerts, now)
    }

    fn timers_due(&self, db: Db, now: Timestamp) -> Result<Vec<Timer>> {
        let idle_since = now - i64::from(self.limits.bot_game_idle_days) * DAY;
        let idle = db
            .bot_games_idle_since(idle_since)?
            .into_iter()
            .map(Timer::IdleBotGame);
        let games = db.games_with_timer_due(now)?.into_iter().map(Timer::Game);
        let seeks = db
            .seeks()?
            .into_iter()
            .filter(|seek| seek.expires_at <= now)
            .map(Timer::Seek);
        Ok(idle.chain(games).chain(seeks).collect())
    }

    fn fire(&self, db: Db, timer: Timer, now: Timestamp) -> Result<()> {
        execute_and_queue(
            Tx::new(db, self, now),
            Actor::Timer,
            Command::Timer(timer),
            None,
        )?;
        Ok(())
    }
}

/// One damaged game must not stop everyone else's clocks, so only the machine's faults are passed
/// on.
fn survive(fired: Result<()>) -> Result<()> {
    match fired {
        Err(error) if store::cure_for(&error).is_none() => {
            tracing::error!("a timer failed: {error:#}");
            Ok(())
        }
        fired => fired,
    }
}
