//! `hexpost deliver`, which takes one mail from a mail server's pipe.

use std::io::{self, Read};

use anyhow::{Result, ensure};

use crate::clock;
use crate::config::Config;
use crate::daemon::log_accepted;
use crate::store::Store;

/// Only stores the mail. A running daemon, or the next `run --once`, applies it.
pub fn deliver(config: &Config) -> Result<()> {
    let max_bytes = config.settings.limits.mail_bytes();
    let mut raw = Vec::new();
    io::stdin().take(max_bytes as u64).read_to_end(&mut raw)?;
    // The rest is read too, or the mail server would see a broken pipe.
    let size = raw.len() + io::copy(&mut io::stdin(), &mut io::sink())? as usize;
    ensure!(
        size > 0,
        "standard input is empty; pipe one whole mail to `hexpost deliver`"
    );
    let id = Store::open(&config.database)?
        .write(|db| db.accept(&raw, size, max_bytes, clock::now()))?;
    log_accepted(id, size);
    Ok(())
}
