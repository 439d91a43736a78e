//! Reaching an IMAP server: the socket, TLS and the login.

use std::fmt::Debug;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_imap::error::Error;
use async_imap::{Authenticator, Client, Session};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::transport::account::{Account, LoginError, Security};
use crate::transport::fault::Fault;

pub(super) trait Stream: AsyncRead + AsyncWrite + Unpin + Send + Debug {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + Debug> Stream for T {}

/// The only message of an XOAUTH2 login. A second challenge is a refusal, and must get an empty
/// answer.
struct Bearer(String);

impl Authenticator for Bearer {
    type Response = String;

    fn process(&mut self, _: &[u8]) -> String {
        std::mem::take(&mut self.0)
    }
}

pub(super) fn log_in(
    runtime: &Runtime,
    account: &Account,
) -> Result<Session<Box<dyn Stream>>, Fault> {
    let unreachable = |error: Error| account.unreachable("IMAP", describe(error));
    account.log_in("IMAP", |login| {
        let client = within(runtime, account.timeout, greet(account)).map_err(unreachable)?;
        let (user, secret) = login.unwrap_or_default();
        let login = async {
            let session = if account.uses_oauth() {
                let bearer = Bearer(format!("user={user}\x01auth=Bearer {secret}\x01\x01"));
                client.authenticate("XOAUTH2", bearer).await
            } else {
                client.login(user, secret).await
            };
            session.map_err(|(error, _)| error)
        };
        within(runtime, account.timeout, login).map_err(|error| match error {
            Error::No(answer) | Error::Bad(answer) => LoginError::Refused {
                is_temporary: ["UNAVAILABLE", "[LIMIT]", "TOO MANY"]
                    .iter()
                    .any(|sign| answer.to_uppercase().contains(sign)),
                answer: server_words(&answer).to_owned(),
            },
            other => unreachable(other).into(),
        })
    })
}

/// Blocks on `work`, and fails if it takes longer than `allowed`.
pub(super) fn within<T>(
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

/// Connects, reads the server's greeting, and starts TLS if the account asks for it.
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
        // The client is replaced, so that nothing that was read before TLS started is taken for an
        // encrypted answer.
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

pub(super) fn describe(error: Error) -> String {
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

/// Extracts the server's own words from the debug output in which async-imap wraps them.
fn server_words(answer: &str) -> &str {
    answer
        .split_once('"')
        .and_then(|(_, rest)| rest.rsplit_once('"'))
        .map_or(answer, |(words, _)| words)
}
