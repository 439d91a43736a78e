//! `hexpost check --round-trip`: two mails to ourselves, and what their arrival says about the
//! config.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};

use super::lookout::Lookout;
use super::report::Report;
use crate::config::{Config, Outbox};
use crate::mail::{Arrival, Probe};
use crate::transport::{Parcel, Unsent};

const LOOK_EVERY: Duration = Duration::from_millis(500);

pub fn round_trip(config: &Config, wait: Duration, report: &mut Report) -> Result<()> {
    let (plain, plus) = match exchange(config, wait) {
        Ok(arrivals) => arrivals,
        Err(error) => return report.judge("round trip", Err(error)),
    };
    report.judge(
        "round trip",
        Ok("a mail to the server's own address came back".to_owned()),
    )?;

    judge_plus_address(plus, config.settings.sender.plus_addressing, report)?;
    if plain.kept_message_id {
        report.judge("Message-ID", Ok("it is kept".to_owned()))?;
    } else {
        report.note(
            "Message-ID",
            "it is replaced, so a reply must keep the plus address or quote our mail",
        )?;
    }
    judge_authserv_id(plain, config.settings.authserv_id.as_deref(), report)
}

fn judge_plus_address(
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
        (None, true) => report.judge(what, Ok("it arrives, with its tag".to_owned())),
        (None, false) => report.note(
            what,
            "it arrives, so `plus_addressing = false` is not needed",
        ),
        (Some(why), false) => {
            report.judge(what, Ok(format!("{why}, and the config does not use it")))
        }
        (Some(why), true) => {
            let cure = "set `plus_addressing = false`";
            report.judge(
                what,
                Err(anyhow!("a plus address does not work: {why}; {cure}")),
            )
        }
    }
}

fn judge_authserv_id(arrival: Arrival, trusted: Option<&str>, report: &mut Report) -> Result<()> {
    let what = "authserv-id";
    let Some((found, has_dmarc)) = arrival.authserv else {
        return report.note(
            what,
            "none came with it, as is common for mail to oneself; only set `authserv_id` in \
             [trust] to a name that starts the topmost Authentication-Results of all mail from \
             outside",
        );
    };
    let covers = |trusted: &str| {
        let trusted = trusted.to_ascii_lowercase();
        found == trusted
            || trusted
                .strip_prefix('*')
                .is_some_and(|it| found.ends_with(it))
    };
    match trusted {
        Some(trusted) if covers(trusted) => {
            report.judge(what, Ok(format!("{found} is on top, and is trusted")))
        }
        Some(trusted) => {
            let mismatch = anyhow!(
                "the topmost Authentication-Results is from {found}, not {trusted}; correct \
                 `authserv_id` in [trust]"
            );
            report.judge(what, Err(mismatch))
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

/// How the mail to the plain address arrived, and how the one to a plus address did or why it did
/// not.
fn exchange(config: &Config, wait: Duration) -> Result<(Arrival, Result<Arrival, String>)> {
    ensure!(
        !matches!(config.outbox, Outbox::Maildir(_)),
        "mail in a Maildir outbox goes nowhere, so it cannot come back; use \"smtp\" or \
         \"sendmail\" in [outbox]"
    );
    let sender = &config.settings.sender;
    let mut lookout = Lookout::new(config)?;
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
            Err(Unsent::Rejected(rejection)) => {
                *outcome = Some(Err(format!("it is refused ({})", rejection.reason)));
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
