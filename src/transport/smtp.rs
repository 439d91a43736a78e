//! Sending by SMTP. The commands are sent one at a time, because the meaning of a refusal depends
//! on which command was refused.

use std::time::{Duration, Instant};

use lettre::Address;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{Certificate, SmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::ClientId;
use lettre::transport::smtp::response::{Response, Severity};

use super::account::{Account, LoginError, Security};
use super::courier::{Courier, Parcel, SendError};
use super::fault::Fault;
use crate::mail::{Blame, Rejection, Stage};

/// How many times the timeout we wait for the reply to a mail's data. With the default timeout,
/// this is the ten minutes that RFC 5321 asks for.
const TIMEOUTS_AFTER_DATA: u32 = 20;
/// How long a connection is kept open for more mail. Providers limit successful logins too.
const KEEP_OPEN: Duration = Duration::from_secs(60);
/// A connection that has been silent for longer is tested before it is used.
const TEST_AFTER_SILENCE: Duration = Duration::from_secs(1);
/// Reply codes that concern the connection and not the mail: it is being closed, or needs a login.
const SESSION_REPLY_CODES: [u16; 4] = [421, 530, 535, 538];

enum SmtpFailure {
    /// The `MAIL FROM` command failed: our address was refused, or the connection was already
    /// broken.
    AtSender(Error),
    /// A later command was refused, or the connection broke.
    At(Stage, Error),
    /// The reply was positive but of the wrong class, so we and the server disagree about which
    /// step this is.
    OutOfStep(Response),
}

pub struct Smtp {
    account: Account,
    hello_name: ClientId,
    connection: Option<SmtpConnection>,
    last_used: Instant,
}

impl Smtp {
    pub fn new(account: Account, own_domain: &str) -> Smtp {
        Smtp {
            account,
            hello_name: ClientId::Domain(own_domain.to_owned()),
            connection: None,
            last_used: Instant::now(),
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
    ) -> Result<(), SmtpFailure> {
        let at = |stage| move |error| SmtpFailure::At(stage, error);
        connection
            .command(Mail::new(Some(from), Vec::new()))
            .map_err(SmtpFailure::AtSender)?;
        connection
            .command(Rcpt::new(to, Vec::new()))
            .map_err(at(Stage::Recipient))?;
        let reply = connection.command(Data).map_err(at(Stage::Content))?;
        expect(reply, Severity::PositiveIntermediate)?;

        // If the timeout cannot be changed, the socket keeps its old one, which is good enough.
        let _ = connection.set_timeout(Some(self.account.timeout * TIMEOUTS_AFTER_DATA));
        let reply = connection.message(raw);
        let _ = connection.set_timeout(Some(self.account.timeout));
        expect(
            reply.map_err(at(Stage::Content))?,
            Severity::PositiveCompletion,
        )
    }

    /// Decides whether a failure affects only this mail, or all of them.
    fn classify(&self, failure: &SmtpFailure) -> SendError {
        let Account { host, port, .. } = &self.account;
        let server = format!("the SMTP server {host}:{port}");
        let lost = |reason: &str| Rejection::new(Blame::Recipient, false, "lost", reason);
        let (stage, error) = match failure {
            SmtpFailure::AtSender(error) => (None, error),
            SmtpFailure::At(stage, error) => (Some(*stage), error),
            SmtpFailure::OutOfStep(reply) => {
                return SendError::Rejected(lost(&format!("unexpected reply {}", reply.code())));
            }
        };
        let reply = describe(error);
        match (stage, error.status().map(u16::from)) {
            (None, None) => SendError::Paused(self.account.unreachable("SMTP", reply)),
            (Some(_), None) => SendError::Rejected(lost(&format!("{server} failed: {reply}"))),
            (Some(stage), Some(code)) if !SESSION_REPLY_CODES.contains(&code) => {
                let mut rejection = Rejection::of_reply(stage, error.is_permanent(), &reply);
                rejection.reason = format!("{server} said: {}", rejection.reason);
                SendError::Rejected(rejection)
            }
            _ => SendError::Paused(Fault::temporary(
                format!("{server} takes no mail from us: {reply}"),
                "mail is kept and tried again; check the account's quota, \
                 the login in [outbox], and that it may send as `address`",
            )),
        }
    }
}

impl Courier for Smtp {
    fn open(&mut self) -> Result<(), Fault> {
        if let Some(connection) = &mut self.connection
            && (self.last_used.elapsed() < TEST_AFTER_SILENCE || connection.test_connected())
        {
            return Ok(());
        }
        self.connection = None;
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
                // XOAUTH2 refuses a token by sending a challenge, which lettre reports with these
                // words.
                Err(error) if error.to_string().contains("does not expect a challenge") => {
                    Err(LoginError::Refused {
                        answer: "the token is not accepted".to_owned(),
                        is_temporary: false,
                    })
                }
                Err(error) if error.status().is_some() || error.is_client() => {
                    Err(LoginError::Refused {
                        answer: describe(&error),
                        is_temporary: error.is_transient(),
                    })
                }
                Err(error) => Err(unreachable(error).into()),
            }
        })?;
        self.connection = Some(connection);
        self.last_used = Instant::now();
        Ok(())
    }

    fn send(&mut self, parcel: &Parcel) -> Result<(), SendError> {
        let rejected = |is_permanent, reason: &str| {
            SendError::Rejected(Rejection::new(Blame::Mail, is_permanent, reason, reason))
        };
        let address = |text: &str| {
            text.parse()
                .map_err(|error| rejected(true, &format!("{text}: {error}")))
        };
        let from = address(parcel.from)?;
        let to = address(parcel.to)?;
        let connection = self.connection.take();
        let mut connection = connection.ok_or_else(|| rejected(false, "not connected"))?;
        let outcome = self.transact(&mut connection, from, to, parcel.raw);
        let is_usable = match &outcome {
            Ok(()) => true,
            Err(SmtpFailure::AtSender(error) | SmtpFailure::At(_, error)) => {
                error.status().is_some() && connection.command(Rset).is_ok()
            }
            Err(SmtpFailure::OutOfStep(_)) => false,
        };
        self.connection = is_usable.then_some(connection);
        self.last_used = Instant::now();
        outcome.map_err(|failure| self.classify(&failure))
    }

    fn close_if_idle(&mut self) {
        if self.last_used.elapsed() > KEEP_OPEN {
            self.close();
        }
    }

    fn close(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            connection.abort();
        }
    }
}

/// Checks the class of a reply. For a single command, lettre takes any 2xx or 3xx as a success.
fn expect(reply: Response, class: Severity) -> Result<(), SmtpFailure> {
    if reply.code().severity == class {
        Ok(())
    } else {
        Err(SmtpFailure::OutOfStep(reply))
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

    use super::*;

    /// Sends one mail to a server that gives these replies after the one to `MAIL FROM`. Returns
    /// the outcome, and all that the server heard.
    fn send_to_server(replies: &str) -> (Result<(), SendError>, String) {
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
        let is_put_off = matches!(&outcome, Err(SendError::Rejected(it)) if !it.is_permanent);
        assert!(is_put_off, "{outcome:?}");
        assert!(heard.ends_with("DATA\r\n"), "{heard:?}");
    }

    #[test]
    fn a_refusal_in_a_line_as_long_as_microsofts_is_read() {
        let diagnostics = "x".repeat(3_000);
        let replies = format!("550 5.1.1 no such user {diagnostics}\r\n250 reset\r\n");
        let (outcome, _) = send_to_server(&replies);
        let Err(SendError::Rejected(rejection)) = outcome else {
            panic!("{outcome:?}");
        };
        assert_eq!(rejection.blame, Blame::NoMailbox);
    }
}
