//! The server, which connects the mailbox, the referee, the engine and the outbox.
//!
//! `once` takes each of them through one round, and `service` keeps them all running.

mod backoff;
mod fetch;
mod imap;
mod jobs;
mod lock;
mod on_concern;
mod once;
mod quota;
mod restore;
mod send;
mod service;
mod upkeep;

use std::path::Path;

use anyhow::Result;

use self::fetch::Fetcher;
use self::lock::Lock;
use self::send::Mailer;
use crate::config::Config;
use crate::store::{self, Store};

pub use backoff::end_backoff;
pub use fetch::{fetch_once, log_accepted};
pub use lock::is_running;
pub use restore::restore;

/// A hexpost server, for a program that decides for itself when it runs.
///
/// It holds the lock that keeps a second server off its database until it is dropped.
pub struct Server {
    config: Config,
    store: Store,
    fetcher: Fetcher,
    mailer: Mailer,
    _lock: Lock,
}

impl Server {
    /// Reads a config file and opens its database.
    pub fn open(config: &Path) -> Result<Server, Error> {
        Config::load(config).and_then(Server::new).map_err(Error)
    }

    pub(crate) fn new(mut config: Config) -> Result<Server> {
        config.read_signing_key()?;
        for fault in &config.settings.languages.faults {
            tracing::warn!("{fault}");
        }
        let fetcher = Fetcher::new(&config)?;
        let mailer = Mailer::new(&config)?;
        let store = Store::open(&config.database)?;
        let _lock = Lock::take(&config.database)?;
        Ok(Server {
            config,
            store,
            fetcher,
            mailer,
            _lock,
        })
    }
}

/// Why a server could not do its work. It displays as one line, with the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[error("{}", one_line(.0))]
pub struct Error(anyhow::Error);

/// Formats an error and its causes as one line. For an error of the database, it adds the fix.
pub(crate) fn one_line(error: &anyhow::Error) -> String {
    let causes = error.chain().map(ToString::to_string);
    // rusqlite repeats each message as its own cause, with a code before it.
    let causes: Vec<String> = causes.filter(|it| !it.starts_with("Error code")).collect();
    let line = causes.join(": ").replace(char::is_control, " ");
    match store::machine_fault_advice(error) {
        Some(fix) => format!("{line}; {fix}"),
        None => line,
    }
}
