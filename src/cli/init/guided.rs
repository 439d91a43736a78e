//! `hexpost init` on a terminal: it asks, tries the answers until they work, and starts the club.

use std::fs;
use std::io::{Write, stdout};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use rustix::process::geteuid;
use tracing::subscriber::{NoSubscriber, with_default};

use super::questions::{Club, Login, Mailbox, choose, config_text};
use super::{last_steps, print_list, run_command_for, write_private};
use crate::cli::check::{self, Report};
use crate::cli::installed::{self, FileAccess};
use crate::cli::oauth;
use crate::cli::round_trip::{USUAL_WAIT_SECONDS, exchange, report_arrivals};
use crate::config::{Config, PASSWORD_FILE, Provider};
use crate::daemon::fetch_once;
use crate::transport::Fault;

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Correct,
    TryAgain,
    Save,
}

const AFTER_A_FAILURE: [(&str, Next); 3] = [
    ("Correct my answers about the mailbox", Next::Correct),
    ("Try again as it is", Next::TryAgain),
    ("Save the config, to correct it in an editor", Next::Save),
];

pub fn set_up(path: &Path, provider: Option<Provider>) -> Result<()> {
    // Only the other thread becomes the club's owner, so that this one can start the service.
    let asked = std::thread::scope(|scope| {
        let asking = scope.spawn(|| {
            installed::act_as_owner(path, FileAccess::Owners)?;
            ask_and_save(path, provider)
        });
        asking.join()
    });
    let (club, mailbox) = asked.map_err(|_| anyhow!("the questions have crashed"))??;

    writeln!(stdout(), "\nWrote {}.", path.display())?;
    print_list("Mind that:", mailbox.provider.caveats())?;
    if installed::holds(path) && installed::has_systemd() && geteuid().is_root() {
        installed::start_service()?;
        writeln!(stdout(), "The club is running.")?;
    } else {
        let run = run_command_for(path)?;
        writeln!(stdout(), "Start the club with: {run}")?;
    }
    let Mailbox { address, .. } = mailbox;
    Ok(writeln!(
        stdout(),
        "Mail `play` to {address} for a first game.\n\
         Mail `help admin` from {} to see how you run the club.",
        club.operator
    )?)
}

/// The config is written last, so that `init` can simply be run again if it is interrupted.
fn ask_and_save(path: &Path, provider: Option<Provider>) -> Result<(Club, Mailbox)> {
    // A folder that is taken or cannot be written to is better found before the questions.
    write_private(path, "")?;
    fs::remove_file(path)?;

    writeln!(
        stdout(),
        "This sets up a Hex club. Enter takes the answer in brackets, and Ctrl-C stops.\n"
    )?;
    let club = Club::ask()?;
    writeln!(
        stdout(),
        "\nThe club needs a mailbox to itself, because it answers whatever arrives there."
    )?;
    let mut mailbox = Mailbox::ask(&club, provider, None)?;
    let mut next = Next::Correct;
    while !works(path, &club, &mut mailbox, next == Next::Correct)? {
        next = choose(
            "That did not work. What now?",
            &AFTER_A_FAILURE,
            Next::Correct,
        )?;
        match next {
            Next::Correct => mailbox = Mailbox::ask(&club, None, Some(mailbox))?,
            Next::TryAgain => {}
            Next::Save => {
                write_private(path, &config_text(&club, &mailbox))?;
                let steps = last_steps(path, Some(mailbox.provider))?;
                print_list("Once you have corrected it, run:", steps)?;
                bail!("{} is saved, but does not work yet", path.display());
            }
        }
    }
    write_private(path, &config_text(&club, &mailbox))?;
    Ok((club, mailbox))
}

/// Tries the logins, a round trip and a first fetch, and prints what it finds. It turns plus
/// addresses off if they do not arrive. `is_new` says whether the answers have changed since the
/// last try.
fn works(path: &Path, club: &Club, mailbox: &mut Mailbox, is_new: bool) -> Result<bool> {
    let mut config = Config::parse(&config_text(club, mailbox), path)?;
    let mut report = Report::default();
    writeln!(stdout())?;
    if let Login::Password(password) = &mailbox.login {
        let file = path.with_file_name(PASSWORD_FILE);
        discard(&file)?;
        write_private(&file, password)?;
    }
    if let Some(tokens) = config.oauth.as_ref().map(|it| it.token_file()) {
        if is_new {
            discard(tokens)?;
        }
        if !tokens.exists() {
            let signed_in = oauth::log_in(&config).map(|_| "access is granted".to_owned());
            report.add("OAuth", signed_in)?;
        }
    }
    if report.failures.is_empty() {
        writeln!(stdout(), "Trying the logins.")?;
        let advise = |error| with_advice_on_answers(error, &mailbox.login);
        report.add("inbox", check::inbox(&config.inbox).map_err(advise))?;
        report.add("outbox", check::outbox(&config).map_err(advise))?;
    }
    if report.failures.is_empty() {
        writeln!(
            stdout(),
            "Sending two test mails to the club, and waiting up to {USUAL_WAIT_SECONDS} seconds."
        )?;
        let arrivals = exchange(&config, Duration::from_secs(USUAL_WAIT_SECONDS.into()));
        if let Ok((_, plus)) = &arrivals {
            mailbox.plus_addressing = plus.as_ref().is_ok_and(|it| it.kept_plus_address);
            config.settings.sender.plus_addressing = mailbox.plus_addressing;
        }
        report_arrivals(&config, arrivals, &mut report)?;
    }
    if report.failures.is_empty() {
        // The first fetch sets aside all that is in the mailbox. The report says so, not the log.
        let fetched = with_default(NoSubscriber::new(), || fetch_once(&config));
        let rule = "it is left alone; whatever arrives from now on gets an answer";
        report.add("old mail", fetched.map(|()| rule.to_owned()))?;
    }
    Ok(report.failures.is_empty())
}

/// Replaces a fault's advice, which names keys of the config, with advice about the answers.
/// OAuth's advice is mostly about the provider's settings, and stays.
fn with_advice_on_answers(error: anyhow::Error, login: &Login) -> anyhow::Error {
    let (Some(fault), Login::Password(_)) = (error.downcast_ref::<Fault>(), login) else {
        return error;
    };
    let advice = match fault.is_login {
        true => {
            "check the user name, and the password for a stray space; many providers want an app \
             password"
        }
        false => "check the server's name, port and encryption, and that this machine is online",
    };
    anyhow!("{}; {advice}", fault.cause)
}

/// Deletes what an earlier try has left.
fn discard(file: &Path) -> Result<()> {
    if file.exists() {
        fs::remove_file(file).with_context(|| format!("cannot replace {}", file.display()))?;
    }
    Ok(())
}
