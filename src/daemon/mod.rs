//! The loops that join the mailbox, the referee, the bot and the outbox.

mod coaches;
mod extra_level;
mod fetcher;
mod lock;
mod quota;
mod retry;
mod sender;
mod service;
mod thinkers;
mod upkeep;

use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;

use crate::clock::{self, HOUR, Timestamp};
use crate::config::Config;
use crate::store::{self, Store};

use coaches::Coaches;
use fetcher::Fetcher;
use lock::Lock;
pub(crate) use quota::sent_today;
use sender::Sender;
use thinkers::Thinkers;
use upkeep::{Links, upkeep};

/// A hexpost server, for a program that decides for itself when it runs.
///
/// It holds the lock that keeps a second server off its database until it is dropped.
pub struct Server {
    config: Config,
    store: Store,
    fetcher: Fetcher,
    sender: Sender,
    _lock: Lock,
}

/// Why a server could not do its work. It displays as one line, with the cause and the cure.
#[derive(Debug, thiserror::Error)]
#[error("{}", one_line(.0))]
pub struct Error(anyhow::Error);

impl Server {
    /// Reads a config file and opens its database.
    pub fn open(config: &Path) -> Result<Server, Error> {
        Config::load(config).and_then(Server::new).map_err(Error)
    }

    /// Does what `hexpost run --once` does, with `now` as the time throughout.
    pub fn run_once_at(&mut self, now: SystemTime) -> Result<(), Error> {
        self.run_once(&|| clock::timestamp(now)).map_err(Error)
    }

    pub(crate) fn new(mut config: Config) -> Result<Server> {
        config.read_signing_key()?;
        let (fetcher, sender) = (Fetcher::new(&config)?, Sender::new(&config)?);
        let store = Store::open(&config.database)?;
        Ok(Server {
            _lock: Lock::take(&config.database)?,
            config,
            store,
            fetcher,
            sender,
        })
    }

    /// Deals with the mail, and then with the coach's work. After each piece of that it looks at the mail again, so
    /// that no move waits behind a queue of analyses.
    pub(crate) fn run_once(&mut self, now: &dyn Fn() -> Timestamp) -> Result<()> {
        let mut outcome = self.deal_with_mail(now);
        let (reports, finished) = std::sync::mpsc::channel();
        let mut coaches = Coaches::new(self.config.referee.coach, move |done| {
            drop(reports.send(done))
        });
        while coaches.assign(&self.store)? {
            let done = finished.recv()?;
            coaches.release(&done);
            self.config.referee.deliver_report(
                &mut self.store,
                &done.job,
                done.report.as_ref(),
                now(),
            )?;
            if outcome.is_ok() {
                outcome = self.deal_with_mail(now);
            }
        }
        outcome
    }

    /// Fetches, applies, fires timers, makes the bot's moves and sends. A mailbox that cannot be reached is
    /// reported at the end, and holds up none of the rest but the timers.
    fn deal_with_mail(&mut self, now: &dyn Fn() -> Timestamp) -> Result<()> {
        let Server {
            config,
            store,
            fetcher,
            sender,
            ..
        } = self;
        let started = now();
        let fetched = fetcher.fetch(store, now, &|| {});
        let (referee, cron_gap) = (
            &config.referee,
            i64::from(config.referee.games.cron_gap_hours) * HOUR,
        );
        referee.heartbeat(store, started, fetched.is_ok(), cron_gap)?;
        let (thoughts, results) = std::sync::mpsc::channel();
        let mut thinkers = Thinkers::new(config.bot.clone(), move |thought| {
            drop(thoughts.send(thought))
        });
        while referee.apply_next(store, now())? {
            thinkers.assign(store)?;
        }

        let mut sent = sender.send_due(store, now, &|| false);
        if fetched.is_ok() && sent.is_ok() {
            referee.fire_timers(store, started)?;
            sent = sender.send_due(store, now, &|| false);
        }
        while thinkers.assign(store)? {
            let moves: Vec<_> = [results.recv()?]
                .into_iter()
                .chain(results.try_iter())
                .collect();
            referee.apply_bot_moves(store, &moves, now())?;
            thinkers.release(&moves);
            // The bot thinks on while these are sent.
            thinkers.assign(store)?;
            // A quick move goes out without waiting for a slow one.
            sent = sent.and_then(|()| sender.send_due(store, now, &|| false));
        }
        let links = Links {
            fetching: fetched.as_ref().err().map(one_line),
            sending: sent.as_ref().err().map(one_line),
        };
        while upkeep(config, store, &links, now())? {}
        // For the operator, if the upkeep has found something.
        sent = sent.and_then(|()| sender.send_due(store, now, &|| false));
        sender.close();
        if sent.is_err() {
            referee.heartbeat(store, now(), false, cron_gap)?;
        }
        store.tidy()?;
        fetched.and_then(|()| fetcher.erase_marked(store)).and(sent)
    }
}

/// An error with its causes, and the cure if it is the database's.
pub(crate) fn one_line(error: &anyhow::Error) -> String {
    // rusqlite repeats each message as its own cause, with a code before it.
    let causes: Vec<String> = error
        .chain()
        .map(ToString::to_string)
        .filter(|it| !it.starts_with("Error code"))
        .collect();
    let line = causes.join(": ").replace(char::is_control, " ");
    match store::cure_for(error) {
        Some(cure) => format!("{line}; {cure}"),
        None => line,
    }
}
