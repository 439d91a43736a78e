//! An account on an IMAP or SMTP server: logging in, and what to tell the operator when that fails.

use std::fmt;
use std::time::Duration;

use serde::Deserialize;
use tokio_rustls::rustls::pki_types::CertificateDer;

use super::fault::Fault;
use super::oauth::OAuth;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Security {
    #[default]
    Tls,
    Starttls,
    None,
}

#[derive(Clone, Debug)]
pub enum Credential {
    Password(Secret),
    OAuth(Box<OAuth>),
}

#[derive(Clone, Debug)]
pub struct Account {
    /// The table of the config that it comes from, for error messages.
    pub section: &'static str,
    pub host: String,
    pub port: u16,
    pub security: Security,
    pub login: Option<(String, Credential)>,
    /// Root certificates that are trusted in addition to the system's.
    pub extra_roots: Vec<CertificateDer<'static>>,
    /// How long the server may take over one step.
    pub timeout: Duration,
}

/// Why a login did not work.
pub(super) enum LoginError {
    Refused {
        /// What the server said.
        answer: String,
        is_temporary: bool,
    },
    Failed(Fault),
}

impl From<Fault> for LoginError {
    fn from(fault: Fault) -> LoginError {
        LoginError::Failed(fault)
    }
}

/// The server, the encryption and the login, as `hexpost check` reports them after a success.
impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let security = match self.security {
            Security::Tls => "TLS with a good certificate",
            Security::Starttls => "STARTTLS with a good certificate",
            Security::None => "not encrypted",
        };
        write!(f, "{}:{}, {security}", self.host, self.port)?;
        let means = if self.uses_oauth() {
            "OAuth"
        } else {
            "password"
        };
        if let Some((user, _)) = &self.login {
            write!(f, "; {user} logs in by {means}")?;
        }
        Ok(())
    }
}

impl Account {
    pub(super) fn uses_oauth(&self) -> bool {
        matches!(self.login, Some((_, Credential::OAuth(_))))
    }

    /// Calls `connect` with the user and the password or token, if there is a login. A token may be
    /// withdrawn before its time, so a refused one is renewed and tried once more.
    pub(super) fn log_in<T>(
        &self,
        protocol: &str,
        connect: impl Fn(Option<(&str, &str)>) -> Result<T, LoginError>,
    ) -> Result<T, Fault> {
        let mut refused = None;
        loop {
            let login = match &self.login {
                Some((user, Credential::Password(password))) => Some((user, password.clone())),
                Some((user, Credential::OAuth(oauth))) => {
                    Some((user, oauth.access_token(refused.as_ref())?))
                }
                None => None,
            };
            let secret = login.as_ref().map(|(_, secret)| secret);
            match connect(
                login
                    .as_ref()
                    .map(|(user, secret)| (&user[..], &secret.0[..])),
            ) {
                Ok(connection) => return Ok(connection),
                Err(LoginError::Failed(fault)) => return Err(fault),
                Err(LoginError::Refused {
                    is_temporary: false,
                    ..
                }) if self.uses_oauth() && refused.is_none() => refused = secret.cloned(),
                Err(LoginError::Refused {
                    answer,
                    is_temporary,
                }) => {
                    // Some servers echo a refused command, password and all.
                    let secret = secret.filter(|secret| secret.0.len() > 3);
                    let answer = secret.map_or(answer.clone(), |secret| {
                        answer.replace(&secret.0, "[password]")
                    });
                    let fault = self.wrong_mailbox_fault(&answer);
                    let fault = fault
                        .unwrap_or_else(|| self.login_refused(protocol, &answer, is_temporary));
                    return Err(fault.at_login());
                }
            }
        }
    }

    /// Turns a failure to connect into a fault that names the likely fix.
    pub(super) fn unreachable(&self, protocol: &str, error: impl fmt::Display) -> Fault {
        let Account {
            section,
            host,
            port,
            ..
        } = self;
        let error = error.to_string();
        let cause = format!("cannot reach the {protocol} server {host}:{port}: {error}");
        if error.contains("certificate") {
            Fault::permanent(
                cause,
                format!(
                    "in [{section}], make `host` the name on its certificate, \
                     or set `ca_file` to its issuer"
                ),
            )
        } else if error.contains("corrupt message") || error.contains("STARTTLS") {
            Fault::permanent(
                cause,
                format!("in [{section}], make `security` (\"tls\" or \"starttls\") match `port`"),
            )
        } else {
            Fault::temporary(
                cause,
                format!(
                    "check that it is running, and `host`, `port` and `security` in [{section}]"
                ),
            )
        }
    }

    /// Recognises "authenticated but not connected", which is Exchange's answer to a login that is
    /// valid, but not for this mailbox. It gives the same answer while it throttles an account.
    pub(super) fn wrong_mailbox_fault(&self, answer: &str) -> Option<Fault> {
        let is_meant = answer
            .to_lowercase()
            .contains("authenticated but not connected");
        let cause = format!(
            "{} took the login but opens no mailbox for it: {answer}",
            self.host
        );
        let fix = format!(
            "if this does not pass, the login is for another account or lacks the IMAP scope, or \
             IMAP is off for the mailbox; check `username` in [{}] and `scopes` in [oauth], and \
             run `hexpost oauth login` as the mailbox's owner",
            self.section
        );
        let mut fault = Fault::permanent(cause, fix).at_login();
        fault.may_pass = true;
        is_meant.then_some(fault)
    }

    /// Says which end of the password has a space, if either does. One is easily copied by
    /// accident.
    fn stray_space(&self) -> Option<&'static str> {
        let Some((_, Credential::Password(Secret(password)))) = &self.login else {
            return None;
        };
        if password.ends_with(char::is_whitespace) {
            Some("ends in")
        } else {
            password
                .starts_with(char::is_whitespace)
                .then_some("starts with")
        }
    }

    fn login_refused(&self, protocol: &str, answer: &str, is_temporary: bool) -> Fault {
        let Account {
            section,
            host,
            port,
            login,
            ..
        } = self;
        let user = login.as_ref().map_or("nobody", |(user, _)| user);
        let cause =
            format!("the {protocol} server {host}:{port} refused the login of {user}: {answer}");
        let fix = match self.stray_space() {
            Some(place) => format!(
                "the password in [{section}] {place} a space; remove that, unless it belongs there"
            ),
            None if self.uses_oauth() => format!(
                "check `username` in [{section}], `scopes` in [oauth] and that the account may \
                 use {protocol}, or run `hexpost oauth login`"
            ),
            None => format!(
                "check `username` and the password in [{section}]; \
                 many providers want an app password"
            ),
        };
        if is_temporary {
            Fault::temporary(cause, "try again later")
        } else {
            Fault::permanent(cause, fix)
        }
    }
}

/// A password or a token, which `Debug` does not print.
#[derive(Clone)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}
