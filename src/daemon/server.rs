//! Opening a server.

use std::path::Path;

use anyhow::Result;

use super::error::Error;
use super::lock::Lock;
use super::post::{Fetcher, Sender};
use crate::config::Config;
use crate::store::Store;

/// A hexpost server, for a program that decides for itself when it runs.
///
/// It holds the lock that keeps a second server off its database until it is dropped.
pub struct Server {
    pub(super) config: Config,
    pub(super) store: Store,
    pub(super) fetcher: Fetcher,
    pub(super) sender: Sender,
    pub(super) _lock: Lock,
}

impl Server {
    /// Reads a config file and opens its database.
    pub fn open(config: &Path) -> Result<Server, Error> {
        Config::load(config).and_then(Server::new).map_err(Error)
    }

    pub(crate) fn new(mut config: Config) -> Result<Server> {
        config.read_signing_key()?;
        let fetcher = Fetcher::new(&config)?;
        let sender = Sender::new(&config)?;
        let store = Store::open(&config.database)?;
        let _lock = Lock::take(&config.database)?;
        Ok(Server {
            config,
            store,
            fetcher,
            sender,
            _lock,
        })
    }
}
