//! `hexpost oauth login`: the owner of the mailbox grants access in a browser, on this machine or
//! another.

use std::io::{self, BufRead, BufReader, Read, Write, stdout};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::Subcommand;
use oauth2::RedirectUrl;
use oauth2::url::form_urlencoded;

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
         If the browser is on another machine, it ends on a page at localhost that does not load.\n\
         Copy that page's whole address, paste it here, and press Enter.",
        config.settings.sender.address,
        access.url
    )?;

    let (answers, answer) = mpsc::channel();
    let state = access.state.clone();
    let pasted = answers.clone();
    std::thread::spawn(move || read_pasted(&state, &pasted));
    let state = access.state.clone();
    std::thread::spawn(move || {
        // Errors are ignored, because a browser opens spare connections and asks for icons.
        for browser in listener.incoming().flatten() {
            let _ = receive(&browser, &state, &answers);
        }
    });
    let code = answer
        .recv_timeout(LOGIN_TIMEOUT)
        .map_err(|_| anyhow!("no answer came in 15 minutes; try again"))??;
    oauth.redeem(access, code)?;
    Ok(writeln!(
        stdout(),
        "\nThe tokens are in {}. Next: hexpost check",
        oauth.token_file.display()
    )?)
}

fn read_pasted(state: &str, answers: &Sender<Result<String>>) {
    for line in io::stdin()
        .lines()
        .map_while(Result::ok)
        .filter(|line| !line.trim().is_empty())
    {
        match answer_in(line.trim(), state) {
            Some(answer) => return drop(answers.send(answer)),
            None => {
                eprintln!(
                    "That is not the answer to this login. Paste all of it, from \
                     http://localhost on."
                )
            }
        }
    }
}

fn receive(
    mut browser: &TcpStream,
    state: &str,
    answers: &Sender<Result<String>>,
) -> io::Result<()> {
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
    let written = browser.write_all(page.as_bytes());
    if let Some(answer) = answer {
        drop(answers.send(answer));
    }
    written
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
        format!("the provider refused: {why}; check [oauth], and allow the access when asked")
    }))
}
