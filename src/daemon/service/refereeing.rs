//! The referee's thread, which is the only one that changes games.

use std::sync::mpsc::SyncSender;

use anyhow::Result;

use super::event::Event;
use crate::clock::{self, Timestamp};
use crate::config::Config;
use crate::daemon::jobs::{Coaching, Done, Scheduler};
use crate::daemon::upkeep::{Outages, upkeep};
use crate::referee::{self, BotMove};
use crate::store::Store;

/// How often the heartbeat is recorded and the timers are looked at.
const TIMER_SECONDS: i64 = 20;
/// A daemon that has been silent for longer was down, and the players get the time back.
const LONGEST_SILENCE: i64 = 5 * 60;

pub struct Refereeing<'a> {
    config: &'a Config,
    store: Store,
    scheduler: Scheduler,
    wake_sender: SyncSender<()>,
    moves: Vec<BotMove>,
    reports: Vec<Coaching>,
    fetched_at: Option<Timestamp>,
    outages: Outages,
    outages_at_heartbeat: Outages,
    heartbeat_at: Timestamp,
    timers_at: Timestamp,
}

impl<'a> Refereeing<'a> {
    pub fn new(
        config: &'a Config,
        store: Store,
        scheduler: Scheduler,
        wake_sender: SyncSender<()>,
    ) -> Refereeing<'a> {
        Refereeing {
            config,
            store,
            scheduler,
            wake_sender,
            moves: Vec::new(),
            reports: Vec::new(),
            fetched_at: None,
            outages: Outages::default(),
            outages_at_heartbeat: Outages::default(),
            heartbeat_at: 0,
            timers_at: 0,
        }
    }

    /// An `Err` ends the daemon.
    pub fn note(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Accepted => {}
            Event::Fetched(at) => {
                if self.fetched_at.replace(at).is_none() {
                    tracing::info!("serving {}", self.config.settings.sender.address);
                    self.config.warn_of_exposed_secrets();
                }
                self.outages.fetching = None;
            }
            Event::FetchFailed(why) => self.outages.fetching = Some(why),
            Event::Sending(failure) => self.outages.sending = failure,
            Event::Done(Done::Move(bot_move)) => self.moves.push(bot_move),
            Event::Done(Done::Coaching(coaching)) => self.reports.push(*coaching),
            Event::Fatal(error) => return Err(error),
        }
        Ok(())
    }

    /// Whatever is written to a deleted file is lost, so an `Err` ends the daemon.
    pub fn check_database(&self) -> Result<()> {
        Store::check_present(&self.config.database)
    }

    /// Takes the engine's results and some mail, and says whether more work may be waiting.
    pub fn step(&mut self) -> Result<bool> {
        let had_results = self.store_results()?;
        // Before any mail, so that a move after an outage is not charged for it.
        self.beat()?;
        let had_mail = referee::apply_next(&self.config.settings, &mut self.store, clock::now())?;
        let had_letters =
            referee::write_letters(&self.config.settings, &mut self.store, clock::now())?;
        let had_work = had_mail || had_letters;
        let fired_timers = !had_work && self.fire_timers()?;
        if had_results || had_work || fired_timers {
            // A full channel means that the sender has been woken already.
            let _ = self.wake_sender.try_send(());
        }
        self.scheduler.assign_moves(&self.store)?;
        self.scheduler.assign_coaching(&self.store)?;
        Ok(had_work)
    }

    /// Says whether there were any.
    fn store_results(&mut self) -> Result<bool> {
        let settings = &self.config.settings;
        let moves = std::mem::take(&mut self.moves);
        let reports = std::mem::take(&mut self.reports);
        // All are released first, so that those which cannot be stored are worked out again.
        self.scheduler.release_moves(&moves);
        for coaching in &reports {
            self.scheduler.release_coaching(coaching);
        }
        if !moves.is_empty() {
            referee::apply_bot_moves(settings, &mut self.store, &moves, clock::now())?;
        }
        for Coaching { job, report } in &reports {
            referee::deliver_report(
                settings,
                &mut self.store,
                job,
                report.as_ref(),
                clock::now(),
            )?;
        }
        Ok(!moves.is_empty() || !reports.is_empty())
    }

    fn beat(&mut self) -> Result<()> {
        let now = clock::now();
        let is_due = (now - self.heartbeat_at).abs() >= TIMER_SECONDS;
        if is_due || self.outages != self.outages_at_heartbeat {
            let working = self.outages.is_empty();
            referee::heartbeat(
                &self.config.settings,
                &mut self.store,
                now,
                working,
                LONGEST_SILENCE,
            )?;
            upkeep(self.config, &mut self.store, &self.outages, now)?;
            self.heartbeat_at = now;
            self.outages_at_heartbeat = self.outages.clone();
        }
        Ok(())
    }

    /// Timers go by the time of the last fetch, so that a move in the mailbox is never too late.
    /// Says whether they were looked at.
    fn fire_timers(&mut self) -> Result<bool> {
        // A later time is from before the clock was set back.
        match self.fetched_at.filter(|&at| at <= clock::now()) {
            Some(at) if self.outages.is_empty() && (at - self.timers_at).abs() >= TIMER_SECONDS => {
                referee::fire_timers(&self.config.settings, &mut self.store, at)?;
                self.timers_at = at;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
