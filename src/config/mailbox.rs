//! The `[inbox]` and `[outbox]` tables.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::account::{AccountConfig, OAuthConfig, PasswordSource, is_loopback, secret};
use crate::mail::Address;
use crate::transport::{Account, Courier, Maildir, MaildirCourier, Security, Sendmail, Smtp};

#[derive(Clone, Debug)]
pub enum Inbox {
    Maildir {
        path: PathBuf,
        poll: Duration,
    },
    Imap {
        remote: Box<AccountConfig>,
        folder: String,
        idle: bool,
        poll: Duration,
    },
    /// Mail only comes through `hexpost deliver`.
    Deliver,
}

#[derive(Clone, Debug)]
pub enum Outbox {
    Maildir(PathBuf),
    Smtp(AccountConfig),
    Sendmail(Sendmail),
}

/// The most mails that may be sent. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quota {
    pub per_minute: Option<u32>,
    pub per_day: Option<u32>,
}

/// An `[inbox]` or `[outbox]` table. Each kind of mailbox takes the keys that it uses out of this
/// struct, and any key that is left over is an error.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MailboxTable {
    kind: String,
    path: Option<PathBuf>,
    host: Option<String>,
    port: Option<u16>,
    security: Option<Security>,
    username: Option<String>,
    /// See [`secret`] for why this is not a `String`.
    password: Option<toml::Value>,
    password_file: Option<PathBuf>,
    password_env: Option<String>,
    oauth: Option<bool>,
    ca_file: Option<PathBuf>,
    folder: Option<String>,
    idle: Option<bool>,
    poll_seconds: Option<u32>,
    timeout_seconds: Option<u32>,
    command: Option<PathBuf>,
    mails_per_minute: Option<u32>,
    mails_per_day: Option<u32>,
}

impl Inbox {
    pub fn from_table(
        mut table: MailboxTable,
        base: &Path,
        oauth: Option<&OAuthConfig>,
    ) -> Result<Inbox> {
        ensure!(
            table.quota()? == Quota::default(),
            "a sending quota means nothing in [inbox]; move it under [outbox]"
        );
        let inbox = match table.kind.as_str() {
            "maildir" => table.maildir_inbox(base),
            "imap" => table.imap(base, oauth),
            "deliver" => Ok(Inbox::Deliver),
            other => Err(anyhow!(
                "there is no `kind` {other:?}; write \"imap\", \"maildir\" or \"deliver\""
            )),
        };
        inbox
            .and_then(|inbox| table.reject_unused_keys(inbox))
            .context("in [inbox]")
    }

    pub fn remote(&self) -> Option<&AccountConfig> {
        if let Inbox::Imap { remote, .. } = self {
            Some(remote)
        } else {
            None
        }
    }
}

impl Outbox {
    pub fn from_table(
        mut table: MailboxTable,
        base: &Path,
        oauth: Option<&OAuthConfig>,
    ) -> Result<Outbox> {
        let outbox = match table.kind.as_str() {
            "maildir" => table.maildir(base).map(Outbox::Maildir),
            "smtp" => table
                .remote("outbox", [465, 587, 25], base, oauth)
                .map(Outbox::Smtp),
            "sendmail" => table.sendmail(base).map(Outbox::Sendmail),
            other => Err(anyhow!(
                "there is no `kind` {other:?}; write \"smtp\", \"maildir\" or \"sendmail\""
            )),
        };
        outbox
            .and_then(|outbox| table.reject_unused_keys(outbox))
            .context("in [outbox]")
    }

    pub fn courier(&self, from: &Address) -> Result<Box<dyn Courier>> {
        Ok(match self {
            Outbox::Maildir(path) => Box::new(MaildirCourier::new(Maildir::new(path))),
            Outbox::Smtp(remote) => Box::new(Smtp::new(remote.account()?, from.domain())),
            Outbox::Sendmail(sendmail) => Box::new(sendmail.clone()),
        })
    }

    pub fn remote(&self) -> Option<&AccountConfig> {
        if let Outbox::Smtp(remote) = self {
            Some(remote)
        } else {
            None
        }
    }
}

impl MailboxTable {
    pub fn quota(&self) -> Result<Quota> {
        let quota = Quota {
            per_minute: self.mails_per_minute,
            per_day: self.mails_per_day,
        };
        for (key, mails) in [
            ("mails_per_minute", quota.per_minute),
            ("mails_per_day", quota.per_day),
        ] {
            ensure!(
                mails != Some(0),
                "`{key}` is 0; make it at least 1, or leave it out for no limit"
            );
        }
        Ok(quota)
    }

    fn maildir(&mut self, base: &Path) -> Result<PathBuf> {
        Ok(base.join(
            self.path
                .take()
                .context("`path` is missing; add the Maildir's folder")?,
        ))
    }

    fn maildir_inbox(&mut self, base: &Path) -> Result<Inbox> {
        Ok(Inbox::Maildir {
            path: self.maildir(base)?,
            poll: seconds(self.poll_seconds.take(), 1)?,
        })
    }

    fn imap(&mut self, base: &Path, oauth: Option<&OAuthConfig>) -> Result<Inbox> {
        let remote = self.remote("inbox", [993, 143, 143], base, oauth)?;
        ensure!(
            remote.login.is_some(),
            "`username` is missing; add it and a password"
        );
        Ok(Inbox::Imap {
            remote: Box::new(remote),
            folder: self.folder.take().unwrap_or_else(|| "INBOX".to_owned()),
            idle: self.idle.take().unwrap_or(true),
            poll: seconds(self.poll_seconds.take(), 60)?,
        })
    }

    fn sendmail(&mut self, base: &Path) -> Result<Sendmail> {
        let timeout = seconds(self.timeout_seconds.take(), 30)?;
        let sendmail = |program: PathBuf| Sendmail { program, timeout };
        Ok(match self.command.take() {
            Some(command) if command.components().count() > 1 => sendmail(base.join(command)),
            Some(name) => sendmail(name),
            None if sendmail("sendmail".into()).find().is_ok() => sendmail("sendmail".into()),
            // Cron's PATH lacks /usr/sbin.
            None => sendmail("/usr/sbin/sendmail".into()),
        })
    }

    /// Takes the keys of an IMAP or SMTP account. `ports` are the default ports for TLS, for
    /// STARTTLS and for no encryption.
    fn remote(
        &mut self,
        section: &'static str,
        ports: [u16; 3],
        base: &Path,
        oauth: Option<&OAuthConfig>,
    ) -> Result<AccountConfig> {
        let host = self
            .host
            .take()
            .context("`host` is missing; add the server's name")?;
        let implied = self
            .port
            .filter(|port| ports[1..].contains(port))
            .map(|_| Security::Starttls);
        let security = self.security.take().or(implied).unwrap_or_default();
        ensure!(
            security != Security::None || is_loopback(&host),
            "`security = \"none\"` is only allowed to loopback, which {host:?} is not; \
             write \"tls\" or \"starttls\""
        );

        let login = self.login(base, oauth)?;
        let port = self.port.take().unwrap_or(ports[security as usize]);
        let timeout = seconds(self.timeout_seconds.take(), 30)?;
        let account = Account {
            section,
            host,
            port,
            security,
            login: None,
            extra_roots: Vec::new(),
            timeout,
        };
        Ok(AccountConfig {
            account,
            login,
            ca_file: self.ca_file.take().map(|file| base.join(file)),
        })
    }

    /// Takes the user name and the one source of its password, if there is a login.
    fn login(
        &mut self,
        base: &Path,
        oauth: Option<&OAuthConfig>,
    ) -> Result<Option<(String, PasswordSource)>> {
        let inline = secret("password", self.password.take())?.map(PasswordSource::Inline);
        let file = self
            .password_file
            .take()
            .map(|file| PasswordSource::File(base.join(file)));
        let oauth = match self.oauth.take() {
            Some(true) => {
                let client = oauth.context(
                    "`oauth = true` needs an [oauth] table; add it, as in config.example.toml",
                )?;
                Some(PasswordSource::OAuth(Box::new(client.clone())))
            }
            _ => None,
        };
        let mut passwords = [
            inline,
            file,
            self.password_env.take().map(PasswordSource::Variable),
            oauth,
        ]
        .into_iter()
        .flatten();
        match (self.username.take(), passwords.next(), passwords.next()) {
            (_, _, Some(_)) => {
                bail!(
                    "there are two ways to log in; keep one of `password`, `password_file`, \
                     `password_env` and `oauth`"
                )
            }
            (Some(_), None, _) => {
                bail!(
                    "the password is missing; add `password`, `password_file`, \
                     `password_env` or `oauth = true`"
                )
            }
            (None, Some(_), _) => bail!("`username` is missing; add it"),
            (user, password, None) => Ok(user.zip(password)),
        }
    }

    /// Fails if the table has a key that its kind did not take.
    fn reject_unused_keys<T>(&self, built: T) -> Result<T> {
        let left_over = [
            ("path", self.path.is_some()),
            ("host", self.host.is_some()),
            ("port", self.port.is_some()),
            ("security", self.security.is_some()),
            ("username", self.username.is_some()),
            ("password", self.password.is_some()),
            ("password_file", self.password_file.is_some()),
            ("password_env", self.password_env.is_some()),
            ("oauth", self.oauth.is_some()),
            ("ca_file", self.ca_file.is_some()),
            ("folder", self.folder.is_some()),
            ("idle", self.idle.is_some()),
            ("poll_seconds", self.poll_seconds.is_some()),
            ("timeout_seconds", self.timeout_seconds.is_some()),
            ("command", self.command.is_some()),
        ];
        match left_over.iter().find(|(_, given)| *given) {
            Some((key, _)) => {
                bail!(
                    "`{key}` means nothing with `kind = {:?}`; remove it, or change the kind",
                    self.kind
                )
            }
            None => Ok(built),
        }
    }
}

fn seconds(given: Option<u32>, default: u32) -> Result<Duration> {
    ensure!(
        given != Some(0),
        "a number of seconds is 0; make it at least 1"
    );
    Ok(Duration::from_secs(given.unwrap_or(default).into()))
}
