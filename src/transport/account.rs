//! An account on a mail server, and what to tell the operator when it cannot be reached.

use std::fmt;
use std::time::Duration;

use serde::Deserialize;
use tokio_rustls::rustls::pki_types::CertificateDer;

use super::Fault;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Security {
    #[default]
    Tls,
    Starttls,
    None,
}

/// A password, which prints as nothing.
#[derive(Clone)]
pub struct Secret(pub String);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

#[derive(Clone, Debug)]
pub struct Account {
    /// The table of the config that it comes from, for error messages.
    pub section: &'static str,
    pub host: String,
    pub port: u16,
    pub security: Security,
    pub login: Option<(String, Secret)>,
    /// Trusted besides the system's.
    pub extra_roots: Vec<CertificateDer<'static>>,
    /// How long the server may take over one step.
    pub timeout: Duration,
}

impl Account {
    /// Names the likely cure for an error on the way to a working connection.
    pub(super) fn unreachable(&self, protocol: &str, error: impl fmt::Display) -> Fault {
        let Account { section, host, port, .. } = self;
        let error = error.to_string();
        let cause = format!("cannot reach the {protocol} server {host}:{port}: {error}");
        if error.contains("certificate") {
            Fault::lasting(
                cause,
                format!(
                    "in [{section}], make `host` the name on its certificate, or set `ca_file` to its issuer"
                ),
            )
        } else if error.contains("corrupt message") || error.contains("STARTTLS") {
            Fault::lasting(
                cause,
                format!("in [{section}], make `security` (\"tls\" or \"starttls\") match `port`"),
            )
        } else {
            Fault::passing(
                cause,
                format!("check that it is running, and `host`, `port` and `security` in [{section}]"),
            )
        }
    }

    pub(super) fn login_refused(&self, protocol: &str, answer: &str, for_now: bool) -> Fault {
        let Account { section, host, port, login, .. } = self;
        let (user, answer) = match login {
            // Some servers repeat a command that they do not like.
            Some((user, password)) if password.0.len() > 3 => {
                (&user[..], answer.replace(&password.0, "[password]"))
            }
            Some((user, _)) => (&user[..], answer.to_owned()),
            None => ("nobody", answer.to_owned()),
        };
        let cause = format!("the {protocol} server {host}:{port} refused the login of {user}: {answer}");
        let cure =
            format!("check `username` and the password in [{section}]; many providers want an app password");
        if for_now { Fault::passing(cause, "try again later") } else { Fault::lasting(cause, cure) }
    }
}
