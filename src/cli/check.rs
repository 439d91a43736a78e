//! `hexpost check`, which tries each part of the setup and prints one line about it.

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use clap::Args;

use super::check_engine::check_engines;
use super::round_trip::{USUAL_WAIT_SECONDS, check_authserv_id, exchange, report_arrivals};
use crate::clock;
use crate::club::Concern;
use crate::config::{Config, Inbox, Outbox};
use crate::daemon::{end_backoff, is_running, one_line};
use crate::store::{Figure, Store};
use crate::transport::{Imap, Maildir};

/// The longest string in a TXT record (RFC 1035).
const DNS_STRING_BYTES: usize = 255;

#[derive(Args)]
pub struct CheckArgs {
    /// Also send two mails to the server's own address, and see how they arrive
    #[arg(long)]
    round_trip: bool,
    /// How long to wait for them
    #[arg(
        long,
        default_value_t = USUAL_WAIT_SECONDS,
        value_name = "SECONDS",
        requires = "round_trip"
    )]
    wait: u16,
}

pub fn check(mut config: Config, options: &CheckArgs) -> Result<()> {
    let mut report = Report::default();
    let serves = format!(
        "{} serves {}",
        config.path.display(),
        config.settings.sender.address
    );
    report.add("config", Ok(serves))?;
    for warning in config.exposed_secrets() {
        report.note("config", &warning)?;
    }
    if config.settings.operator.is_none() {
        report.note(
            "config",
            "set `operator` to your own address, to get a mail when something needs you",
        )?;
    }
    report.add("database", database(&config))?;
    let has_database = report.failures.is_empty();
    for fault in &config.settings.languages.faults {
        report.add("locales", Err(anyhow::anyhow!("{fault}")))?;
    }
    if !clock::system_has_zones() {
        let advice = format!(
            "{} has none, so a built-in copy is used, which gets no updates; install `tzdata`, and \
             restart the server",
            clock::zone_folder().display()
        );
        report.note("time zones", &advice)?;
    }
    if config.dkim.is_some() {
        report.add("DKIM", dkim(&mut config))?;
    }
    report.add("inbox", inbox(&config.inbox))?;
    report.add("outbox", outbox(&config))?;
    if report.failures.is_empty() {
        end_backoff(&config)?;
    }
    if options.round_trip && report.failures.is_empty() {
        let arrivals = exchange(&config, Duration::from_secs(options.wait.into()));
        if let Some(plain) = report_arrivals(&config, arrivals, &mut report)? {
            check_authserv_id(plain, config.settings.authserv_id.as_deref(), &mut report)?;
        }
    }
    check_engines(&config, &mut report)?;
    if has_database {
        service(&config, &mut report)?;
    }
    match &report.failures[..] {
        [] => Ok(()),
        [only] => bail!("{only}"),
        [first, rest @ ..] => bail!("{first} (and {} more)", rest.len()),
    }
}

fn database(config: &Config) -> Result<String> {
    let mut store = Store::open(&config.database)?;
    store.check()?;
    let players = counted(store.read().figure(Figure::Players)?, "player");
    let games = counted(store.read().figure(Figure::Games)?, "game");
    Ok(format!(
        "{} is sound, with {players} and {games}",
        config.database.display()
    ))
}

/// Reports the concerns that the server has raised, and whether it is still running.
fn service(config: &Config, report: &mut Report) -> Result<()> {
    let store = Store::open(&config.database)?;
    for raised in store.read().concerns()? {
        let kind: &str = raised.concern.into();
        let finding = format!(
            "since {}: {}",
            clock::in_utc(raised.since),
            raised.detail.english
        );
        match raised.concern {
            Concern::Delivery | Concern::Stuck => report.add(kind, Err(anyhow!(finding)))?,
            // The other concerns may be over, because the logins have only just been tried.
            _ => report.note(kind, &finding)?,
        }
    }
    // `next_by` is when the next heartbeat was due. It is 0 after a heartbeat during an outage.
    if let Some((last, next_by)) = store.read().heartbeat()?
        && (1..clock::now()).contains(&next_by)
    {
        let last = clock::in_utc(last);
        if is_running(&config.database) {
            let stuck = anyhow!("the server is running, but silent since {last}; see its log");
            report.add("referee", Err(stuck))?;
        } else {
            report.note("referee", &format!("the server has not run since {last}"))?;
        }
    }
    Ok(())
}

fn counted(count: i64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn dkim(config: &mut Config) -> Result<String> {
    config.read_signing_key()?;
    let signer = config.settings.sender.signer.as_ref();
    let (name, text) = signer.map(|it| it.dns_record.clone()).unwrap_or_default();
    let pieces = text.as_bytes().chunks(DNS_STRING_BYTES);
    let pieces: Vec<String> = pieces
        .map(|piece| format!("\"{}\"", String::from_utf8_lossy(piece)))
        .collect();
    Ok(format!(
        "the TXT record of {name} must be: {}",
        pieces.join(" ")
    ))
}

/// Tries the inbox with its login, and describes it.
pub fn inbox(inbox: &Inbox) -> Result<String> {
    Ok(match inbox {
        Inbox::Maildir { path, .. } => {
            Maildir::new(path).check()?;
            format!("the Maildir {} can be read and changed", path.display())
        }
        Inbox::Imap { remote, folder, .. } => {
            let account = remote.account()?;
            let imap = Imap::connect(&account, folder)?;
            let junk = match imap.junk_folder() {
                Some(junk) => format!("replies are looked for in {junk} too"),
                None => "it shows no folder for junk".to_owned(),
            };
            format!(
                "{account}; {folder} opens, {} IDLE; {junk}",
                if imap.can_idle { "with" } else { "without" }
            )
        }
        Inbox::Deliver => "mail only comes through `hexpost deliver`".to_owned(),
    })
}

/// Tries the outbox with its login, and describes it.
pub fn outbox(config: &Config) -> Result<String> {
    Ok(match &config.outbox {
        Outbox::Maildir(path) => {
            Maildir::new(path).check()?;
            format!("the Maildir {} can be written to", path.display())
        }
        Outbox::Smtp(remote) => {
            let mut smtp = config.outbox.courier(&config.settings.sender.address)?;
            smtp.open()?;
            smtp.close();
            remote.account()?.to_string()
        }
        Outbox::Sendmail(sendmail) => format!("{} can be run", sendmail.find()?.display()),
    })
}

/// Prints a line for each finding as it is made, and remembers the failures.
#[derive(Default)]
pub struct Report {
    pub failures: Vec<String>,
}

impl Report {
    pub fn add(&mut self, what: &str, outcome: Result<String>) -> Result<()> {
        match outcome {
            Ok(found) => self.print("ok", what, &found),
            Err(error) => {
                self.failures.push(one_line(&error));
                self.print("FAIL", what, &one_line(&error))
            }
        }
    }

    /// Prints advice that does not keep the server from working.
    pub fn note(&self, what: &str, text: &str) -> Result<()> {
        self.print("note", what, text)
    }

    fn print(&self, mark: &str, what: &str, text: &str) -> Result<()> {
        Ok(writeln!(stdout(), "{mark:5} {what:12} {text}")?)
    }
}
