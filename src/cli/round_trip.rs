//! `hexpost check --round-trip`: two mails to ourselves, and what their arrival says about the config.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, anyhow, ensure};

use super::check::Report;
use crate::config::{Config, Inbox, Outbox};
use crate::mail::{Arrival, HEAD_BYTES, Probe};
use crate::store::{Figure, Store};
use crate::transport::{Imap, Maildir, Parcel, Unsent};

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// A file's time may be a little behind the clock.
const SLACK: Duration = Duration::from_secs(2);

/// Sees what arrives from now on, without taking it from a daemon that may be running.
enum Lookout {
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

impl Lookout {
    fn new(config: &Config) -> Result<Lookout> {
        Ok(match &config.inbox {
            Inbox::Maildir { path, .. } => Lookout::Maildir {
                maildir: Maildir::new(path),
                since: SystemTime::now() - SLACK,
                seen: HashSet::new(),
            },
            Inbox::Imap { remote, folder, .. } => {
                let mut imap = Box::new(Imap::connect(&remote.account()?, folder)?);
                Lookout::Imap {
                    last: imap.uids_after(0)?.last().copied().unwrap_or(0),
                    imap,
                }
            }
            Inbox::Deliver => {
                let store = Store::open(&config.database)?;
                Lookout::Deliver {
                    last: store.read().figure(Figure::Received)?,
                    store,
                }
            }
        })
    }

    /// The start of each mail that has come since the last call.
    fn news(&mut self) -> Result<Vec<Vec<u8>>> {
        let mut mails = Vec::new();
        match self {
            Lookout::Maildir {
                maildir,
                since,
                seen,
            } => {
                for path in maildir
                    .arrived_since(*since)?
                    .into_iter()
                    .filter(|path| seen.insert(path.clone()))
                {
                    // One that has just been moved is found again under its new name.
                    mails.extend(maildir.read(&path, HEAD_BYTES).map(|(raw, _)| raw));
                }
            }
            Lookout::Imap { imap, last } => {
                for uid in imap.uids_after(*last)? {
                    for mail in imap.list(uid, uid)? {
                        mails.extend(imap.download(&mail, Some(HEAD_BYTES))?);
                    }
                    *last = uid;
                }
            }
            Lookout::Deliver { store, last } => {
                let newest = store.read().figure(Figure::Received)?;
                // One that held a password is gone already.
                mails.extend(
                    (*last + 1..=newest)
                        .flat_map(|id| store.read().raw_mail(id))
                        .map(|(raw, _)| raw),
                );
                *last = newest;
            }
        }
        Ok(mails)
    }
}

pub(super) fn round_trip(config: &Config, wait: Duration, report: &mut Report) -> Result<()> {
    let (plain, plus) = match exchange(config, wait) {
        Ok(arrivals) => arrivals,
        Err(error) => return report.judge("round trip", Err(error)),
    };
    report.judge(
        "round trip",
        Ok("a mail to the server's own address came back".to_owned()),
    )?;

    let sender = &config.referee.sender;
    let plus = plus.and_then(|it| {
        if it.kept_plus_address {
            Ok(())
        } else {
            Err("the tag is removed".to_owned())
        }
    });
    match (plus, sender.plus_addressing) {
        (Ok(()), true) => report.judge("plus address", Ok("it arrives, with its tag".to_owned())),
        (Ok(()), false) => report.note(
            "plus address",
            "it arrives, so `plus_addressing = false` is not needed",
        ),
        (Err(why), false) => report.judge(
            "plus address",
            Ok(format!("{why}, and the config does not use it")),
        ),
        (Err(why), true) => report.judge(
            "plus address",
            Err(anyhow!(
                "a plus address does not work: {why}; set `plus_addressing = false`"
            )),
        ),
    }?;

    match plain.kept_message_id {
        true => report.judge("Message-ID", Ok("it is kept".to_owned())),
        false => report.note(
            "Message-ID",
            "it is replaced, so a reply must keep the plus address or quote our mail",
        ),
    }?;

    let what = "authserv-id";
    match (plain.authserv, &config.referee.authserv_id) {
        (Some((found, _)), Some(trusted)) if found.eq_ignore_ascii_case(trusted) => {
            report.judge(what, Ok(format!("{found} is on top, and is trusted")))
        }
        (Some((found, _)), Some(trusted)) => report.judge(
            what,
            Err(anyhow!("the topmost Authentication-Results is from {found}, not {trusted}; correct `authserv_id` in [trust]")),
        ),
        (Some((found, has_dmarc)), None) => {
            let doubt = if has_dmarc { "" } else { ", if it checks DMARC on mail from outside" };
            report.note(what, &format!("it is {found}; set `authserv_id = \"{found}\"` in [trust]{doubt}"))
        }
        (None, _) => report.note(
            what,
            "none came with it, as is common for mail to oneself; only set `authserv_id` in [trust] to a name that \
             starts the topmost Authentication-Results of all mail from outside",
        ),
    }
}

/// How the mail to the plain address arrived, and how the one to a plus address did or why it did not.
fn exchange(config: &Config, wait: Duration) -> Result<(Arrival, Result<Arrival, String>)> {
    ensure!(
        !matches!(config.outbox, Outbox::Maildir(_)),
        "mail in a Maildir outbox goes nowhere, so it cannot come back; use \"smtp\" or \"sendmail\" in [outbox]"
    );
    let (sender, mut lookout) = (&config.referee.sender, Lookout::new(config)?);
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
            Err(Unsent::Paused(fault)) => return Err(fault.into()),
            Err(Unsent::Deferred(why) | Unsent::Rejected { reason: why, .. }) => {
                *outcome = Some(Err(format!("it is refused ({why})")));
            }
        }
    }
    courier.close();

    let deadline = Instant::now() + wait;
    while outcomes.iter().any(Option::is_none) && Instant::now() < deadline {
        std::thread::sleep(LOOK_EVERY);
        for raw in lookout.news()? {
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
    let cure =
        "check that `address` is delivered to [inbox], look in the spam folder, or raise --wait";
    Ok((
        plain.map_err(|why| anyhow!("a mail to {} failed: {why}; {cure}", sender.address))?,
        plus,
    ))
}
