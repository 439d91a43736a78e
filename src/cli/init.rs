//! `hexpost init`.

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::config::EXAMPLE;
use crate::mail::Address;

pub(super) fn init(folder: &Path, address: &str) -> Result<()> {
    let address = address.parse().map_err(|error| anyhow!("{address:?} is {error}; correct --address"))?;
    let path = folder.join("config.toml");
    write_config(&path, &address)?;
    println!("Wrote {0}. Fill in [inbox] and [outbox], then: hexpost --config {0} run", path.display());
    Ok(())
}

/// The file is private from the start, because a password will be typed into it.
pub(super) fn write_config(path: &Path, address: &Address) -> Result<()> {
    let text = EXAMPLE.replace("\"hex@example.org\"", &format!("\"{address}\""));
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        OpenOptions::new().write(true).create_new(true).mode(0o600).open(path)?.write_all(text.as_bytes())
    };
    write().map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists if path.exists() => {
            anyhow!("{} already exists; edit it, or name another folder", path.display())
        }
        _ => anyhow!("cannot write {}: {error}; name a folder where this user may write", path.display()),
    })
}
