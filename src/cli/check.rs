//! `hexpost check`.

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;

use super::round_trip::round_trip;
use crate::clock;
use crate::config::{Config, Inbox, Outbox};
use crate::daemon::one_line;
use crate::render::counted;
use crate::store::{Concern, Figure, Store};
use crate::transport::{Imap, Maildir};

#[derive(Args)]
pub(super) struct Options {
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

/// A line for each finding, as it is made.
#[derive(Default)]
pub(super) struct Report {
    failures: Vec<String>,
}

impl Report {
    pub fn judge(&mut self, what: &str, outcome: Result<String>) -> Result<()> {
        match outcome {
            Ok(found) => self.print("ok", what, &found),
            Err(error) => {
                self.failures.push(one_line(&error));
                self.print("FAIL", what, &one_line(&error))
            }
        }
    }

    /// Something to know or to improve, with which the server works all the same.
    pub fn note(&self, what: &str, text: &str) -> Result<()> {
        self.print("note", what, text)
    }

    fn print(&self, mark: &str, what: &str, text: &str) -> Result<()> {
        Ok(writeln!(stdout(), "{mark:5} {what:12} {text}")?)
    }
}

pub(super) fn check(mut config: Config, options: &Options) -> Result<()> {
    let mut report = Report::default();
    report.judge(
        "config",
        Ok(format!(
            "{} serves {}",
            config.path.display(),
            config.referee.sender.address
        )),
    )?;
    config
        .exposed_secrets()
        .iter()
        .try_for_each(|warning| report.note("config", warning))?;
    if config.referee.operator.is_none() {
        report.note(
            "config",
            "set `operator` to your own address, to get a mail when something needs you",
        )?;
    }
    database(&config, &mut report)?;
    if config.dkim.is_some() {
        let signer = config
            .read_signing_key()
            .map(|()| config.referee.sender.signer.as_ref());
        let record =
            signer.map(|signer| signer.map(|it| it.dns_record.clone()).unwrap_or_default());
        report.judge(
            "DKIM",
            record.map(|(name, text)| format!("the TXT record of {name} must be: {text}")),
        )?;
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
        let (players, games) = (db.figure(Figure::Players)?, db.figure(Figure::Games)?);
        Ok(format!(
            "{} is sound, with {} and {}",
            config.database.display(),
            counted(players, "player"),
            counted(games, "game")
        ))
    };
    report.judge("database", open())?;
    // Those two are tried afresh below.
    concerns.retain(|raised| ![Concern::Fetching, Concern::Sending].contains(&raised.concern));
    concerns.iter().try_for_each(|raised| {
        report.note(
            raised.concern.name(),
            &format!("since {}: {}", clock::in_utc(raised.since), raised.detail),
        )
    })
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
