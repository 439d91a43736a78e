//! The `[inbox]` and `[outbox]` tables.

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;

use crate::transport::{Account, Secret, Security, Sendmail};

#[derive(Clone, Debug)]
pub enum Inbox {
    Maildir {
        path: PathBuf,
        poll: Duration,
    },
    Imap {
        remote: Box<Remote>,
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
    Smtp(Remote),
    Sendmail(Sendmail),
}

/// An account whose password and certificates have not been read yet, since most commands need neither.
#[derive(Clone, Debug)]
pub struct Remote {
    account: Account,
    login: Option<(String, Password)>,
    ca_file: Option<PathBuf>,
}

#[derive(Clone, Debug)]
enum Password {
    Inline(Secret),
    File(PathBuf),
    Variable(String),
}

/// Each kind takes the keys that it uses, and any that is left over is an error.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    kind: String,
    path: Option<PathBuf>,
    host: Option<String>,
    port: Option<u16>,
    security: Option<Security>,
    username: Option<String>,
    /// Any value, so that a type error cannot quote it.
    password: Option<toml::Value>,
    password_file: Option<PathBuf>,
    password_env: Option<String>,
    ca_file: Option<PathBuf>,
    folder: Option<String>,
    idle: Option<bool>,
    poll_seconds: Option<u32>,
    timeout_seconds: Option<u32>,
    command: Option<PathBuf>,
}

impl Inbox {
    pub(super) fn from_table(mut table: Table, base: &Path) -> Result<Inbox> {
        let inbox = (|| match table.kind.as_str() {
            "maildir" => Ok(Inbox::Maildir {
                path: table.maildir(base)?,
                poll: seconds(table.poll_seconds.take(), 1)?,
            }),
            "imap" => {
                let remote = table.remote("inbox", [993, 143, 143], base)?;
                ensure!(remote.login.is_some(), "`username` is missing; add it and a password");
                Ok(Inbox::Imap {
                    remote: Box::new(remote),
                    folder: table.folder.take().unwrap_or_else(|| "INBOX".to_owned()),
                    idle: table.idle.take().unwrap_or(true),
                    poll: seconds(table.poll_seconds.take(), 60)?,
                })
            }
            "deliver" => Ok(Inbox::Deliver),
            other => bail!("there is no `kind` {other:?}; write \"imap\", \"maildir\" or \"deliver\""),
        })();
        inbox.and_then(|inbox| table.finish(inbox)).context("in [inbox]")
    }

    pub(super) fn remote(&self) -> Option<&Remote> {
        if let Inbox::Imap { remote, .. } = self { Some(remote) } else { None }
    }
}

impl Outbox {
    pub(super) fn from_table(mut table: Table, base: &Path) -> Result<Outbox> {
        let outbox = match table.kind.as_str() {
            "maildir" => table.maildir(base).map(Outbox::Maildir),
            "smtp" => table.remote("outbox", [465, 587, 25], base).map(Outbox::Smtp),
            "sendmail" => table.sendmail(base).map(Outbox::Sendmail),
            other => {
                Err(anyhow!("there is no `kind` {other:?}; write \"smtp\", \"maildir\" or \"sendmail\""))
            }
        };
        outbox.and_then(|outbox| table.finish(outbox)).context("in [outbox]")
    }

    pub(super) fn remote(&self) -> Option<&Remote> {
        if let Outbox::Smtp(remote) = self { Some(remote) } else { None }
    }
}

impl Table {
    fn maildir(&mut self, base: &Path) -> Result<PathBuf> {
        Ok(base.join(self.path.take().context("`path` is missing; add the Maildir's folder")?))
    }

    fn sendmail(&mut self, base: &Path) -> Result<Sendmail> {
        let on_path = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .any(|it| it.join("sendmail").is_file());
        let program = match self.command.take() {
            Some(command) if command.components().count() > 1 => base.join(command),
            Some(name) => name,
            // Cron's PATH lacks /usr/sbin.
            None => PathBuf::from(if on_path { "sendmail" } else { "/usr/sbin/sendmail" }),
        };
        Ok(Sendmail { program, timeout: seconds(self.timeout_seconds.take(), 30)? })
    }

    /// `ports` are the defaults for TLS, STARTTLS and neither.
    fn remote(&mut self, section: &'static str, ports: [u16; 3], base: &Path) -> Result<Remote> {
        let host = self.host.take().context("`host` is missing; add the server's name")?;
        let implied = self.port.filter(|port| ports[1..].contains(port)).map(|_| Security::Starttls);
        let security = self.security.take().or(implied).unwrap_or_default();
        let loopback = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        ensure!(
            security != Security::None || loopback,
            "`security = \"none\"` is only allowed to loopback, which {host:?} is not; write \"tls\" or \"starttls\""
        );

        let inline = match self.password.take() {
            Some(toml::Value::String(password)) => Some(Password::Inline(Secret(password))),
            Some(_) => bail!("`password` is not text; put it in double quotes"),
            None => None,
        };
        let file = self.password_file.take().map(|file| Password::File(base.join(file)));
        let mut passwords =
            [inline, file, self.password_env.take().map(Password::Variable)].into_iter().flatten();
        let login = match (self.username.take(), passwords.next(), passwords.next()) {
            (_, _, Some(_)) => {
                bail!("there are two passwords; keep one of `password`, `password_file` and `password_env`")
            }
            (Some(_), None, _) => {
                bail!("the password is missing; add `password`, `password_file` or `password_env`")
            }
            (None, Some(_), _) => bail!("`username` is missing; add it"),
            (user, password, None) => user.zip(password),
        };
        let port = self.port.take().unwrap_or(ports[security as usize]);
        let timeout = seconds(self.timeout_seconds.take(), 30)?;
        let account =
            Account { section, host, port, security, login: None, extra_roots: Vec::new(), timeout };
        Ok(Remote { account, login, ca_file: self.ca_file.take().map(|file| base.join(file)) })
    }

    fn finish<T>(&self, built: T) -> Result<T> {
        let left_over = [
            ("path", self.path.is_some()),
            ("host", self.host.is_some()),
            ("port", self.port.is_some()),
            ("security", self.security.is_some()),
            ("username", self.username.is_some()),
            ("password", self.password.is_some()),
            ("password_file", self.password_file.is_some()),
            ("password_env", self.password_env.is_some()),
            ("ca_file", self.ca_file.is_some()),
            ("folder", self.folder.is_some()),
            ("idle", self.idle.is_some()),
            ("poll_seconds", self.poll_seconds.is_some()),
            ("timeout_seconds", self.timeout_seconds.is_some()),
            ("command", self.command.is_some()),
        ];
        match left_over.iter().find(|(_, given)| *given) {
            Some((key, _)) => {
                bail!("`{key}` means nothing with `kind = {:?}`; remove it, or change the kind", self.kind)
            }
            None => Ok(built),
        }
    }
}

fn seconds(given: Option<u32>, default: u32) -> Result<Duration> {
    ensure!(given != Some(0), "a number of seconds is 0; make it at least 1");
    Ok(Duration::from_secs(given.unwrap_or(default).into()))
}

impl Remote {
    /// Reads the password and the certificates.
    pub fn account(&self) -> Result<Account> {
        let read = || -> Result<Account> {
            let login =
                self.login.as_ref().map(|(user, password)| anyhow::Ok((user.clone(), password.read()?)));
            let extra_roots = self.ca_file.as_deref().map_or(Ok(Vec::new()), certificates)?;
            Ok(Account { login: login.transpose()?, extra_roots, ..self.account.clone() })
        };
        read().with_context(|| format!("in [{}]", self.account.section))
    }

    pub(super) fn password_kept_in<'a>(&'a self, config: &'a Path) -> Option<&'a Path> {
        match &self.login.as_ref()?.1 {
            Password::Inline(_) => Some(config),
            Password::File(file) => Some(file),
            Password::Variable(_) => None,
        }
    }
}

impl Password {
    fn read(&self) -> Result<Secret> {
        let password = match self {
            Password::Inline(password) => password.0.clone(),
            Password::File(file) => {
                let text = std::fs::read_to_string(file).map_err(|error| {
                    anyhow!("cannot read {}: {error}; check `password_file`", file.display())
                })?;
                text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()
            }
            Password::Variable(name) => std::env::var(name).map_err(|_| {
                anyhow!("the variable {name} is not set; set it to the password, or change `password_env`")
            })?,
        };
        ensure!(
            !password.is_empty() && !password.contains(char::is_control),
            "the password is not one line of text; correct it"
        );
        Ok(Secret(password))
    }
}

fn certificates(file: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let found = CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let found = found.map_err(|error| anyhow!("cannot read {}: {error}; check `ca_file`", file.display()))?;
    ensure!(!found.is_empty(), "{} holds no certificate; set `ca_file` to a PEM file", file.display());
    Ok(found)
}
