//! What happens when time passes.

use anyhow::Result;

use super::single::execute_and_queue;
use crate::clock::{DAY, Timestamp};
use crate::referee::actor::Actor;
use crate::referee::command::{Command, Timer};
use crate::referee::membership::REQUEST_SECONDS;
use crate::referee::settings::Referee;
use crate::referee::tx::Tx;
use crate::store::{self, Awaited, Db, Held, Store};

/// The longest that the timers wait for a mail that the mailbox has not given up yet.
const WAIT_FOR_FETCH: i64 = 2 * DAY;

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
        // It may be a move.
        if store
            .read()
            .is_awaiting(now - WAIT_FOR_FETCH, Awaited::QUICK_ATTEMPTS)?
        {
            return Ok(());
        }
        // No clock may run out while its board is still waiting to be written.
        if store.read().has_unwritten()? {
            return Ok(());
        }
        // First, since it stops clocks and ends games.
        survive(store.write(|db| self.fire(db, Timer::Unreachable, now)))?;
        for timer in self.timers_due(store.read(), now)? {
            survive(store.write(|db| self.fire(db, timer, now)))?;
        }
        survive(store.write(|db| {
            db.drop_expired_tallies(now)?;
            db.drop_held_before(db.served_ago(Held::SECONDS, now)?)?;
            db.drop_applications_before(db.served_ago(REQUEST_SECONDS, now)?)?;
            self.fire(db, Timer::Ladder, now)?;
            self.fire(db, Timer::Bulletin, now)
        }))
    }

    pub fn alert_operator(&self, db: Db, now: Timestamp) -> Result<()> {
        self.fire(db, Timer::Alerts, now)
    }

    fn timers_due(&self, db: Db, now: Timestamp) -> Result<Vec<Timer>> {
        let idle_since = db.served_ago(i64::from(self.limits.bot_game_idle_days) * DAY, now)?;
        let idle = db
            .bot_games_idle_since(idle_since)?
            .into_iter()
            .map(Timer::IdleBotGame);
        // Before the games, since a digest starts clocks and stands in for reminders.
        let digests = db
            .players_with_digest_due(now)?
            .into_iter()
            .map(Timer::Digest);
        let games = db.games_with_timer_due(now)?.into_iter().map(Timer::Game);
        let seeks = db
            .seeks()?
            .into_iter()
            .filter(|seek| seek.expires_at <= now)
            .map(Timer::Seek);
        let events = db.events_due(now)?.into_iter().map(Timer::Event);
        Ok(idle
            .chain(digests)
            .chain(games)
            .chain(seeks)
            .chain(events)
            .collect())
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
