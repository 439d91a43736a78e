//! The daemon: a thread that fetches, one that sends, and the referee between them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::coaches::{Coaches, Finished};
use super::retry::{Retry, needs_operator};
use super::{Fetcher, Links, Sender, Server, Thinkers, one_line, upkeep};
use crate::clock::{self, Timestamp};
use crate::config::Config;
use crate::referee::BotMove;
use crate::store::Store;
use crate::web;

/// How soon the referee notices a signal, or a mail from `hexpost deliver`.
const TICK: Duration = Duration::from_millis(500);
/// How often the sender looks for mail whose retry has come due.
const RETRY_TICK: Duration = Duration::from_secs(5);
/// How long a mail that is being sent may delay a stop.
const LAST_MAIL: Duration = Duration::from_secs(5);
/// How often the heartbeat is recorded and the timers are looked at.
const TIMER_SECONDS: i64 = 20;
/// A daemon that has been silent for longer was down, and the players get the time back.
const LONGEST_SILENCE: i64 = 5 * 60;

enum Event {
    Accepted,
    /// Everything that was in the mailbox at this time has been accepted.
    Fetched(Timestamp),
    FetchFailed(String),
    /// Why the last round of sending did not go through, if it did not.
    Sending(Option<String>),
    Thought(BotMove),
    Coached(Box<Finished>),
    /// A setting has never worked.
    Fatal(anyhow::Error),
}

impl Server {
    /// Runs until SIGINT or SIGTERM. A second signal ends the process at once, which is safe too.
    pub(crate) fn serve(self) -> Result<()> {
        let stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_shutdown(signal, 1, Arc::clone(&stop))?;
            signal_hook::flag::register(signal, Arc::clone(&stop))?;
        }
        let Server {
            config,
            store,
            fetcher,
            sender,
            _lock,
        } = self;
        let serving = config
            .web
            .map(|address| web::start(address, &config))
            .transpose()?;
        let (events, inbox) = mpsc::channel();
        let (wake_sender, sender_wakes) = mpsc::sync_channel(1);
        let fetching = {
            let (store, events) = (Store::open(&config.database)?, events.clone());
            std::thread::spawn(move || keep_fetching(fetcher, store, &events))
        };
        let sending = {
            let (store, events, stop) = (
                Store::open(&config.database)?,
                events.clone(),
                Arc::clone(&stop),
            );
            std::thread::spawn(move || keep_sending(sender, store, &sender_wakes, &events, &stop))
        };
        let coaches = {
            let events = events.clone();
            Coaches::new(config.referee.coach, move |done| {
                drop(events.send(Event::Coached(Box::new(done))))
            })
        };
        let thinkers = Thinkers::new(config.bot.clone(), move |thought| {
            drop(events.send(Event::Thought(thought)))
        });
        let mut desk = Refereeing {
            config: &config,
            store,
            thinkers,
            coaches,
            wake_sender,
            fetched_at: None,
            links: Links::default(),
            links_at_beat: Links::default(),
            beat_at: 0,
            timers_at: 0,
        };

        let (mut retry, mut pause, mut announced) =
            (Retry::new("the database"), Duration::ZERO, false);
        while !stop.load(Ordering::Relaxed) {
            let (mut thoughts, mut reports) = (Vec::new(), Vec::new());
            for event in inbox
                .recv_timeout(pause)
                .into_iter()
                .chain(inbox.try_iter())
            {
                match event {
                    Event::Accepted => {}
                    Event::Fetched(at) => (desk.fetched_at, desk.links.fetching) = (Some(at), None),
                    Event::FetchFailed(why) => desk.links.fetching = Some(why),
                    Event::Sending(failure) => desk.links.sending = failure,
                    Event::Thought(thought) => thoughts.push(thought),
                    Event::Coached(done) => reports.push(*done),
                    Event::Fatal(error) => return Err(error),
                }
            }
            if desk.fetched_at.is_some() && !std::mem::replace(&mut announced, true) {
                tracing::info!("serving {}", config.referee.sender.address);
                config.warn_of_exposed_secrets();
            }
            pause = match desk.step(&thoughts, &reports) {
                Ok(more) => {
                    retry.succeeded();
                    if more { Duration::ZERO } else { TICK }
                }
                Err(error) => retry.failed(&error).min(RETRY_TICK),
            };
            if [&fetching, &sending]
                .into_iter()
                .chain(&serving)
                .any(JoinHandle::is_finished)
                && !stop.load(Ordering::Relaxed)
            {
                let fatal = inbox.try_iter().find_map(|event| {
                    if let Event::Fatal(error) = event {
                        Some(error)
                    } else {
                        None
                    }
                });
                return Err(fatal.unwrap_or_else(|| {
                    anyhow!("a thread has crashed; nothing is lost, so start hexpost again")
                }));
            }
        }

        drop(desk);
        let deadline = Instant::now() + LAST_MAIL;
        while !sending.is_finished() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(10));
        }
        tracing::info!("stopped");
        Ok(())
    }
}

struct Refereeing<'a> {
    config: &'a Config,
    store: Store,
    thinkers: Thinkers,
    coaches: Coaches,
    wake_sender: SyncSender<()>,
    fetched_at: Option<Timestamp>,
    links: Links,
    links_at_beat: Links,
    beat_at: Timestamp,
    timers_at: Timestamp,
}

impl Refereeing<'_> {
    /// Takes the bot's moves, the coach's reports and some mail, and says whether more mail may be waiting.
    fn step(&mut self, thoughts: &[BotMove], reports: &[Finished]) -> Result<bool> {
        let referee = &self.config.referee;
        // If a move cannot be stored, its game is thought about again.
        self.thinkers.release(thoughts);
        reports.iter().for_each(|done| self.coaches.release(done));
        if !thoughts.is_empty() {
            referee.apply_bot_moves(&mut self.store, thoughts, clock::now())?;
        }
        for done in reports {
            referee.deliver_report(
                &mut self.store,
                &done.job,
                done.report.as_ref(),
                clock::now(),
            )?;
        }
        let (now, working) = (clock::now(), self.links.work());
        // Before any mail, so that a move after an outage is not charged for it.
        if (now - self.beat_at).abs() >= TIMER_SECONDS || self.links != self.links_at_beat {
            referee.heartbeat(&mut self.store, now, working, LONGEST_SILENCE)?;
            upkeep(self.config, &mut self.store, &self.links, now)?;
            (self.beat_at, self.links_at_beat) = (now, self.links.clone());
        }
        let applied = referee.apply_next(&mut self.store, clock::now())?;
        let timers_due = self
            .fetched_at
            .filter(|at| working && !applied && (at - self.timers_at).abs() >= TIMER_SECONDS);
        if let Some(at) = timers_due {
            referee.fire_timers(&mut self.store, at)?;
            self.timers_at = at;
        }
        if applied || timers_due.is_some() || !thoughts.is_empty() || !reports.is_empty() {
            // A full channel means that it has been woken already.
            let _ = self.wake_sender.try_send(());
        }
        self.thinkers.assign(&self.store)?;
        self.coaches.assign(&self.store)?;
        Ok(applied)
    }
}

fn keep_fetching(mut fetcher: Fetcher, mut store: Store, events: &mpsc::Sender<Event>) {
    let (mut retry, mut has_worked) = (Retry::new("fetching"), false);
    loop {
        let started = clock::now();
        let round = fetcher
            .fetch(&mut store, &clock::now, &|| {
                drop(events.send(Event::Accepted))
            })
            .and_then(|()| {
                has_worked = true;
                retry.succeeded();
                drop(events.send(Event::Fetched(started)));
                fetcher.erase_marked(&mut store)?;
                fetcher.wait()
            });
        match round {
            Ok(()) => {}
            Err(error) if !has_worked && needs_operator(&error) => {
                return drop(events.send(Event::Fatal(error)));
            }
            Err(error) => {
                drop(events.send(Event::FetchFailed(one_line(&error))));
                std::thread::sleep(retry.failed(&error));
            }
        }
    }
}

fn keep_sending(
    mut sender: Sender,
    mut store: Store,
    wakes: &Receiver<()>,
    events: &mpsc::Sender<Event>,
    stop: &AtomicBool,
) {
    let mut retry = Retry::new("sending");
    match sender.probe().map_err(anyhow::Error::from) {
        Err(error) if needs_operator(&error) => return drop(events.send(Event::Fatal(error))),
        Err(error) => tracing::warn!("{error} (will try again when there is mail to send)"),
        Ok(()) => {}
    }
    let mut paused_until = Instant::now();
    loop {
        if Instant::now() >= paused_until {
            let round = sender.send_due(&mut store, &clock::now, &|| stop.load(Ordering::Relaxed));
            drop(events.send(Event::Sending(round.as_ref().err().map(one_line))));
            match round {
                Ok(()) => retry.succeeded(),
                Err(error) => paused_until = Instant::now() + retry.failed(&error),
            }
            sender.close();
        }
        let wait = paused_until
            .checked_duration_since(Instant::now())
            .unwrap_or(RETRY_TICK);
        if wakes.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    }
}
