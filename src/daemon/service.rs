//! `hexpost run`: one thread fetches mail, one sends it, and the main thread runs the referee.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::backoff::Retry;
use super::fetch::Fetcher;
use super::jobs::{Coaching, JobResult, Scheduler};
use super::on_concern::keep_paging;
use super::send::Mailer;
use super::upkeep::{Outages, upkeep};
use super::{Server, one_line};
use crate::clock::{self, Timestamp};
use crate::config::Config;
use crate::referee::{self, BotMove};
use crate::store::Store;
use crate::transport::Stop;
use crate::web;

/// How often the referee looks for a signal, or for a mail from `hexpost deliver`.
const TICK: Duration = Duration::from_millis(500);
/// The longest wait after a failure of the database.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// How long a mail that is being sent or fetched may delay a stop.
const STOP_DELAY: Duration = Duration::from_secs(5);
/// How often the heartbeat is recorded and the timers are looked at.
const HEARTBEAT_SECONDS: i64 = 20;
/// A daemon that has been silent for longer was down, and the players get the time back.
const LONGEST_SILENCE: i64 = 5 * 60;
/// How often the sending thread looks for mail that is due to be tried again.
const RETRY_TICK: Duration = Duration::from_secs(5);
/// A connection that has lasted this long was a good one, however it ends.
const GOOD_CONNECTION: Duration = Duration::from_secs(30);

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
            mailer,
            _lock,
        } = self;
        let serving = config
            .web
            .map(|address| web::start(address, &config))
            .transpose()?;
        let (tell, notifications) = mpsc::channel();
        let (wake_mailer, wakes) = mpsc::sync_channel(1);
        let stop_fetching = Arc::new(Stop::default());
        let fetching = {
            let store = Store::open(&config.database)?;
            let tell = tell.clone();
            let stop = Arc::clone(&stop_fetching);
            thread::spawn(move || keep_fetching(fetcher, store, &tell, &stop))
        };
        let sending = {
            let store = Store::open(&config.database)?;
            let tell = tell.clone();
            let stop = Arc::clone(&stop);
            thread::spawn(move || keep_sending(mailer, store, &wakes, &tell, &stop))
        };
        if !config.on_concern.is_empty() {
            let store = Store::open(&config.database)?;
            let config = config.clone();
            thread::spawn(move || keep_paging(&config, store));
        }
        let scheduler = Scheduler::new(&config, move |done| {
            drop(tell.send(Notification::Done(done)))
        });

        let threads: Vec<_> = [&fetching, &sending].into_iter().chain(&serving).collect();
        let referee_loop = RefereeLoop::new(&config, store, scheduler, wake_mailer);
        let outcome = keep_refereeing(referee_loop, &notifications, &threads, &stop);

        // The two threads get time to log out of the mail servers.
        stop_fetching.set();
        let deadline = Instant::now() + STOP_DELAY;
        while !(fetching.is_finished() && sending.is_finished()) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(10));
        }
        outcome.inspect(|()| tracing::info!("stopped"))
    }
}

/// Runs the referee until `stop` is set. Returning drops `referee_loop`, which ends the sending
/// thread and any child engines.
fn keep_refereeing(
    mut referee_loop: RefereeLoop,
    notifications: &Receiver<Notification>,
    threads: &[&JoinHandle<()>],
    stop: &AtomicBool,
) -> Result<()> {
    let mut retry = Retry::new("the database");
    let mut pause = Duration::ZERO;
    while !stop.load(Ordering::Relaxed) {
        // This is checked before the notifications are read, because a thread that has ended may
        // have sent its reason.
        let has_lost_thread = threads.iter().any(|thread| thread.is_finished());
        for notification in notifications
            .recv_timeout(pause)
            .into_iter()
            .chain(notifications.try_iter())
        {
            referee_loop.handle(notification)?;
        }
        if has_lost_thread {
            bail!("a thread has crashed; nothing is lost, so start hexpost again");
        }
        referee_loop.check_database()?;
        pause = match referee_loop.step() {
            Ok(has_more) => {
                retry.succeeded();
                if has_more { Duration::ZERO } else { TICK }
            }
            Err(error) => retry.failed(&error).min(LONGEST_PAUSE),
        };
    }
    Ok(())
}

/// What the other threads tell the referee's thread.
enum Notification {
    /// New mail has been stored.
    Accepted,
    /// Everything that was in the mailbox at this time has been accepted.
    Fetched(Timestamp),
    FetchFailed(String),
    /// A round of sending has ended, with this error if it failed.
    Sending(Option<String>),
    Done(JobResult),
    /// The daemon must stop, because a setting is wrong and has not worked since it started.
    Fatal(anyhow::Error),
}

/// The state of the referee's thread, which is the only thread that changes games.
struct RefereeLoop<'a> {
    config: &'a Config,
    store: Store,
    scheduler: Scheduler,
    wake_mailer: SyncSender<()>,
    moves: Vec<BotMove>,
    reports: Vec<Coaching>,
    fetched_at: Option<Timestamp>,
    outages: Outages,
    outages_at_heartbeat: Outages,
    heartbeat_at: Timestamp,
    timers_at: Timestamp,
}

impl<'a> RefereeLoop<'a> {
    fn new(
        config: &'a Config,
        store: Store,
        scheduler: Scheduler,
        wake_mailer: SyncSender<()>,
    ) -> RefereeLoop<'a> {
        RefereeLoop {
            config,
            store,
            scheduler,
            wake_mailer,
            moves: Vec::new(),
            reports: Vec::new(),
            fetched_at: None,
            outages: Outages::default(),
            outages_at_heartbeat: Outages::default(),
            heartbeat_at: 0,
            timers_at: 0,
        }
    }

    /// Takes note of what another thread reports. An `Err` ends the daemon.
    fn handle(&mut self, notification: Notification) -> Result<()> {
        match notification {
            Notification::Accepted => {}
            Notification::Fetched(at) => {
                if self.fetched_at.replace(at).is_none() {
                    tracing::info!("serving {}", self.config.settings.sender.address);
                    self.config.warn_of_exposed_secrets();
                }
                self.outages.fetching = None;
            }
            Notification::FetchFailed(why) => self.outages.fetching = Some(why),
            Notification::Sending(failure) => self.outages.sending = failure,
            Notification::Done(JobResult::Move(bot_move)) => self.moves.push(bot_move),
            Notification::Done(JobResult::Coaching(coaching)) => self.reports.push(*coaching),
            Notification::Fatal(error) => return Err(error),
        }
        Ok(())
    }

    /// Fails if the database file has been deleted. That ends the daemon, because whatever it wrote
    /// to the deleted file would be lost.
    fn check_database(&self) -> Result<()> {
        Store::check_present(&self.config.database)
    }

    /// Stores the engine's results and applies some mail. Returns whether more work may be waiting.
    fn step(&mut self) -> Result<bool> {
        let had_results = self.store_results()?;
        // The heartbeat comes before any mail, so that an outage is taken off the clocks before a
        // move is timed.
        self.record_heartbeat()?;
        let had_mail = referee::apply_next(&self.config.settings, &mut self.store, clock::now())?;
        let had_letters =
            referee::write_letters(&self.config.settings, &mut self.store, clock::now())?;
        let had_work = had_mail || had_letters;
        let fired_timers = !had_work && self.fire_timers()?;
        if had_results || had_work || fired_timers {
            // A full channel means that the sending thread has been woken already.
            let _ = self.wake_mailer.try_send(());
        }
        self.scheduler.stop_idle_engines();
        self.scheduler.assign_moves(&self.store)?;
        self.scheduler.assign_coaching(&self.store)?;
        Ok(had_work)
    }

    /// Stores the moves and reports that the engine has finished. Returns whether there were any.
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

    fn record_heartbeat(&mut self) -> Result<()> {
        let now = clock::now();
        let is_due = (now - self.heartbeat_at).abs() >= HEARTBEAT_SECONDS;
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

    /// Fires the timers that were due at the last fetch, so that a move that is still in the
    /// mailbox is never too late. Returns whether the timers were looked at.
    fn fire_timers(&mut self) -> Result<bool> {
        // A fetch time in the future is from before the system clock was set back.
        match self.fetched_at.filter(|&at| at <= clock::now()) {
            Some(at)
                if self.outages.is_empty() && (at - self.timers_at).abs() >= HEARTBEAT_SECONDS =>
            {
                referee::fire_timers(&self.config.settings, &mut self.store, at)?;
                self.timers_at = at;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}

fn keep_fetching(
    mut fetcher: Fetcher,
    mut store: Store,
    notifications: &mpsc::Sender<Notification>,
    stop: &Stop,
) {
    // The channel is only closed while the process is ending.
    let tell = |notification| drop(notifications.send(notification));
    let mut retry = Retry::new("fetching");
    let mut has_worked = false;
    while !stop.is_set() {
        let mut fetched_at = None;
        let mut round = || -> Result<()> {
            let started = clock::now();
            fetcher.fetch(&mut store, &clock::now, &|| tell(Notification::Accepted))?;
            has_worked = true;
            fetched_at = Some(Instant::now());
            tell(Notification::Fetched(started));
            fetcher.erase_marked(&mut store)?;
            fetcher.wait(stop)
        };
        let outcome = round();
        // A successful fetch alone does not end the backoff. Otherwise a server that lets us in and
        // then hangs up would be logged in to twice a second.
        if outcome.is_ok() || fetched_at.is_some_and(|at| at.elapsed() > GOOD_CONNECTION) {
            retry.succeeded();
        }
        match outcome {
            Ok(()) => {}
            Err(error) if !has_worked && retry.is_hopeless(&error) => {
                return tell(Notification::Fatal(error));
            }
            Err(error) => {
                tell(Notification::FetchFailed(one_line(&error)));
                stop.sleep(retry.failed(&error));
            }
        }
    }
}

/// The loop of the sending thread. It ends when the referee's thread drops its end of `wakes`.
fn keep_sending(
    mut mailer: Mailer,
    mut store: Store,
    wakes: &Receiver<()>,
    notifications: &mpsc::Sender<Notification>,
    stop: &AtomicBool,
) {
    let mut retry = Retry::new("sending");
    match mailer.try_login().map_err(anyhow::Error::from) {
        Err(error) if retry.is_hopeless(&error) => {
            return drop(notifications.send(Notification::Fatal(error)));
        }
        Err(error) => tracing::warn!("{error} (will try again when there is mail to send)"),
        Ok(()) => {}
    }
    let mut paused_until = Instant::now();
    loop {
        if Instant::now() >= paused_until {
            let round = mailer.send_due(&mut store, &clock::now, &|| stop.load(Ordering::Relaxed));
            drop(notifications.send(Notification::Sending(round.as_ref().err().map(one_line))));
            match round {
                Ok(()) => retry.succeeded(),
                Err(error) => {
                    paused_until = Instant::now() + retry.failed(&error);
                    mailer.close();
                }
            }
            mailer.close_if_idle();
        }
        let wait = paused_until
            .checked_duration_since(Instant::now())
            .unwrap_or(RETRY_TICK);
        if wakes.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected) {
            return mailer.close();
        }
    }
}
