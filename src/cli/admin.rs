//! `hexpost admin`, `hexpost backup` and `hexpost restore`.

use std::io::{self, Write, stdout};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};

use super::listing::print_table;
use crate::clock;
use crate::command::AdminCommand;
use crate::config::Config;
use crate::daemon;
use crate::letters::{Block, Button};
use crate::mail::printable;
use crate::referee;
use crate::store::Store;

#[derive(Args)]
pub struct AdminArgs {
    #[command(subcommand)]
    action: AdminAction,
    /// Why; it goes in the audit log and to the players concerned
    #[arg(long, global = true, value_name = "TEXT")]
    reason: Option<String>,
}

#[derive(Subcommand)]
enum AdminAction {
    /// List what waits for your decision, each with the command that settles it
    Status,
    #[command(flatten)]
    Admin(AdminCommand),
    /// List all that `admin` and `queue` have done
    Log,
}

pub fn admin(mut config: Config, AdminArgs { action, reason }: AdminArgs) -> Result<()> {
    let mut admin_command = match action {
        AdminAction::Status => return status(&config),
        AdminAction::Log => return log(&config),
        AdminAction::Admin(admin_command) => admin_command,
    };
    if let AdminCommand::Announce { text, .. } = &mut admin_command
        && *text == ["-"]
    {
        *text = vec![io::read_to_string(io::stdin()).context("cannot read the announcement")?];
    }
    config.read_signing_key()?;
    let decision = referee::administer(
        &config.settings,
        &mut Store::open(&config.database)?,
        &admin_command,
        &author(),
        reason.as_deref(),
        clock::now(),
    )?;
    let english = config.settings.languages.english();
    let mut text = String::new();
    for message in [decision.description]
        .iter()
        .chain(&decision.enclosure.remarks)
    {
        text += &(printable(&english.words(message)?) + "\n");
    }
    match decision.enclosure.file {
        // The file alone goes to standard output, so that it can be saved.
        Some(file) => {
            eprint!("{text}");
            Ok(stdout().write_all(&[&file.bytes[..], b"\n"].concat())?)
        }
        None => Ok(write!(stdout(), "{text}")?),
    }
}

fn status(config: &Config) -> Result<()> {
    let store = Store::open(&config.database)?;
    let letter = referee::status(&config.settings, store.read(), clock::now())?;
    let words = |message| config.settings.languages.english().words(message);
    for block in &letter.blocks {
        let (indent, text) = match block {
            Block::Headline(text) => ("", words(text)?),
            Block::Paragraph(text) => ("  ", words(text)?),
            Block::Chat(text) => ("  | ", text.clone()),
            Block::Buttons(buttons) => {
                let mut lines = Vec::new();
                for button in buttons {
                    if let Button::Labelled { label, command, .. } = button {
                        lines.push(format!("{}: `{command}`", words(label)?));
                    }
                }
                ("    ", lines.join("\n"))
            }
            _ => continue,
        };
        for line in text.lines() {
            writeln!(stdout(), "{indent}{}", printable(line))?;
        }
    }
    Ok(())
}

fn log(config: &Config) -> Result<()> {
    let rows = Store::open(&config.database)?
        .read()
        .audit_rows()?
        .into_iter()
        .map(|row| {
            let english = config.settings.languages.english();
            let description = printable(&english.words(&row.description_with_reason())?);
            Ok(vec![clock::in_utc(row.at), row.author, description])
        });
    print_table(
        &["WHEN", "WHO", "WHAT"],
        rows.collect::<Result<Vec<_>>>()?.into_iter(),
    )
}

/// The name of the person at the keyboard, for the audit log. It sees through `sudo -u`.
pub fn author() -> String {
    let name = ["SUDO_USER", "USER", "LOGNAME"]
        .into_iter()
        .find_map(|variable| std::env::var(variable).ok());
    name.unwrap_or_else(|| format!("uid {}", rustix::process::getuid().as_raw()))
}

pub fn backup(config: &Config, file: &Path, replace: bool) -> Result<()> {
    ensure!(
        replace || !file.is_file(),
        "{} already exists; name another file, or add --replace",
        file.display()
    );
    Store::back_up(&config.database, file)
}

pub fn restore(mut config: Config, file: &Path) -> Result<()> {
    config.read_signing_key()?;
    let restored = daemon::restore(&config, file, &author(), clock::now())?;
    for line in restored.description.lines() {
        writeln!(stdout(), "{}", printable(line))?;
    }
    if let Some(replaced) = restored.replaced {
        let replaced = replaced.display();
        writeln!(
            stdout(),
            "The database that it replaces is kept as {replaced}."
        )?;
    }
    Ok(writeln!(
        stdout(),
        "Start the server, and the boards go out."
    )?)
}
