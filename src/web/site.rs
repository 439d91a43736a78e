//! What the pages are made from.

use anyhow::Result;

use crate::config::Config;
use crate::store::Store;

pub(super) struct Site {
    pub store: Store,
    pub name: String,
    /// The club's own address, to which newcomers write.
    pub address: String,
    pub provisional_deviation: u16,
}

impl Site {
    pub fn open(config: &Config) -> Result<Site> {
        Ok(Site {
            store: Store::open_to_read(&config.database)?,
            name: config.referee.sender.name.clone(),
            address: config.referee.sender.address.to_string(),
            provisional_deviation: config.referee.ladder.provisional_deviation,
        })
    }
}
