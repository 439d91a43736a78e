//! What `hexpost init` asks on a terminal, and the config that the answers make.

use std::io::{Write, stdout};
use std::num::{NonZeroU16, NonZeroU32};

use anyhow::Result;
use dialoguer::{Input, Password};
use tokio_rustls::rustls::pki_types::ServerName;

use super::print_list;
use crate::config::{Provider, first_config, is_loopback, with_key};
use crate::mail::Address;
use crate::wording::Languages;

const PROVIDERS: [(&str, Provider); 5] = [
    ("Gmail or Google Workspace", Provider::Gmail),
    ("Outlook.com or Hotmail", Provider::Outlook),
    ("Microsoft 365", Provider::Microsoft365),
    ("Fastmail", Provider::Fastmail),
    ("Another provider", Provider::Generic),
];
const MEMBERSHIPS: [(&str, &str); 3] = [
    ("Whoever I approve or add", "approval"),
    ("Only those whom I add", "invitation"),
    ("Anyone who writes to the club", "open"),
];

/// The answers about the club.
pub struct Club {
    name: String,
    pub operator: Address,
    membership: &'static str,
    language: String,
}

/// The answers about the club's mailbox.
pub struct Mailbox {
    pub address: Address,
    pub provider: Provider,
    /// It is there for a provider that hexpost does not know.
    hosting: Option<Hosting>,
    pub login: Login,
    pub plus_addressing: bool,
}

#[derive(Clone)]
pub enum Login {
    Password(String),
    OAuth { client_id: String },
}

#[derive(Clone)]
struct Hosting {
    imap: Server,
    smtp: Server,
    username: String,
    mails_per_day: Option<NonZeroU32>,
}

#[derive(Clone)]
struct Server {
    host: String,
    port: NonZeroU16,
    security: &'static str,
}

impl Club {
    pub fn ask() -> Result<Club> {
        let name = ask("The club's name", Some("Hex"), any_text)?;
        let operator = ask("Your own e-mail address, as its organiser", None, address)?;
        let joining = "Who may join? Members see each other's names.";
        let membership = choose(joining, &MEMBERSHIPS, "approval")?;
        let languages = Languages::default();
        let languages = Vec::from_iter(languages.iter().map(|it| (it.own_name(), &*it.tag)));
        let speaking = "The club's language? Each player can choose another.";
        Ok(Club {
            name,
            operator,
            membership,
            language: choose(speaking, &languages, "en")?.to_owned(),
        })
    }
}

impl Mailbox {
    /// Each question offers the `earlier` answer, as far as that still applies. `given` is the
    /// provider, if it need not be asked for.
    pub fn ask(club: &Club, given: Option<Provider>, earlier: Option<Mailbox>) -> Result<Mailbox> {
        let offered = earlier.as_ref().map(|it| it.address.as_str());
        let address = ask("The address of the club's mailbox", offered, |text| {
            let address = address(text)?;
            match club.operator.is_or_extends(&address) {
                true => Err("That is your own. The club needs a mailbox to itself.".to_owned()),
                false => Ok(address),
            }
        })?;

        let earlier = earlier.filter(|it| it.address.domain() == address.domain());
        let likely = earlier.as_ref().map(|it| it.provider);
        let likely = likely.unwrap_or_else(|| Provider::guess(&address));
        let provider = match given {
            Some(provider) => provider,
            None => choose("Who provides that mailbox?", &PROVIDERS, likely)?,
        };

        let earlier = earlier.filter(|it| it.provider == provider);
        if earlier.is_none() {
            print_list("Before you go on:", provider.preparations())?;
        }
        let hosting = match provider {
            Provider::Generic => Some(Hosting::ask(&address, earlier.as_ref())?),
            _ => None,
        };
        Ok(Mailbox {
            address,
            provider,
            hosting,
            login: Login::ask(provider, earlier.map(|it| it.login))?,
            plus_addressing: true,
        })
    }
}

impl Login {
    fn ask(provider: Provider, earlier: Option<Login>) -> Result<Login> {
        let earlier = earlier.map(|(Login::Password(it) | Login::OAuth { client_id: it })| it);
        if provider.uses_oauth() {
            let client_id = ask("Its Application (client) ID", earlier.as_deref(), any_text)?;
            return Ok(Login::OAuth { client_id });
        }
        let what = match provider {
            Provider::Generic => "The mailbox's password",
            _ => "The app password",
        };
        let how = match earlier {
            Some(_) => "Enter keeps it",
            None => "it is not shown",
        };
        let typed = Password::new()
            .with_prompt(format!("{what} ({how})"))
            .allow_empty_password(earlier.is_some())
            .interact()?;
        let kept = earlier.filter(|_| typed.is_empty());
        Ok(Login::Password(kept.unwrap_or(typed)))
    }
}

impl Hosting {
    fn ask(address: &Address, earlier: Option<&Mailbox>) -> Result<Hosting> {
        let guess = |protocol, port| format!("{protocol}.{}:{port}", address.domain());
        let hosting = earlier.and_then(|it| it.hosting.as_ref());
        let imap = hosting.map(|it| &it.imap);
        let imap = Server::ask("Its IMAP server", guess("imap", 993), imap)?;
        let smtp = hosting.map(|it| &it.smtp);
        let smtp = Server::ask("Its SMTP server", guess("smtp", 465), smtp)?;

        let is_same_address = earlier.is_some_and(|it| it.address == *address);
        let username = hosting.filter(|_| is_same_address).map(|it| &*it.username);
        let username = username.unwrap_or(address.as_str());
        let username = ask("The user name for logging in", Some(username), any_text)?;

        let quota = hosting.and_then(|it| it.mails_per_day);
        let quota = quota.map_or("no limit".to_owned(), |it| it.to_string());
        let question = "The most mails that it may send a day";
        let mails_per_day = ask(question, Some(&quota), |text| match number(text) {
            Some(mails) => Ok(Some(mails)),
            None if text.eq_ignore_ascii_case("no limit") => Ok(None),
            None => Err("Type a number such as 500, or: no limit".to_owned()),
        })?;
        Ok(Hosting {
            imap,
            smtp,
            username,
            mails_per_day,
        })
    }
}

impl Server {
    /// `guess` is a host and the protocol's usual port, as in `imap.example.org:993`.
    fn ask(question: &str, guess: String, earlier: Option<&Server>) -> Result<Server> {
        let offered = earlier.map_or(guess, |it| format!("{}:{}", it.host, it.port));
        let offered_port = offered.rsplit(':').next().unwrap_or_default();
        let (host, port) = ask(question, Some(&offered), |text| {
            let (host, port) = text.rsplit_once(':').unwrap_or((text, offered_port));
            let is_host = ServerName::try_from(host).is_ok();
            match port.parse::<NonZeroU16>() {
                Ok(port) if is_host => Ok((host.to_owned(), port)),
                _ => Err(format!("Type a name and perhaps a port, like {offered}.")),
            }
        })?;
        let mut kinds = vec![("TLS, also called SSL", "tls"), ("STARTTLS", "starttls")];
        if is_loopback(&host) {
            kinds.push(("None", "none"));
        }
        let security = match port.get() {
            465 | 993 => "tls",
            25 | 143 | 587 if !is_loopback(&host) => "starttls",
            _ => {
                let likely = earlier.map_or("tls", |it| it.security);
                choose("Which encryption does that port use?", &kinds, likely)?
            }
        };
        Ok(Server {
            host,
            port,
            security,
        })
    }
}

/// The config for these answers. The password is not in it, but in a file of its own.
pub fn config_text(club: &Club, mailbox: &Mailbox) -> String {
    let mut keys: Vec<(&str, &str, serde_json::Value)> = vec![
        ("", "name", club.name.as_str().into()),
        ("", "operator", club.operator.as_str().into()),
        ("", "plus_addressing", mailbox.plus_addressing.into()),
        ("club", "membership", club.membership.into()),
        ("club", "language", club.language.as_str().into()),
    ];
    if let Login::OAuth { client_id } = &mailbox.login {
        keys.push(("oauth", "client_id", client_id.as_str().into()));
    }
    if let Some(hosting) = &mailbox.hosting {
        for (table, server) in [("inbox", &hosting.imap), ("outbox", &hosting.smtp)] {
            keys.extend([
                (table, "host", server.host.as_str().into()),
                (table, "port", server.port.get().into()),
                (table, "security", server.security.into()),
                (table, "username", hosting.username.as_str().into()),
            ]);
        }
        let quota = hosting.mails_per_day;
        keys.extend(quota.map(|it| ("outbox", "mails_per_day", it.get().into())));
    }
    let first = first_config(&mailbox.address, Some(mailbox.provider));
    keys.iter().fold(first, |text, (table, key, value)| {
        with_key(&text, table, key, value)
    })
}

/// Asks until `read` accepts the answer. Enter alone takes what is `offered`.
fn ask<T>(
    question: &str,
    offered: Option<&str>,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<T> {
    loop {
        let mut input = Input::<String>::new().with_prompt(question);
        if let Some(offered) = offered {
            input = input.default(offered.to_owned());
        }
        match read(input.interact_text()?.trim()) {
            Ok(answer) => return Ok(answer),
            Err(advice) => writeln!(stdout(), "{advice}")?,
        }
    }
}

/// Offers numbered choices. dialoguer's own menu would leave the cursor hidden after Ctrl-C.
pub fn choose<T: Copy + PartialEq>(question: &str, choices: &[(&str, T)], likely: T) -> Result<T> {
    writeln!(stdout(), "\n{question}")?;
    for (number, (words, _)) in (1..).zip(choices) {
        writeln!(stdout(), "  {number}. {words}")?;
    }
    let offered = choices.iter().position(|(_, it)| *it == likely);
    let offered = offered.map(|index| (index + 1).to_string());
    ask("Its number", offered.as_deref(), |text| {
        let index = text.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        let choice = index.and_then(|index| choices.get(index));
        let advice = || format!("Type a number from 1 to {}.", choices.len());
        choice.map(|(_, it)| *it).ok_or_else(advice)
    })
}

fn any_text(text: &str) -> Result<String, String> {
    match text {
        "" => Err("This needs an answer.".to_owned()),
        _ => Ok(text.to_owned()),
    }
}

/// Reads a number whose thousands may be set off, as in `1,000`, `1.000` or `1 000`.
fn number(text: &str) -> Option<NonZeroU32> {
    let groups: Vec<&str> = text.split([',', '.', ' ', '\'']).collect();
    let is_grouped = groups.iter().skip(1).all(|group| group.len() == 3);
    groups.concat().parse().ok().filter(|_| is_grouped)
}

fn address(text: &str) -> Result<Address, String> {
    text.parse().map_err(|error| format!("That is {error}."))
}
