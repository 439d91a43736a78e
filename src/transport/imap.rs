//! Reading a mailbox by IMAP, behind a blocking interface with a deadline on every call.

use std::fmt::Debug;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_imap::error::Error;
use async_imap::imap_proto::{AttributeValue, MailboxDatum, Response, Status};
use async_imap::{Authenticator, Client, Session};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use super::account::NoLogin;
use super::{Account, Fault, Security};

/// Idle connections die silently, so IDLE is renewed at least this often.
const LONGEST_IDLE: Duration = Duration::from_secs(4 * 60);
/// A download gets one more second for each this many bytes.
const SLOWEST_BYTES_A_SECOND: usize = 20_000;

trait Stream: AsyncRead + AsyncWrite + Unpin + Send + Debug {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + Debug> Stream for T {}

/// The one thing that XOAUTH2 says. A second challenge is a refusal, which wants an empty answer.
struct Bearer(String);

impl Authenticator for Bearer {
    type Response = String;

    fn process(&mut self, _: &[u8]) -> String {
        std::mem::take(&mut self.0)
    }
}

/// Part of a mail in the mailbox.
pub struct Listed {
    pub uid: u32,
    pub size: usize,
    /// The part that was asked for. In a listing, the headers that identify the mail whatever its UID.
    pub section: Vec<u8>,
}

pub struct Imap {
    // Dropped before the runtime that its socket belongs to.
    session: Session<Box<dyn Stream>>,
    runtime: Runtime,
    account: Account,
    pub uid_validity: u32,
    pub can_idle: bool,
    /// The server has announced mail since the last search.
    announced: bool,
}

impl Imap {
    /// Connects, logs in and opens the folder.
    pub fn connect(account: &Account, folder: &str) -> Result<Imap, Fault> {
        let unreachable = |error: Error| account.unreachable("IMAP", describe(error));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(|it| unreachable(it.into()))?;
        let mut session = account.log_in("IMAP", |login| {
            let client = within(&runtime, account.timeout, greet(account)).map_err(unreachable)?;
            let (user, secret) = login.unwrap_or_default();
            let login = async {
                let session = match account.uses_oauth() {
                    true => {
                        client
                            .authenticate(
                                "XOAUTH2",
                                Bearer(format!("user={user}\x01auth=Bearer {secret}\x01\x01")),
                            )
                            .await
                    }
                    false => client.login(user, secret).await,
                };
                session.map_err(|(error, _)| error)
            };
            within(&runtime, account.timeout, login).map_err(|error| match error {
                Error::No(answer) | Error::Bad(answer) => NoLogin::Refused(
                    server_words(&answer).to_owned(),
                    answer.to_uppercase().contains("UNAVAILABLE"),
                ),
                other => unreachable(other).into(),
            })
        })?;

        let capabilities =
            within(&runtime, account.timeout, session.capabilities()).map_err(unreachable)?;
        let selected = within(&runtime, account.timeout, session.select(folder)).map_err(
            |error| match error {
                Error::No(answer) => {
                    let cause = format!(
                        "the IMAP server cannot open {folder}: {}",
                        server_words(&answer)
                    );
                    Fault::lasting(cause, "check `folder` in [inbox]")
                }
                other => unreachable(other),
            },
        )?;
        let uid_validity = selected
            .uid_validity
            .ok_or_else(|| unreachable(Error::ConnectionLost))?;
        let can_idle = capabilities.has_str("IDLE");
        Ok(Imap {
            session,
            runtime,
            account: account.clone(),
            uid_validity,
            can_idle,
            announced: false,
        })
    }

    /// The UIDs above `last`, in order.
    pub fn uids_after(&mut self, last: u32) -> Result<Vec<u32>, Fault> {
        // Some servers only show new mail to a session once it has been told of it.
        self.command("NOOP", 0, |_| {})?;
        self.announced = false;
        let mut uids = Vec::new();
        self.command(
            &format!("UID SEARCH UID {}:*", last.saturating_add(1)),
            0,
            |response| {
                if let Response::MailboxData(MailboxDatum::Search(found)) = response {
                    // `n:*` always includes the last mail, even an older one.
                    uids.extend(found.iter().filter(|&&uid| uid > last));
                }
            },
        )?;
        uids.sort_unstable();
        Ok(uids)
    }

    /// The mails with UIDs from `first` to `last`, in order.
    pub fn list(&mut self, first: u32, last: u32) -> Result<Vec<Listed>, Fault> {
        let items = "(UID RFC822.SIZE BODY.PEEK[HEADER.FIELDS (MESSAGE-ID FROM DATE SUBJECT)])";
        let mut mails = self.fetch(&format!("UID FETCH {first}:{last} {items}"), 0)?;
        mails.retain(|mail| (first..=last).contains(&mail.uid));
        mails.sort_by_key(|mail| mail.uid);
        Ok(mails)
    }

    /// A mail, or its first `limit` bytes; `None` if it has been deleted since it was listed.
    pub fn download(
        &mut self,
        mail: &Listed,
        limit: Option<usize>,
    ) -> Result<Option<Vec<u8>>, Fault> {
        let part = limit
            .map(|bytes| format!("<0.{bytes}>"))
            .unwrap_or_default();
        let found = self.fetch(
            &format!("UID FETCH {} (UID BODY.PEEK[]{part})", mail.uid),
            limit.unwrap_or(mail.size),
        );
        let cure = format!(
            "no mail is lost; if this goes on, move the mail with UID {} out of the folder",
            mail.uid
        );
        let found = found.map_err(|fault| Fault { cure, ..fault })?;
        Ok(found
            .into_iter()
            .find(|it| it.uid == mail.uid)
            .map(|it| it.section))
    }

    pub fn mark_seen(&mut self, uid: u32) -> Result<(), Fault> {
        self.try_command(&format!("UID STORE {uid} +FLAGS.SILENT (\\Seen)"))
    }

    /// A server without UID EXPUNGE keeps the mail flagged, since a plain EXPUNGE could remove others.
    pub fn delete(&mut self, uid: u32) -> Result<(), Fault> {
        self.try_command(&format!("UID STORE {uid} +FLAGS.SILENT (\\Deleted)"))?;
        self.try_command(&format!("UID EXPUNGE {uid}"))
    }

    /// For changes to the mailbox, which nothing depends on, so that a read-only one is no fault.
    fn try_command(&mut self, command: &str) -> Result<(), Fault> {
        match self.exchange(command, 0, |_| {}) {
            Ok(()) | Err(Error::No(_)) => Ok(()),
            Err(error) => Err(self.lost(error)),
        }
    }

    /// Returns when mail may have come, and after `longest` in any case.
    pub fn wait(&mut self, longest: Duration, use_idle: bool) -> Result<(), Fault> {
        let longest = longest.min(LONGEST_IDLE);
        if self.announced {
            return Ok(());
        }
        if !(use_idle && self.can_idle) {
            std::thread::sleep(longest);
            return Ok(());
        }
        let Imap {
            session,
            runtime,
            account,
            announced,
            ..
        } = self;
        let idle = async {
            let tag = session.run_command("IDLE").await?;
            let (mut idling, end) = (false, tokio::time::Instant::now() + longest);
            loop {
                let next = match idling {
                    true if *announced => None,
                    true => tokio::time::timeout_at(end, session.read_response())
                        .await
                        .ok(),
                    false => Some(session.read_response().await),
                };
                let Some(next) = next else {
                    session.run_command_untagged("DONE").await?;
                    idling = false;
                    continue;
                };
                match next?.ok_or(Error::ConnectionLost)?.parsed() {
                    Response::Continue(_) => idling = true,
                    Response::MailboxData(MailboxDatum::Exists(_)) => *announced = true,
                    Response::Done {
                        tag: done, status, ..
                    } if *done == tag => {
                        return Ok(*status == Status::Ok);
                    }
                    _ => {}
                }
            }
        };
        self.can_idle =
            within(runtime, longest + account.timeout, idle).map_err(|error| self.lost(error))?;
        Ok(())
    }

    /// The answers that have a UID and a section of the mail.
    fn fetch(&mut self, command: &str, expected_bytes: usize) -> Result<Vec<Listed>, Fault> {
        let mut mails = Vec::new();
        self.command(command, expected_bytes, |response| {
            let Response::Fetch(_, attributes) = response else {
                return;
            };
            let (mut uid, mut size, mut section) = (None, 0, None);
            for attribute in attributes {
                match attribute {
                    AttributeValue::Uid(found) => uid = Some(*found),
                    AttributeValue::Rfc822Size(found) => size = *found as usize,
                    AttributeValue::BodySection { data, .. } => {
                        section = Some(data.as_deref().unwrap_or_default().to_vec())
                    }
                    _ => {}
                }
            }
            mails.extend(
                uid.zip(section)
                    .map(|(uid, section)| Listed { uid, size, section }),
            );
        })?;
        Ok(mails)
    }

    fn command(
        &mut self,
        command: &str,
        expected_bytes: usize,
        each: impl FnMut(&Response),
    ) -> Result<(), Fault> {
        self.exchange(command, expected_bytes, each)
            .map_err(|error| self.lost(error))
    }

    /// async-imap's own `uid_fetch` and `uid_search` end quietly on a `NO` or a closed connection, which would
    /// make a mail look deleted and move the cursor past it. Here only a tagged `OK` is a success.
    fn exchange(
        &mut self,
        command: &str,
        expected_bytes: usize,
        mut each: impl FnMut(&Response),
    ) -> Result<(), Error> {
        let Imap {
            session,
            runtime,
            account,
            announced,
            ..
        } = self;
        let allowed =
            account.timeout + Duration::from_secs((expected_bytes / SLOWEST_BYTES_A_SECOND) as u64);
        within(runtime, allowed, async {
            let tag = session.run_command(command).await?;
            loop {
                match session
                    .read_response()
                    .await?
                    .ok_or(Error::ConnectionLost)?
                    .parsed()
                {
                    Response::Done {
                        tag: done,
                        status: Status::Ok,
                        ..
                    } if *done == tag => return Ok(()),
                    Response::Done { outcome, .. } => {
                        return Err(Error::No(
                            outcome
                                .information
                                .as_deref()
                                .unwrap_or_default()
                                .to_owned(),
                        ));
                    }
                    Response::MailboxData(MailboxDatum::Exists(_)) => *announced = true,
                    response => each(response),
                }
            }
        })
    }

    fn lost(&self, error: Error) -> Fault {
        let Account { host, port, .. } = &self.account;
        Fault::passing(
            format!("the IMAP server {host}:{port} failed: {}", describe(error)),
            "no mail is lost; check that it is running",
        )
    }
}

fn within<T>(
    runtime: &Runtime,
    allowed: Duration,
    work: impl Future<Output = Result<T, Error>>,
) -> Result<T, Error> {
    let late = |_| Err(io::Error::new(io::ErrorKind::TimedOut, "no answer in time").into());
    runtime.block_on(async {
        tokio::time::timeout(allowed, work)
            .await
            .unwrap_or_else(late)
    })
}

/// A connection that has been greeted and is as secure as the account asks.
async fn greet(account: &Account) -> Result<Client<Box<dyn Stream>>, Error> {
    let socket = TcpStream::connect((account.host.as_str(), account.port)).await?;
    socket.set_nodelay(true)?;
    let socket: Box<dyn Stream> = Box::new(socket);
    let mut client = Client::new(if account.security == Security::Tls {
        encrypt(account, socket).await?
    } else {
        socket
    });
    client.read_response().await?.ok_or(Error::ConnectionLost)?;
    if account.security == Security::Starttls {
        client
            .run_command_and_check_ok("STARTTLS", None)
            .await
            .map_err(|error| match error {
                Error::No(_) | Error::Bad(_) => {
                    io::Error::other("it does not offer STARTTLS").into()
                }
                other => other,
            })?;
        // A new client, so that nothing that was read in the clear is taken for an encrypted answer.
        client = Client::new(encrypt(account, client.into_inner()).await?);
    }
    Ok(client)
}

async fn encrypt(account: &Account, socket: Box<dyn Stream>) -> io::Result<Box<dyn Stream>> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots.add_parsable_certificates(account.extra_roots.iter().cloned());
    let versions = ClientConfig::builder_with_provider(Arc::new(aws_lc_rs::default_provider()))
        .with_safe_default_protocol_versions();
    let config = versions
        .map_err(io::Error::other)?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let name = ServerName::try_from(account.host.clone()).map_err(io::Error::other)?;
    Ok(Box::new(
        TlsConnector::from(Arc::new(config))
            .connect(name, socket)
            .await?,
    ))
}

fn describe(error: Error) -> String {
    match error {
        // A parse error goes on to dump what was read, which may be somebody's mail.
        Error::Io(error) if error.to_string().contains("during parsing") => {
            "its answer is not IMAP".to_owned()
        }
        Error::Io(error) => error.to_string(),
        Error::No(answer) | Error::Bad(answer) => server_words(&answer).to_owned(),
        other => other.to_string(),
    }
}

/// async-imap wraps the server's words in a debug dump.
fn server_words(answer: &str) -> &str {
    answer
        .split_once('"')
        .and_then(|(_, rest)| rest.rsplit_once('"'))
        .map_or(answer, |(words, _)| words)
}
