//! `hexpost oauth login`: the owner of the mailbox grants access in a browser, on this machine or
//! another.

use std::io::{self, BufRead, BufReader, Read, Write, stdout};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Subcommand;
use oauth2::RedirectUrl;
use oauth2::url::form_urlencoded;
use rustix::event::{PollFd, PollFlags, poll};

use crate::config::Config;
use crate::mail::printable;

const LOGIN_TIMEOUT: Duration = Duration::from_secs(15 * 60);
const REQUEST_TIME: Duration = Duration::from_secs(5);
const MAX_REQUEST_BYTES: u64 = 32 << 10;

#[derive(Subcommand)]
pub enum OAuthCommand {
    /// Sign in to the mailbox once; from then on the tokens renew themselves
    Login,
}

pub fn oauth(config: &Config, OAuthCommand::Login: &OAuthCommand) -> Result<()> {
    let tokens = log_in(config)?;
    let tokens = tokens.display();
    Ok(writeln!(
        stdout(),
        "\nThe tokens are in {tokens}. Next: hexpost check"
    )?)
}

/// Has the owner grant access, and returns the file that the tokens are saved in.
pub fn log_in(config: &Config) -> Result<PathBuf> {
    let client = config.oauth.as_ref();
    let oauth = client
        .context("the config has no [oauth]; add it, as in config.example.toml")?
        .read()?;
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).context("cannot listen for the browser")?;
    let redirect = RedirectUrl::new(format!(
        "http://localhost:{}",
        listener.local_addr()?.port()
    ))?;
    let access = oauth.request_access(config.settings.sender.address.as_str(), redirect);
    writeln!(
        stdout(),
        "Open this address in a browser, and sign in as {}:\n\n{}\n\n\
         If the browser is on another machine, it ends on a page at localhost that does\n\
         not load. Copy that page's whole address, paste it here, and press Enter.",
        config.settings.sender.address,
        access.url
    )?;

    let code = await_code(&listener, &access.state)?;
    oauth.redeem(access, code)?;
    Ok(oauth.token_file)
}

/// Waits for the answer from a browser or from the keyboard. It uses no thread for that, because
/// one that was left reading the keyboard would take the answer to `init`'s next question.
fn await_code(listener: &TcpListener, state: &str) -> Result<String> {
    let deadline = Instant::now() + LOGIN_TIMEOUT;
    let keyboard = io::stdin();
    let mut has_keyboard = true;
    loop {
        let mut sources = vec![PollFd::new(listener, PollFlags::IN)];
        sources.extend(has_keyboard.then(|| PollFd::new(&keyboard, PollFlags::IN)));
        let left = deadline.saturating_duration_since(Instant::now());
        if poll(&mut sources, Some(&left.try_into()?))? == 0 {
            bail!("no answer came in 15 minutes; try again");
        }
        if !sources[0].revents().is_empty() {
            // Errors are ignored, because a browser opens spare connections and asks for icons.
            let visit = listener.accept();
            if let Ok(Some(answer)) = visit.and_then(|(browser, _)| receive(&browser, state)) {
                return answer;
            }
            continue;
        }
        let mut line = String::new();
        has_keyboard = keyboard.read_line(&mut line).is_ok_and(|bytes| bytes > 0);
        match answer_in(line.trim(), state) {
            Some(answer) => return answer,
            None if line.trim().is_empty() => {}
            None => eprintln!(
                "That is not the answer to this login. Paste all of it, from http://localhost on."
            ),
        }
    }
}

/// Reads a browser's request, and shows it a page. Returns what [`answer_in`] finds in the request.
fn receive(mut browser: &TcpStream, state: &str) -> io::Result<Option<Result<String>>> {
    browser.set_read_timeout(Some(REQUEST_TIME))?;
    let lines = BufReader::new(browser.take(MAX_REQUEST_BYTES))
        .lines()
        .map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let answer = head
        .first()
        .and_then(|line| answer_in(line.split(' ').nth(1)?, state));
    let (status, text) = match answer {
        Some(_) => ("200 OK", "hexpost has the answer. Go back to the terminal."),
        None => ("404 Not Found", "This is not the answer to the login."),
    };
    let length = text.len();
    let page = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nContent-Length: \
         {length}\r\nConnection: close\r\n\r\n{text}"
    );
    // The answer counts even if the browser has gone.
    let _ = browser.write_all(page.as_bytes());
    Ok(answer)
}

/// The code or the refusal in the address that the browser was sent to; `None` if it is not for
/// this login.
fn answer_in(address: &str, state: &str) -> Option<Result<String>> {
    let query = address.split('#').next()?.split_once('?')?.1;
    let field = |name| {
        form_urlencoded::parse(query.as_bytes())
            .find(|(key, _)| key == name)
            .map(|it| it.1.into_owned())
    };
    field("state").filter(|found| found == state)?;
    Some(field("code").with_context(|| {
        let why = printable(
            &field("error_description")
                .or_else(|| field("error"))
                .unwrap_or_default(),
        );
        format!(
            "the provider refused: {why}; check [oauth], and allow the access when asked, \
             or have an administrator consent to it"
        )
    }))
}
