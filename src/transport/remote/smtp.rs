//! Sending by SMTP, a command at a time, since what a refusal means depends on the step that it
//! comes at.

use std::sync::LazyLock;

use lettre::Address;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{Certificate, SmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::ClientId;
use lettre::transport::smtp::response::{Response, Severity};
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
        r"(?i)\(53[0458]\)|\b5\.4\.5\b|\(554\): 5\.2\.0\b",
        r"|relay(?:ing)? (?:access )?(?:denied|not)|authentication (?:is )?required",
        r"|(?:sending|daily|submission|rate) ?(?:quota|limit)|too many (?:messages|mails|emails)",
        r"|(?:client host|sender address) rejected",
    ))
    .expect("a valid pattern")
});

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Sender,
    Recipient,
    Content,
}

enum Failure {
    /// A refusal, or a broken connection.
    At(Stage, Error),
    /// A positive reply of the wrong class: the server and we disagree about which step this is.
    OutOfStep(Response),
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

    fn transact(
        &self,
        connection: &mut SmtpConnection,
        from: Address,
        to: Address,
        raw: &[u8],
    ) -> Result<(), Failure> {
        let at = |stage| move |error| Failure::At(stage, error);
        connection
            .command(Mail::new(Some(from), Vec::new()))
            .map_err(at(Stage::Sender))?;
        connection
            .command(Rcpt::new(to, Vec::new()))
            .map_err(at(Stage::Recipient))?;
        let reply = connection.command(Data).map_err(at(Stage::Content))?;
        expect(reply, Severity::PositiveIntermediate)?;

        // A socket that refuses a new timeout keeps its old one, which will do.
        let _ = connection.set_timeout(Some(self.account.timeout * PATIENCE_AFTER_DATA));
        let reply = connection.message(raw);
        let _ = connection.set_timeout(Some(self.account.timeout));
        expect(
            reply.map_err(at(Stage::Content))?,
            Severity::PositiveCompletion,
        )
    }

    fn judge(&self, stage: Stage, error: &Error) -> Unsent {
        let Account { host, port, .. } = &self.account;
        let reason = describe(error);
        let about_us =
            (stage == Stage::Sender && error.status().is_some()) || ABOUT_US.is_match(&reason);
        if about_us {
            let cure = "mail is kept and tried again; check the account's quota, \
                the login in [outbox], and that it may send as `address`";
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
        let from = address(parcel.from)?;
        let to = address(parcel.to)?;
        let mut connection = self
            .connection
            .take()
            .ok_or_else(|| Unsent::Deferred("not connected".to_owned()))?;
        match self.transact(&mut connection, from, to, parcel.raw) {
            Ok(()) => {
                self.connection = Some(connection);
                Ok(())
            }
            Err(Failure::At(stage, error)) => {
                if error.status().is_some() && connection.command(Rset).is_ok() {
                    self.connection = Some(connection);
                }
                Err(self.judge(stage, &error))
            }
            Err(Failure::OutOfStep(reply)) => Err(Unsent::Deferred(format!(
                "unexpected reply {}",
                reply.code()
            ))),
        }
    }

    fn close(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            connection.abort();
        }
    }
}

/// lettre checks this in its own `send`, but takes any 2xx or 3xx as success for a single command.
fn expect(reply: Response, class: Severity) -> Result<(), Failure> {
    if reply.code().severity == class {
        Ok(())
    } else {
        Err(Failure::OutOfStep(reply))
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

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpListener;
    use std::time::Duration;

    use super::*;

    /// Sends one mail to a server that gives these replies after the one to `MAIL FROM`. Returns
    /// the outcome, and all that the server heard.
    fn send_to_server(replies: &str) -> (Result<(), Unsent>, String) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let account = Account {
            section: "outbox",
            host: "127.0.0.1".to_owned(),
            port: listener.local_addr().unwrap().port(),
            security: Security::None,
            login: None,
            extra_roots: Vec::new(),
            timeout: Duration::from_secs(30),
        };
        let replies = format!("220 ready\r\n250 hello\r\n250 sender ok\r\n{replies}");
        let server = std::thread::spawn(move || {
            let (mut socket, _) = listener.accept().unwrap();
            socket.write_all(replies.as_bytes()).unwrap();
            let mut heard = String::new();
            socket.read_to_string(&mut heard).unwrap();
            heard
        });
        let mut smtp = Smtp::new(account, "club.test");
        smtp.open().unwrap();
        let outcome = smtp.send(&Parcel {
            name: "1",
            from: "hex@club.test",
            to: "ann@example.org",
            raw: b"Subject: Hex\r\n\r\nYour move\r\n",
        });
        drop(smtp);
        (outcome, server.join().unwrap())
    }

    #[test]
    fn a_mail_arrives_without_an_added_line() {
        let (outcome, heard) = send_to_server("250 ok\r\n354 go on\r\n250 queued\r\n");
        outcome.unwrap();
        assert!(heard.ends_with("\r\nYour move\r\n.\r\n"), "{heard:?}");
    }

    #[test]
    fn the_content_is_held_back_unless_the_server_asks_for_it() {
        let (outcome, heard) = send_to_server("250 ok\r\n250 ok\r\n");
        assert!(matches!(outcome, Err(Unsent::Deferred(_))), "{outcome:?}");
        assert!(heard.ends_with("DATA\r\n"), "{heard:?}");
    }

    #[test]
    fn a_refusal_in_a_line_as_long_as_microsofts_is_read() {
        let diagnostics = "x".repeat(3_000);
        let replies = format!("550 5.1.1 no such user {diagnostics}\r\n250 reset\r\n");
        let (outcome, _) = send_to_server(&replies);
        let Err(Unsent::Rejected { bad_recipient, .. }) = outcome else {
            panic!("{outcome:?}");
        };
        assert!(bad_recipient);
    }
}
