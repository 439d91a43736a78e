//! A mail account as the config describes it, with its `[oauth]` table. Passwords and certificates
//! are only read when a command needs them.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use oauth2::url::Url;
use oauth2::{AuthUrl, TokenUrl};
use serde::Deserialize;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;

use crate::transport::{Account, Credential, OAuth, Secret};

/// An account whose password and certificates have not been read yet.
#[derive(Clone, Debug)]
pub struct AccountConfig {
    pub(super) account: Account,
    pub(super) login: Option<(String, PasswordSource)>,
    pub(super) ca_file: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(super) enum PasswordSource {
    Inline(Secret),
    File(PathBuf),
    Variable(String),
    OAuth(Box<OAuthConfig>),
}

impl AccountConfig {
    /// A name that no other account has, under which its failures are counted.
    pub fn name(&self) -> String {
        let user = self.login.as_ref().map_or("", |(user, _)| user);
        format!("{user} {}:{}", self.account.host, self.account.port)
    }

    /// Reads the password and the certificates.
    pub fn account(&self) -> Result<Account> {
        let read = || -> Result<Account> {
            let login = self
                .login
                .as_ref()
                .map(|(user, password)| anyhow::Ok((user.clone(), password.read()?)));
            let extra_roots = certificates(self.ca_file.as_deref())?;
            Ok(Account {
                login: login.transpose()?,
                extra_roots,
                ..self.account.clone()
            })
        };
        read().with_context(|| format!("in [{}]", self.account.section))
    }

    /// The file that holds the password or the token, if a file does.
    pub(super) fn password_kept_in<'a>(&'a self, config: &'a Path) -> Option<&'a Path> {
        match &self.login.as_ref()?.1 {
            PasswordSource::Inline(_) => Some(config),
            PasswordSource::File(file) => Some(file),
            PasswordSource::OAuth(client) => Some(client.token_file()),
            PasswordSource::Variable(_) => None,
        }
    }
}

impl PasswordSource {
    fn read(&self) -> Result<Credential> {
        let password = match self {
            PasswordSource::OAuth(client) => {
                return Ok(Credential::OAuth(Box::new(client.read()?)));
            }
            PasswordSource::Inline(password) => password.0.clone(),
            PasswordSource::File(file) => read_password_file(file)?,
            PasswordSource::Variable(name) => std::env::var(name).map_err(|_| {
                anyhow!(
                    "the variable {name} is not set; \
                     set it to the password, or change `password_env`"
                )
            })?,
        };
        ensure!(
            !password.is_empty() && !password.contains(char::is_control),
            "the password is not one line of text; correct it"
        );
        Ok(Credential::Password(Secret(password)))
    }
}

fn read_password_file(file: &Path) -> Result<String> {
    let name = file.display();
    let text = std::fs::read_to_string(file)
        .map_err(|error| anyhow!("cannot read {name}: {error}; check `password_file`"))?;
    ensure!(
        !text.trim().is_empty(),
        "{name} is empty; put the password in it"
    );
    let line = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\r', '\n']);
    Ok(line.to_owned())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OAuthTable {
    client_id: String,
    /// See [`secret`] for why this is not a `String`.
    client_secret: Option<toml::Value>,
    auth_url: String,
    token_url: String,
    scopes: Vec<String>,
    token_file: Option<PathBuf>,
    ca_file: Option<PathBuf>,
}

/// An OAuth client whose certificates have not been read yet.
#[derive(Clone, Debug)]
pub struct OAuthConfig {
    oauth: OAuth,
    ca_file: Option<PathBuf>,
}

impl OAuthConfig {
    pub fn from_table(table: OAuthTable, folder: &Path) -> Result<OAuthConfig> {
        let oauth = OAuth {
            client_id: table.client_id,
            client_secret: secret("client_secret", table.client_secret)?
                .filter(|it| !it.0.is_empty()),
            auth_url: AuthUrl::from_url(secure_url("auth_url", &table.auth_url)?),
            token_url: TokenUrl::from_url(secure_url("token_url", &table.token_url)?),
            scopes: table.scopes,
            token_file: folder.join(
                table
                    .token_file
                    .unwrap_or_else(|| "oauth-token.json".into()),
            ),
            extra_roots: Vec::new(),
        };
        Ok(OAuthConfig {
            oauth,
            ca_file: table.ca_file.map(|file| folder.join(file)),
        })
    }

    pub fn read(&self) -> Result<OAuth> {
        ensure!(
            !self.oauth.client_id.trim().is_empty(),
            "`client_id` in [oauth] is empty; register an application with your provider, \
             and put its id there"
        );
        let extra_roots = certificates(self.ca_file.as_deref()).context("in [oauth]")?;
        Ok(OAuth {
            extra_roots,
            ..self.oauth.clone()
        })
    }

    pub fn token_file(&self) -> &Path {
        &self.oauth.token_file
    }
}

fn secure_url(key: &str, text: &str) -> Result<Url> {
    let url = Url::parse(text)
        .map_err(|error| anyhow!("`{key}` is not a web address ({error}); correct it"))?;
    let local = url.scheme() == "http"
        && url
            .host_str()
            .is_some_and(|host| is_loopback(host.trim_matches(['[', ']'])));
    ensure!(
        url.scheme() == "https" || local,
        "`{key}` is not encrypted; make it start with https://"
    );
    Ok(url)
}

/// Reads the value of a key that holds a secret. Such keys are deserialised as any value, because
/// serde's error for a value of the wrong type would print the secret.
pub(super) fn secret(key: &str, value: Option<toml::Value>) -> Result<Option<Secret>> {
    match value {
        Some(toml::Value::String(text)) => Ok(Some(Secret(text))),
        Some(_) => bail!("`{key}` is not text; put it in double quotes"),
        None => Ok(None),
    }
}

fn certificates(ca_file: Option<&Path>) -> Result<Vec<CertificateDer<'static>>> {
    let Some(file) = ca_file else {
        return Ok(Vec::new());
    };
    let found =
        CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let found = found
        .map_err(|error| anyhow!("cannot read {}: {error}; check `ca_file`", file.display()))?;
    ensure!(
        !found.is_empty(),
        "{} holds no certificate; set `ca_file` to a PEM file",
        file.display()
    );
    Ok(found)
}

pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}
