//! `hexpost init`, which writes a first config and prints the next steps.

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write, stdout};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::config::{PASSWORD_FILE, Provider, first_config};

/// What an organiser must know before members' names go into an open club.
pub const OPEN_TO_ANYONE: &str = "The club is open to anyone who writes to it, and whoever joins \
    sees the members' names. To close it, set `membership` in [club] to \"approval\" or \"invitation\".";

pub fn init(folder: &Path, address: &str, provider: Option<Provider>) -> Result<()> {
    let address = address
        .parse()
        .map_err(|error| anyhow!("{address:?} is {error}; correct --address"))?;
    let path = folder.join("config.toml");
    let password = folder.join(PASSWORD_FILE);
    write_private(&path, &first_config(&address, provider))?;
    if provider.is_some_and(|it| !it.uses_oauth()) && !password.exists() {
        write_private(&password, "")?;
    }

    let config = path.display().to_string();
    let hexpost = format!("hexpost --config {}", shlex::try_quote(&config)?);
    let mut steps = match provider {
        Some(provider) => provider.steps(&config, &password.display().to_string()),
        None => {
            vec![format!(
                "In {config}, fill in [inbox] and [outbox]. As they are, they use local Maildirs."
            )]
        }
    };
    steps.push(
        "In the config, set `operator` to your own address, to hear when something needs you."
            .to_owned(),
    );
    steps.push(OPEN_TO_ANYONE.to_owned());
    let mut steps: Vec<String> = steps
        .iter()
        .map(|step| textwrap::fill(step, 100).replace('\n', "\n   "))
        .collect();
    if provider.is_some_and(|it| it.uses_oauth()) {
        steps.push(format!("{hexpost} oauth login"));
    }
    steps.push(format!("{hexpost} check --round-trip"));
    steps.push(format!("{hexpost} run"));
    steps.push(format!("From another address, mail `play` to {address}."));
    writeln!(stdout(), "Wrote {config}. Next:\n")?;
    for (number, step) in (1..).zip(steps) {
        writeln!(stdout(), "{number}. {step}")?;
    }
    if let Some(provider) = provider {
        writeln!(stdout(), "\nMind that:\n")?;
        for caveat in provider.caveats() {
            writeln!(
                stdout(),
                "- {}",
                textwrap::fill(caveat, 98).replace('\n', "\n  ")
            )?;
        }
    }
    Ok(())
}

/// Writes a new file. It is private from the start, because a password will be typed into it.
pub fn write_private(path: &Path, text: &str) -> Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        OpenOptions::new()
            .write(true)
            .create_new(true)
            .mode(0o600)
            .open(path)?
            .write_all(text.as_bytes())
    };
    write().map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists if path.exists() => {
            anyhow!(
                "{} already exists; edit it, or name another folder",
                path.display()
            )
        }
        _ => anyhow!(
            "cannot write {}: {error}; name a folder where this user may write",
            path.display()
        ),
    })
}
