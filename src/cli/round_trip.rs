//! `hexpost check --round-trip`, which sends two mails to the club's own address and reports what
//! the mail system did to them.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, anyhow, ensure};

use super::check::Report;
use crate::club::MailId;
use crate::config::{Config, Inbox, Outbox};
use crate::mail::{Arrival, HEAD_BYTES, Probe, authserv_id_matches};
use crate::store::{Figure, Store};
use crate::transport::{FetchError, Imap, Maildir, Parcel, SendError};

const LOOK_EVERY: Duration = Duration::from_millis(500);
pub const USUAL_WAIT_SECONDS: u16 = 90;

/// How the mail to the plain address arrived, and how the one to a plus address arrived or why it
/// did not.
type Arrivals = (Arrival, Result<Arrival, String>);

/// Reports whether the mails came back unchanged. Returns the one to the plain address, if it came.
pub fn report_arrivals(
    config: &Config,
    arrivals: Result<Arrivals>,
    report: &mut Report,
) -> Result<Option<Arrival>> {
    let (plain, plus) = match arrivals {
        Ok(arrivals) => arrivals,
        Err(error) => return report.add("round trip", Err(error)).map(|()| None),
    };
    report.add(
        "round trip",
        Ok("a mail to the server's own address came back".to_owned()),
    )?;

    check_plus_address(plus, config.settings.sender.plus_addressing, report)?;
    if plain.kept_message_id {
        report.add("Message-ID", Ok("it is kept".to_owned()))?;
    } else {
        report.note(
            "Message-ID",
            "it is replaced, so a reply must keep the plus address or quote our mail",
        )?;
    }
    Ok(Some(plain))
}

fn check_plus_address(
    arrival: Result<Arrival, String>,
    is_used: bool,
    report: &mut Report,
) -> Result<()> {
    let what = "plus address";
    let fault = match arrival {
        Ok(arrival) if arrival.kept_plus_address => None,
        Ok(_) => Some("the tag is removed".to_owned()),
        Err(why) => Some(why),
    };
    match (fault, is_used) {
        (None, true) => report.add(what, Ok("it arrives, with its tag".to_owned())),
        (None, false) => report.note(
            what,
            "it arrives, so `plus_addressing = false` is not needed",
        ),
        (Some(why), false) => {
            report.add(what, Ok(format!("{why}, and the config does not use it")))
        }
        (Some(why), true) => {
            let fix = "set `plus_addressing = false`";
            report.add(
                what,
                Err(anyhow!("a plus address does not work: {why}; {fix}")),
            )
        }
    }
}

pub fn check_authserv_id(
    arrival: Arrival,
    trusted: Option<&str>,
    report: &mut Report,
) -> Result<()> {
    let what = "authserv-id";
    let Some((found, has_dmarc)) = arrival.authserv else {
        return report.note(
            what,
            "none came with it, as is common for mail to oneself; only set `authserv_id` in \
             [trust] to a name that starts the topmost Authentication-Results of all mail from \
             outside",
        );
    };
    match trusted {
        Some(trusted) if authserv_id_matches(trusted, &found) => {
            report.add(what, Ok(format!("{found} is on top, and is trusted")))
        }
        Some(trusted) => {
            let mismatch = anyhow!(
                "the topmost Authentication-Results is from {found}, not {trusted}; correct \
                 `authserv_id` in [trust]"
            );
            report.add(what, Err(mismatch))
        }
        None => {
            let advice = format!("it is {found}; set `authserv_id = \"{found}\"` in [trust]");
            let doubt = if has_dmarc {
                ""
            } else {
                ", if it checks DMARC on mail from outside"
            };
            report.note(what, &(advice + doubt))
        }
    }
}

/// Sends the two mails and waits for them.
pub fn exchange(config: &Config, wait: Duration) -> Result<Arrivals> {
    ensure!(
        !matches!(config.outbox, Outbox::Maildir(_)),
        "mail in a Maildir outbox goes nowhere, so it cannot come back; use \"smtp\" or \
         \"sendmail\" in [outbox]"
    );
    let sender = &config.settings.sender;
    let mut watcher = InboxWatcher::new(config)?;
    let probes = [false, true].map(|plus| Probe::new(sender, plus));
    let mut outcomes: [Option<Result<Arrival, String>>; 2] = [None, None];
    let mut courier = config.outbox.courier(&sender.address)?;
    for (probe, outcome) in probes.iter().zip(&mut outcomes) {
        courier.open()?;
        let parcel = Parcel {
            name: "probe",
            from: sender.address.as_str(),
            to: &probe.to,
            raw: &probe.bytes(sender)?,
        };
        match courier.send(&parcel) {
            Ok(()) => {}
            Err(SendError::Paused(fault)) => return Err(fault.into()),
            Err(SendError::Rejected(rejection)) => {
                *outcome = Some(Err(format!("it is refused ({})", rejection.reason)));
            }
        }
    }
    courier.close();

    let deadline = Instant::now() + wait;
    while outcomes.iter().any(Option::is_none) && Instant::now() < deadline {
        std::thread::sleep(LOOK_EVERY);
        for raw in watcher.new_mails()? {
            for (probe, outcome) in probes
                .iter()
                .zip(&mut outcomes)
                .filter(|(_, outcome)| outcome.is_none())
            {
                *outcome = probe.recognise(&raw).map(Ok);
            }
        }
    }
    let [plain, plus] = outcomes
        .map(|it| it.unwrap_or_else(|| Err(format!("it did not come in {} s", wait.as_secs()))));
    let fix = "check that this address belongs to the mailbox, look in the spam folder, or wait \
         longer with `check --round-trip --wait`";
    Ok((
        plain.map_err(|why| anyhow!("a mail to {} failed: {why}; {fix}", sender.address))?,
        plus,
    ))
}

/// A file's modification time may be a little behind the system clock.
const FILE_TIME_TOLERANCE: Duration = Duration::from_secs(2);

/// Watches the inbox for new mail, without taking it away from a daemon that may be running.
pub enum InboxWatcher {
    Maildir {
        maildir: Maildir,
        since: SystemTime,
        seen: HashSet<PathBuf>,
    },
    Imap {
        imap: Box<Imap>,
        last: u32,
    },
    Deliver {
        store: Store,
        last: i64,
    },
}

impl InboxWatcher {
    pub fn new(config: &Config) -> Result<InboxWatcher> {
        Ok(match &config.inbox {
            Inbox::Maildir { path, .. } => InboxWatcher::Maildir {
                maildir: Maildir::new(path),
                since: SystemTime::now() - FILE_TIME_TOLERANCE,
                seen: HashSet::new(),
            },
            Inbox::Imap { remote, folder, .. } => {
                let mut imap = Box::new(Imap::connect(&remote.account()?, folder)?);
                InboxWatcher::Imap {
                    last: imap.uids_after(0)?.last().copied().unwrap_or(0),
                    imap,
                }
            }
            Inbox::Deliver => {
                let store = Store::open(&config.database)?;
                InboxWatcher::Deliver {
                    last: store.read().figure(Figure::Received)?,
                    store,
                }
            }
        })
    }

    /// The start of each mail that has come since the last call.
    pub fn new_mails(&mut self) -> Result<Vec<Vec<u8>>> {
        let mut mails = Vec::new();
        match self {
            InboxWatcher::Maildir {
                maildir,
                since,
                seen,
            } => {
                for path in maildir
                    .arrived_since(*since)?
                    .into_iter()
                    .filter(|path| seen.insert(path.clone()))
                {
                    // A mail that the daemon has just moved is found later, under its new name.
                    mails.extend(maildir.read(&path, HEAD_BYTES).map(|(raw, _)| raw));
                }
            }
            InboxWatcher::Imap { imap, last } => {
                for uid in imap.uids_after(*last)? {
                    for mail in imap.list(uid, uid)? {
                        match imap.download(&mail, Some(HEAD_BYTES)) {
                            Ok(raw) => mails.push(raw),
                            Err(FetchError::Refused(_)) => {}
                            Err(FetchError::Lost(fault)) => return Err(fault.into()),
                        }
                    }
                    *last = uid;
                }
            }
            InboxWatcher::Deliver { store, last } => {
                let newest = store.read().figure(Figure::Received)?;
                // A mail that contained a password has been deleted already, and is skipped.
                mails.extend(
                    (*last + 1..=newest)
                        .flat_map(|id| store.read().raw_mail(MailId(id)))
                        .map(|(raw, _)| raw),
                );
                *last = newest;
            }
        }
        Ok(mails)
    }
}
