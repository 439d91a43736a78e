//! Sending by SMTP, a command at a time, since what a refusal means depends on the step that it comes at.

use std::sync::LazyLock;

use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{Certificate, SmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::ClientId;
use regex::Regex;

use super::account::{Account, NoLogin, Security};
use crate::transport::courier::{Courier, Parcel, Unsent};
use crate::transport::fault::Fault;

/// With the default timeout, this gives the ten minutes after the data that RFC 5321 asks for.
const PATIENCE_AFTER_DATA: u32 = 20;

/// Refusals that are about our account, not the mail: no login, no relaying, or a sending quota
/// (Gmail's 5.4.5, Microsoft's 554 5.2.0).
static ABOUT_US: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"(?i)\(53[0458]\)|\b5\.4\.5\b|\(554\): 5\.2\.0\b|relay(?:ing)? (?:access )?(?:denied|not)|authentication (?:is )?required",
        r"|(?:sending|daily|submission|rate) ?(?:quota|limit)|too many (?:messages|mails|emails)|(?:client host|sender address) rejected",
    ))
    .expect("a valid pattern")
});

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Sender,
    Recipient,
    Content,
}

pub struct Smtp {
    account: Account,
    hello_name: ClientId,
    connection: Option<SmtpConnection>,
}

impl Smtp {
    pub fn new(account: Account, own_domain: &str) -> Smtp {
        Smtp {
            account,
            hello_name: ClientId::Domain(own_domain.to_owned()),
            connection: None,
        }
    }

    fn connect(&self) -> Result<SmtpConnection, Error> {
        let Account {
            host,
            port,
            security,
            timeout,
            extra_roots,
            ..
        } = &self.account;
        let tls = || {
            let mut tls = TlsParameters::builder(host.clone());
            for root in extra_roots {
                tls = tls.add_root_certificate(Certificate::from_der(root.to_vec())?);
            }
            tls.build_rustls()
        };
        let from_start = (*security == Security::Tls).then(tls).transpose()?;
        let mut connection = SmtpConnection::connect(
            (host.as_str(), *port),
            Some(*timeout),
            &self.hello_name,
            from_start.as_ref(),
            None,
        )?;
        if *security == Security::Starttls {
            connection.starttls(&tls()?, &self.hello_name)?;
        }
        Ok(connection)
    }

    fn judge(&self, stage: Stage, error: &Error) -> Unsent {
        let Account { host, port, .. } = &self.account;
        let reason = describe(error);
        let about_us =
            (stage == Stage::Sender && error.status().is_some()) || ABOUT_US.is_match(&reason);
        if about_us {
            let cure = "mail is kept and tried again; check the account's quota, the login in [outbox], and that it may send as `address`";
            Unsent::Paused(Fault::passing(
                format!("the SMTP server {host}:{port} takes no mail from us: {reason}"),
                cure,
            ))
        } else if error.is_permanent() {
            Unsent::Rejected {
                reason,
                bad_recipient: stage == Stage::Recipient,
            }
        } else if stage == Stage::Sender {
            Unsent::Paused(self.account.unreachable("SMTP", reason))
        } else {
            Unsent::Deferred(reason)
        }
    }
}

impl Courier for Smtp {
    fn open(&mut self) -> Result<(), Fault> {
        if self.connection.is_some() {
            return Ok(());
        }
        let account = &self.account;
        let unreachable = |error: Error| account.unreachable("SMTP", describe(&error));
        let mechanisms = if account.uses_oauth() {
            &[Mechanism::Xoauth2][..]
        } else {
            &[Mechanism::Plain, Mechanism::Login]
        };
        let connection = account.log_in("SMTP", |login| {
            let mut connection = self.connect().map_err(unreachable)?;
            let Some((user, secret)) = login else {
                return Ok(connection);
            };
            match connection.auth(
                mechanisms,
                &Credentials::new(user.to_owned(), secret.to_owned()),
            ) {
                Ok(_) => Ok(connection),
                // XOAUTH2 refuses with a challenge, of which lettre only says this.
                Err(error) if error.to_string().contains("does not expect a challenge") => {
                    Err(NoLogin::Refused {
                        answer: "the token is not accepted".to_owned(),
                        is_temporary: false,
                    })
                }
                Err(error) if error.status().is_some() || error.is_client() => {
                    Err(NoLogin::Refused {
                        answer: describe(&error),
                        is_temporary: error.is_transient(),
                    })
                }
                Err(error) => Err(unreachable(error).into()),
            }
        })?;
        self.connection = Some(connection);
        Ok(())
    }

    fn send(&mut self, parcel: &Parcel) -> Result<(), Unsent> {
        let address = |text: &str| {
            text.parse().map_err(|error| Unsent::Rejected {
                reason: format!("{text}: {error}"),
                bad_recipient: false,
            })
        };
        let (from, to) = (address(parcel.from)?, address(parcel.to)?);
        let mut connection = self
            .connection
            .take()
            .ok_or_else(|| Unsent::Deferred("not connected".to_owned()))?;
        let timeout = self.account.timeout;
        let transact = || {
            connection
                .command(Mail::new(Some(from), Vec::new()))
                .map_err(|error| (Stage::Sender, error))?;
            connection
                .command(Rcpt::new(to, Vec::new()))
                .map_err(|error| (Stage::Recipient, error))?;
            connection
                .command(Data)
                .map_err(|error| (Stage::Content, error))?;
            // A socket that refuses a new timeout keeps its old one, which will do.
            let _ = connection.set_timeout(Some(timeout * PATIENCE_AFTER_DATA));
            let answer = connection.message(parcel.raw.strip_suffix(b"\r\n").unwrap_or(parcel.raw));
            let _ = connection.set_timeout(Some(timeout));
            answer.map(drop).map_err(|error| (Stage::Content, error))
        };
        let outcome = transact();
        let usable = outcome.as_ref().map_or_else(
            |(_, error)| error.status().is_some() && connection.command(Rset).is_ok(),
            |()| true,
        );
        self.connection = usable.then_some(connection);
        outcome.map_err(|(stage, error)| self.judge(stage, &error))
    }

    fn close(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            connection.abort();
        }
    }
}

fn describe(error: &Error) -> String {
    let text = error.to_string().replace(char::is_control, " ");
    // A read that times out is reported as "resource temporarily unavailable".
    let timed_out = error.is_timeout()
        || (error.status().is_none() && text.contains("temporarily unavailable"));
    if timed_out {
        "no answer in time".to_owned()
    } else {
        text
    }
}
