//! The `[oauth]` table.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use oauth2::url::Url;
use oauth2::{AuthUrl, TokenUrl};
use serde::Deserialize;

use super::tls::{certificates, is_loopback};
use crate::transport::{OAuth, Secret};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    client_id: String,
    /// Any value, so that a type error cannot quote it.
    client_secret: Option<toml::Value>,
    auth_url: String,
    token_url: String,
    scopes: Vec<String>,
    token_file: Option<PathBuf>,
    ca_file: Option<PathBuf>,
}

/// An OAuth client whose certificates have not been read yet.
#[derive(Clone, Debug)]
pub struct Client {
    oauth: OAuth,
    ca_file: Option<PathBuf>,
}

impl Client {
    pub fn from_table(table: Table, base: &Path) -> Result<Client> {
        let client_secret = match table.client_secret {
            Some(toml::Value::String(secret)) => Some(Secret(secret)).filter(|it| !it.0.is_empty()),
            Some(_) => bail!("`client_secret` is not text; put it in double quotes"),
            None => None,
        };
        let oauth = OAuth {
            client_id: table.client_id,
            client_secret,
            auth_url: AuthUrl::from_url(secure_url("auth_url", &table.auth_url)?),
            token_url: TokenUrl::from_url(secure_url("token_url", &table.token_url)?),
            scopes: table.scopes,
            token_file: base.join(
                table
                    .token_file
                    .unwrap_or_else(|| "oauth-token.json".into()),
            ),
            extra_roots: Vec::new(),
        };
        Ok(Client {
            oauth,
            ca_file: table.ca_file.map(|file| base.join(file)),
        })
    }

    pub fn read(&self) -> Result<OAuth> {
        ensure!(
            !self.oauth.client_id.trim().is_empty(),
            "`client_id` in [oauth] is empty; register an application with your provider, \
             and put its id there"
        );
        let extra_roots = self
            .ca_file
            .as_deref()
            .map_or(Ok(Vec::new()), certificates)
            .context("in [oauth]")?;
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
