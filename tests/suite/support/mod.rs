//! What the tests share: a club in a temporary folder, its mail, and servers on loopback.
//!
//! A helper that only answers a question is `#[must_use]`, so that calling it cannot pass for an
//! assertion.

pub mod browser;
mod club;
mod draft;
mod large_club;
pub mod leaks;
mod links;
pub mod machine;
mod mail;
mod organiser;
pub mod picture;
pub mod pseudo;
pub mod quoting;
pub mod scripted;
mod scripted_imap;
pub mod servers;
pub mod site;
pub mod terminal;
pub mod token_server;

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

pub use club::{Club, Daemon, MAILDIRS, failure};
pub use draft::{Draft, fresh, vouched};
pub use mail::{Mail, Mails};

pub const ADDRESS: &str = "hex@club.test";
pub const AUTHSERV: &str = "mx.club.test";
pub const OPERATOR: &str = "operator = 'me@example.org'\n";
pub const NO_VACATION: &str = "[games]\nvacation_days_per_year = 0\n";
pub const HOUR: Duration = Duration::from_secs(3_600);
pub const DAY: Duration = Duration::from_secs(86_400);

/// A port of loopback on which nothing listens. None is given out twice, since a test's server may
/// not have opened its port yet.
pub fn free_port() -> u16 {
    static GIVEN: Mutex<BTreeSet<u16>> = Mutex::new(BTreeSet::new());
    loop {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        if GIVEN.lock().unwrap().insert(port) {
            return port;
        }
    }
}

/// Waits for something that another process does. The limit only keeps a broken test from hanging.
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(
            started.elapsed() < Duration::from_secs(120),
            "never happened: {what}"
        );
        std::thread::sleep(Duration::from_millis(5));
    }
}
