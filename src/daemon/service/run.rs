//! Starting the daemon's threads, and stopping them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::event::Event;
use super::refereeing::Refereeing;
use super::threads::{keep_fetching, keep_sending};
use crate::daemon::jobs::Scheduler;
use crate::daemon::pager::keep_paging;
use crate::daemon::retry::Retry;
use crate::daemon::server::Server;
use crate::store::Store;
use crate::web;

/// How soon the referee notices a signal, or a mail from `hexpost deliver`.
const TICK: Duration = Duration::from_millis(500);
/// The longest wait after a failure of the database.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// How long a mail that is being sent may delay a stop.
const LAST_MAIL: Duration = Duration::from_secs(5);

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
        let (tell, events) = mpsc::channel();
        let (wake_sender, wakes) = mpsc::sync_channel(1);
        let fetching = {
            let store = Store::open(&config.database)?;
            let tell = tell.clone();
            thread::spawn(move || keep_fetching(fetcher, store, &tell))
        };
        let sending = {
            let store = Store::open(&config.database)?;
            let tell = tell.clone();
            let stop = Arc::clone(&stop);
            thread::spawn(move || keep_sending(sender, store, &wakes, &tell, &stop))
        };
        if !config.on_concern.is_empty() {
            let store = Store::open(&config.database)?;
            let config = config.clone();
            thread::spawn(move || keep_paging(&config, store));
        }
        let scheduler = Scheduler::new(&config, move |done| drop(tell.send(Event::Done(done))));

        let threads: Vec<_> = [&fetching, &sending].into_iter().chain(&serving).collect();
        let refereeing = Refereeing::new(&config, store, scheduler, wake_sender);
        keep_refereeing(refereeing, &events, &threads, &stop)?;

        let deadline = Instant::now() + LAST_MAIL;
        while !sending.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(10));
        }
        tracing::info!("stopped");
        Ok(())
    }
}

/// Returning drops `refereeing`, which ends the sender's thread and any child engines.
fn keep_refereeing(
    mut refereeing: Refereeing,
    events: &mpsc::Receiver<Event>,
    threads: &[&JoinHandle<()>],
    stop: &AtomicBool,
) -> Result<()> {
    let mut retry = Retry::new("the database");
    let mut pause = Duration::ZERO;
    while !stop.load(Ordering::Relaxed) {
        // Looked at before the events, among which a thread that has ended may have left its
        // reason.
        let has_lost_thread = threads.iter().any(|thread| thread.is_finished());
        for event in events
            .recv_timeout(pause)
            .into_iter()
            .chain(events.try_iter())
        {
            refereeing.note(event)?;
        }
        if has_lost_thread {
            bail!("a thread has crashed; nothing is lost, so start hexpost again");
        }
        refereeing.check_database()?;
        pause = match refereeing.step() {
            Ok(has_more) => {
                retry.succeeded();
                if has_more { Duration::ZERO } else { TICK }
            }
            Err(error) => retry.failed(&error).min(LONGEST_PAUSE),
        };
    }
    Ok(())
}
