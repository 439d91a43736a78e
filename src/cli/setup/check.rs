//! `hexpost check`.

use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;

use super::report::Report;
use super::round_trip::round_trip;
use crate::clock;
use crate::club::Concern;
use crate::config::{Config, Inbox, Outbox};
use crate::store::{Figure, Store};
use crate::transport::{Imap, Maildir};

#[derive(Args)]
pub struct Options {
    /// Also send two mails to the server's own address, and see how they arrive
    #[arg(long)]
    round_trip: bool,
    /// How long to wait for them
    #[arg(
        long,
        default_value_t = 90,
        value_name = "SECONDS",
        requires = "round_trip"
    )]
    wait: u16,
}

pub fn check(mut config: Config, options: &Options) -> Result<()> {
    let mut report = Report::default();
    let serves = format!(
        "{} serves {}",
        config.path.display(),
        config.referee.sender.address
    );
    report.judge("config", Ok(serves))?;
    for warning in config.exposed_secrets() {
        report.note("config", &warning)?;
    }
    if config.referee.operator.is_none() {
        report.note(
            "config",
            "set `operator` to your own address, to get a mail when something needs you",
        )?;
    }
    database(&config, &mut report)?;
    if config.dkim.is_some() {
        report.judge("DKIM", dkim(&mut config))?;
    }
    report.judge("inbox", inbox(&config.inbox))?;
    report.judge("outbox", outbox(&config))?;
    if options.round_trip && report.failures.is_empty() {
        round_trip(
            &config,
            Duration::from_secs(options.wait.into()),
            &mut report,
        )?;
    }
    match &report.failures[..] {
        [] => Ok(()),
        [only] => bail!("{only}"),
        [first, rest @ ..] => bail!("{first} (and {} more)", rest.len()),
    }
}

fn database(config: &Config, report: &mut Report) -> Result<()> {
    let mut concerns = Vec::new();
    let mut open = || {
        let mut store = Store::open(&config.database)?;
        store.check()?;
        let db = store.read();
        concerns = db.concerns()?;
        let players = counted(db.figure(Figure::Players)?, "player");
        let games = counted(db.figure(Figure::Games)?, "game");
        Ok(format!(
            "{} is sound, with {players} and {games}",
            config.database.display()
        ))
    };
    report.judge("database", open())?;
    // Those two are tried afresh below.
    concerns.retain(|raised| ![Concern::Fetching, Concern::Sending].contains(&raised.concern));
    for raised in concerns {
        let since = clock::in_utc(raised.since);
        report.note(
            raised.concern.name(),
            &format!("since {since}: {}", raised.detail),
        )?;
    }
    Ok(())
}

fn counted(count: i64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn dkim(config: &mut Config) -> Result<String> {
    config.read_signing_key()?;
    let signer = config.referee.sender.signer.as_ref();
    let (name, text) = signer.map(|it| it.dns_record.clone()).unwrap_or_default();
    Ok(format!("the TXT record of {name} must be: {text}"))
}

fn inbox(inbox: &Inbox) -> Result<String> {
    Ok(match inbox {
        Inbox::Maildir { path, .. } => {
            Maildir::new(path).check()?;
            format!("the Maildir {} can be read and changed", path.display())
        }
        Inbox::Imap { remote, folder, .. } => {
            let account = remote.account()?;
            let imap = Imap::connect(&account, folder)?;
            format!(
                "{account}; {folder} opens, {} IDLE",
                if imap.can_idle { "with" } else { "without" }
            )
        }
        Inbox::Deliver => "mail only comes through `hexpost deliver`".to_owned(),
    })
}

fn outbox(config: &Config) -> Result<String> {
    Ok(match &config.outbox {
        Outbox::Maildir(path) => {
            Maildir::new(path).check()?;
            format!("the Maildir {} can be written to", path.display())
        }
        Outbox::Smtp(remote) => {
            let mut smtp = config.outbox.courier(&config.referee.sender.address)?;
            smtp.open()?;
            smtp.close();
            remote.account()?.to_string()
        }
        Outbox::Sendmail(sendmail) => format!("{} can be run", sendmail.find()?.display()),
    })
}
