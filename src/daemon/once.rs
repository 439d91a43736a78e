//! `hexpost run --once`, which does all the work that is waiting and then exits.

use std::sync::mpsc::{self, Receiver};
use std::time::SystemTime;

use anyhow::Result;

use super::jobs::{JobResult, Scheduler};
use super::upkeep::{Outages, upkeep};
use super::{Error, Server, backoff, on_concern, one_line};
use crate::clock::{self, HOUR, Timestamp};
use crate::referee::{self, BotMove};

type Now<'a> = &'a dyn Fn() -> Timestamp;

impl Server {
    /// Does what `hexpost run --once` does, with `now` as the time throughout.
    pub fn run_once_at(&mut self, now: SystemTime) -> Result<(), Error> {
        self.run_once(&|| clock::timestamp(now)).map_err(Error)
    }

    /// Handles the mail, and then the coach's jobs. It looks at the mail again after each job, so
    /// that no move waits behind a queue of analyses.
    pub(crate) fn run_once(&mut self, now: Now) -> Result<()> {
        let (send_move, moves) = mpsc::channel();
        let (send_report, reports) = mpsc::channel();
        let mut scheduler = Scheduler::new(&self.config, move |done| match done {
            JobResult::Move(bot_move) => drop(send_move.send(bot_move)),
            JobResult::Coaching(coaching) => drop(send_report.send(coaching)),
        });
        let mut outcome = self.deal_with_mail(&mut scheduler, &moves, now);
        while scheduler.assign_coaching(&self.store)? {
            let coaching = reports.recv()?;
            scheduler.release_coaching(&coaching);
            let settings = &self.config.settings;
            referee::deliver_report(
                settings,
                &mut self.store,
                &coaching.job,
                coaching.report.as_ref(),
                now(),
            )?;
            if outcome.is_ok() {
                outcome = self.deal_with_mail(&mut scheduler, &moves, now);
            }
        }
        let paged = on_concern::run_concern_program(&self.config, &mut self.store, now());
        outcome.and(paged)
    }

    /// Fetches mail, applies it, fires the timers, makes the bot's moves and sends. If the mailbox
    /// or the mail server cannot be reached, the timers are skipped, the rest is done, and the
    /// error is returned at the end.
    fn deal_with_mail(
        &mut self,
        scheduler: &mut Scheduler,
        moves: &Receiver<BotMove>,
        now: Now,
    ) -> Result<()> {
        let Server {
            config,
            store,
            fetcher,
            mailer,
            ..
        } = self;
        let settings = &config.settings;
        let cron_gap = i64::from(settings.games.cron_gap_hours) * HOUR;
        let imap = config.inbox.remote().map(|remote| remote.name());
        let smtp = config.outbox.remote().map(|remote| remote.name());
        let mut send = |store: &mut _| {
            while referee::write_letters(settings, store, now())? {}
            backoff::attempt(store, smtp.as_deref(), now(), |store| {
                mailer.send_due(store, now, &|| false)
            })
        };

        let started = now();
        let fetched = backoff::attempt(store, imap.as_deref(), started, |_| fetcher.connect())
            .and_then(|()| fetcher.fetch(store, now, &|| {}));
        referee::heartbeat(settings, store, started, fetched.is_ok(), cron_gap)?;
        while referee::apply_next(settings, store, now())? {
            scheduler.assign_moves(store)?;
        }
        let mut sent = send(store);
        if fetched.is_ok() && sent.is_ok() {
            referee::fire_timers(settings, store, started)?;
            sent = send(store);
        }

        while scheduler.assign_moves(store)? {
            let mut ready = vec![moves.recv()?];
            ready.extend(moves.try_iter());
            referee::apply_bot_moves(settings, store, &ready, now())?;
            scheduler.release_moves(&ready);
            // The next moves are started first, so that the bot thinks while these are sent.
            scheduler.assign_moves(store)?;
            sent = sent.and_then(|()| send(store));
        }

        let outages = Outages {
            fetching: fetched.as_ref().err().map(one_line),
            sending: sent.as_ref().err().map(one_line),
        };
        while upkeep(config, store, &outages, now())? {}
        // The upkeep may have written to the operator.
        sent = sent.and_then(|()| send(store));
        mailer.close();
        if sent.is_err() {
            referee::heartbeat(settings, store, now(), false, cron_gap)?;
        }
        store.finish_erasures(now())?;
        fetched?;
        fetcher.erase_marked(store)?;
        sent
    }
}
