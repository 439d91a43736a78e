//! `hexpost init`, which writes a first config. On a terminal it asks what to put there. With
//! `--address` it asks nothing, and prints the next steps.

mod guided;
mod questions;

use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, IsTerminal, Write, stderr, stdin, stdout};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::Args;

use super::installed::{self, FileAccess};
use crate::config::{PASSWORD_FILE, Provider, first_config};

/// What an organiser must know before members' names go into an open club.
pub const OPEN_TO_ANYONE: &str = "The club is open to anyone who writes to it, and whoever joins \
    sees the members' names. To close it, set `membership` in [club] to \"approval\" or \"invitation\".";

#[derive(Args)]
pub struct InitArgs {
    /// The club's folder [default: /var/lib/hexpost if hexpost is installed there, or else ./club]
    dir: Option<PathBuf>,
    /// The address that people will write to; with it, nothing is asked or tried
    #[arg(long)]
    address: Option<String>,
    /// Fills in its hosts, ports and sending quota; with --address alone, mail goes through local
    /// Maildirs
    #[arg(long)]
    provider: Option<Provider>,
}

pub fn init(options: &InitArgs) -> Result<()> {
    let folder = options.dir.as_deref().or_else(|| installed::folder());
    let path = folder.unwrap_or(Path::new("club")).join("config.toml");
    match &options.address {
        Some(address) => write_and_explain(&path, address, options.provider),
        None if stdin().is_terminal() && stderr().is_terminal() => {
            guided::set_up(&path, options.provider)
        }
        None => bail!("there is no terminal to ask questions on; give --address"),
    }
}

fn write_and_explain(path: &Path, address: &str, provider: Option<Provider>) -> Result<()> {
    let address = address
        .parse()
        .map_err(|error| anyhow!("{address:?} is {error}; correct --address"))?;
    let password = path.with_file_name(PASSWORD_FILE);
    installed::act_as_owner(path, FileAccess::Owners)?;
    write_private(path, &first_config(&address, provider))?;
    if provider.is_some_and(|it| !it.uses_oauth()) && !password.exists() {
        write_private(&password, "")?;
    }

    let config = path.display().to_string();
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
    steps.extend(last_steps(path, provider)?);
    steps.push(format!("From another address, mail `play` to {address}."));
    writeln!(stdout(), "Wrote {config}. Next:\n")?;
    for (number, step) in (1..).zip(steps) {
        writeln!(stdout(), "{number}. {step}")?;
    }
    print_list("Mind that:", provider.map_or(Vec::new(), Provider::caveats))
}

/// The commands that take a finished config to a running club.
fn last_steps(config: &Path, provider: Option<Provider>) -> Result<Vec<String>> {
    let hexpost = command_for(config)?;
    let mut steps = Vec::new();
    if provider.is_some_and(Provider::uses_oauth) {
        steps.push(format!("{hexpost} oauth login"));
    }
    steps.push(format!("{hexpost} check --round-trip"));
    steps.push(run_command_for(config)?);
    Ok(steps)
}

/// What to type before a command, for it to use this config.
fn command_for(config: &Path) -> Result<String> {
    let path = config.to_string_lossy();
    Ok(match installed::folder() {
        Some(_) if installed::holds(config) => "sudo hexpost".to_owned(),
        _ => format!("hexpost --config {}", shlex::try_quote(&path)?),
    })
}

/// What to type to start the club that has this config.
fn run_command_for(config: &Path) -> Result<String> {
    Ok(match installed::holds(config) && installed::has_systemd() {
        true => format!("sudo systemctl {}", installed::START.join(" ")),
        false => format!("{} run", command_for(config)?),
    })
}

/// Prints the items under the heading, unless there are none.
fn print_list(heading: &str, items: Vec<impl AsRef<str>>) -> Result<()> {
    if items.is_empty() {
        return Ok(());
    }
    writeln!(stdout(), "\n{heading}\n")?;
    for item in items {
        let options = textwrap::Options::new(78).break_words(false);
        let lines = textwrap::fill(item.as_ref(), options).replace('\n', "\n  ");
        writeln!(stdout(), "- {lines}")?;
    }
    Ok(writeln!(stdout())?)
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
        ErrorKind::PermissionDenied if installed::holds(path) => {
            anyhow!("cannot write {}: {error}; use sudo", path.display())
        }
        _ => anyhow!(
            "cannot write {}: {error}; name a folder where this user may write",
            path.display()
        ),
    })
}
