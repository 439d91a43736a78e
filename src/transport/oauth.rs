//! OAuth 2: asking the mailbox's owner for access once, and renewing the access token after that.

use std::fs::{File, OpenOptions};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use oauth2::basic::{
    BasicClient, BasicErrorResponseType, BasicRequestTokenError, BasicTokenResponse,
};
use oauth2::{
    AuthType, AuthUrl, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointNotSet,
    EndpointSet, HttpRequest, HttpResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl,
    RefreshToken, RequestTokenError, Scope, TokenResponse, TokenUrl,
};
use serde::{Deserialize, Serialize};
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::pki_types::CertificateDer;
use ureq::tls::{Certificate, TlsConfig};

use super::account::Secret;
use super::fault::Fault;
use crate::clock::{self, HOUR, Timestamp};

const TIMEOUT: Duration = Duration::from_secs(30);
/// A token is renewed this many seconds before it expires, so that it does not expire in the middle
/// of a login.
const RENEWAL_MARGIN: i64 = 120;
const LOG_IN: &str = "run `hexpost oauth login`";

type Client = BasicClient<EndpointSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointSet>;

#[derive(Clone, Debug)]
pub struct OAuth {
    pub client_id: String,
    pub client_secret: Option<Secret>,
    pub auth_url: AuthUrl,
    pub token_url: TokenUrl,
    pub scopes: Vec<String>,
    pub token_file: PathBuf,
    /// Root certificates that are trusted in addition to the system's.
    pub extra_roots: Vec<CertificateDer<'static>>,
}

/// An authorization request, which waits for the owner to visit `url`.
pub struct AccessRequest {
    pub url: String,
    /// The random value that the browser must bring back with the code.
    pub state: String,
    verifier: PkceCodeVerifier,
    redirect: RedirectUrl,
}

/// The contents of the token file.
#[derive(Deserialize, Serialize)]
struct Tokens {
    refresh_token: String,
    access_token: String,
    expires_at: Timestamp,
}

impl OAuth {
    pub fn request_access(&self, user: &str, redirect: RedirectUrl) -> AccessRequest {
        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let (url, state) = self
            .client()
            .set_redirect_uri(redirect.clone())
            .authorize_url(CsrfToken::new_random)
            .add_scopes(self.scopes.iter().cloned().map(Scope::new))
            .add_extra_param("login_hint", user)
            .set_pkce_challenge(challenge)
            .url();
        AccessRequest {
            url: url.into(),
            state: state.into_secret(),
            verifier,
            redirect,
        }
    }

    /// Trades the code that came back for tokens, and stores them.
    pub fn redeem(&self, access: AccessRequest, code: String) -> Result<(), Fault> {
        let _lock = self.lock()?;
        let answer = self
            .client()
            .set_redirect_uri(access.redirect)
            .exchange_code(AuthorizationCode::new(code))
            .set_pkce_verifier(access.verifier)
            .request(&|request| self.post(request));
        self.store(&answer.map_err(|error| self.refusal(error))?, None)
            .map(drop)
    }

    /// Returns the access token, and renews it first if it has expired or is the `refused` one. The
    /// file is read each time, so that a new `oauth login` takes effect at once.
    pub(super) fn access_token(&self, refused: Option<&Secret>) -> Result<Secret, Fault> {
        let _lock = self.lock()?;
        let tokens = self.load()?;
        if clock::now() < tokens.expires_at - RENEWAL_MARGIN
            && refused.is_none_or(|it| it.0 != tokens.access_token)
        {
            return Ok(Secret(tokens.access_token));
        }
        let refresh = RefreshToken::new(tokens.refresh_token);
        let answer = self
            .client()
            .exchange_refresh_token(&refresh)
            .request(&|request| self.post(request));
        self.store(
            &answer.map_err(|error| self.refusal(error).at_login())?,
            Some(&refresh),
        )
    }

    fn client(&self) -> Client {
        let client = BasicClient::new(ClientId::new(self.client_id.clone()))
            .set_auth_uri(self.auth_url.clone())
            .set_token_uri(self.token_url.clone())
            .set_auth_type(AuthType::RequestBody);
        match &self.client_secret {
            Some(secret) => client.set_client_secret(ClientSecret::new(secret.0.clone())),
            None => client,
        }
    }

    /// Sends a request to the token server. It uses no proxy, as IMAP and SMTP use none. It follows
    /// no redirect, which would carry the secrets to another server.
    fn post(&self, request: HttpRequest) -> Result<HttpResponse, ureq::Error> {
        let roots = rustls_native_certs::load_native_certs()
            .certs
            .into_iter()
            .chain(self.extra_roots.clone());
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(Arc::new(aws_lc_rs::default_provider()))
            .root_certs(
                roots
                    .map(|root| Certificate::from_der(&root).to_owned())
                    .into(),
            );
        let config = ureq::Agent::config_builder()
            .tls_config(tls.build())
            .proxy(None)
            .max_redirects(0);
        let agent = config
            .http_status_as_error(false)
            .timeout_global(Some(TIMEOUT))
            .build()
            .new_agent();
        let (head, mut body) = agent.run(request)?.into_parts();
        Ok(HttpResponse::from_parts(head, body.read_to_vec()?))
    }

    fn refusal(&self, error: BasicRequestTokenError<ureq::Error>) -> Fault {
        let server = self.token_url.url().authority();
        let fix = "check `token_url` in [oauth], or try again later";
        match error {
            RequestTokenError::ServerResponse(answer) => {
                let cause = format!("the token server {server} refused: {answer}");
                match answer.error() {
                    BasicErrorResponseType::InvalidGrant => Fault::permanent(cause, LOG_IN),
                    BasicErrorResponseType::Extension(_) => {
                        Fault::temporary(cause, format!("if this goes on, {LOG_IN}"))
                    }
                    _ => Fault::permanent(
                        cause,
                        "check `client_id`, `client_secret` and `scopes` in [oauth]",
                    ),
                }
            }
            RequestTokenError::Request(error) => Fault::temporary(
                format!("cannot reach the token server {server}: {error}"),
                fix,
            ),
            // The answer is not repeated, since it may hold a token.
            _ => Fault::temporary(
                format!("the answer of the token server {server} is not OAuth"),
                fix,
            ),
        }
    }

    /// Locks the token file against other threads and processes, because some servers accept each
    /// refresh token only once.
    fn lock(&self) -> Result<File, Fault> {
        let mut path = self.token_file.clone().into_os_string();
        path.push(".lock");
        let file = OpenOptions::new()
            .append(true)
            .create(true)
            .mode(0o600)
            .open(path);
        file.and_then(|file| file.lock().map(|()| file))
            .map_err(|error| self.unwritable(error))
    }

    fn load(&self) -> Result<Tokens, Fault> {
        let file = self.token_file.display();
        let text = std::fs::read(&self.token_file).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                Fault::permanent(format!("there is no OAuth token in {file} yet"), LOG_IN)
            }
            _ => Fault::permanent(
                format!("cannot read {file}: {error}"),
                format!("as this user, {LOG_IN}"),
            ),
        })?;
        serde_json::from_slice(&text)
            .map_err(|_| Fault::permanent(format!("{file} is damaged"), LOG_IN))
    }

    /// Saves the tokens in an answer. If it has no refresh token, the `earlier` one stays valid.
    fn store(
        &self,
        answer: &BasicTokenResponse,
        earlier: Option<&RefreshToken>,
    ) -> Result<Secret, Fault> {
        let refresh = answer.refresh_token().or(earlier).ok_or_else(|| {
            Fault::permanent(
                "the token server gave no refresh token",
                "ask for offline access in [oauth]",
            )
        })?;
        let lasts = answer
            .expires_in()
            .map_or(HOUR, |time| time.as_secs().min(u32::MAX.into()) as i64);
        let tokens = Tokens {
            refresh_token: refresh.secret().clone(),
            access_token: answer.access_token().secret().clone(),
            expires_at: clock::now() + lasts,
        };
        let write = || {
            let folder = Path::new(".").join(&self.token_file).with_file_name("");
            let mut file = tempfile::NamedTempFile::new_in(&folder)?;
            file.write_all(&serde_json::to_vec(&tokens)?)?;
            file.as_file().sync_all()?;
            file.persist(&self.token_file)?;
            File::open(folder)?.sync_all()
        };
        write()
            .map(|()| Secret(tokens.access_token))
            .map_err(|error| self.unwritable(error))
    }

    fn unwritable(&self, error: std::io::Error) -> Fault {
        let cause = format!("cannot write {}: {error}", self.token_file.display());
        Fault::temporary(
            cause,
            "set `token_file` in [oauth] to a place where this user may write",
        )
    }
}
