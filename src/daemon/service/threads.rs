//! The thread that fetches and the thread that sends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::event::Event;
use crate::clock;
use crate::daemon::error::one_line;
use crate::daemon::post::{Fetcher, Sender};
use crate::daemon::retry::{Retry, needs_operator};
use crate::store::Store;

/// How often the sender looks for mail whose retry has come due.
const RETRY_TICK: Duration = Duration::from_secs(5);
/// A connection that has lasted this long was a good one, however it ends.
const GOOD_CONNECTION: Duration = Duration::from_secs(30);

pub fn keep_fetching(mut fetcher: Fetcher, mut store: Store, events: &mpsc::Sender<Event>) {
    // Nobody listens only while the process is ending.
    let tell = |event| drop(events.send(event));
    let mut retry = Retry::new("fetching");
    let mut has_worked = false;
    loop {
        let mut fetched_at = None;
        let mut round = || -> Result<()> {
            let started = clock::now();
            fetcher.fetch(&mut store, &clock::now, &|| tell(Event::Accepted))?;
            has_worked = true;
            fetched_at = Some(Instant::now());
            tell(Event::Fetched(started));
            fetcher.erase_marked(&mut store)?;
            fetcher.wait()
        };
        let outcome = round();
        // A server that lets us in and then hangs up must not be logged in to twice a second.
        if outcome.is_ok() || fetched_at.is_some_and(|at| at.elapsed() > GOOD_CONNECTION) {
            retry.succeeded();
        }
        match outcome {
            Ok(()) => {}
            Err(error) if !has_worked && needs_operator(&error) => {
                return tell(Event::Fatal(error));
            }
            Err(error) => {
                tell(Event::FetchFailed(one_line(&error)));
                std::thread::sleep(retry.failed(&error));
            }
        }
    }
}

/// Ends when nobody is left to wake it.
pub fn keep_sending(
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
                Err(error) => {
                    paused_until = Instant::now() + retry.failed(&error);
                    sender.close();
                }
            }
            sender.rest();
        }
        let wait = paused_until
            .checked_duration_since(Instant::now())
            .unwrap_or(RETRY_TICK);
        if wakes.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected) {
            return sender.close();
        }
    }
}
