//! An account on a mail server, and reading its secrets.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::oauth;
use super::tls::certificates;
use crate::transport::{Account, Credential, Secret};

/// An account whose password and certificates have not been read yet, since most commands need
/// neither.
#[derive(Clone, Debug)]
pub struct Remote {
    pub(in crate::config) account: Account,
    pub(super) login: Option<(String, Password)>,
    pub(super) ca_file: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub(super) enum Password {
    Inline(Secret),
    File(PathBuf),
    Variable(String),
    OAuth(Box<oauth::Client>),
}

impl Remote {
    /// Tells it from any other account.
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
            let extra_roots = self
                .ca_file
                .as_deref()
                .map_or(Ok(Vec::new()), certificates)?;
            Ok(Account {
                login: login.transpose()?,
                extra_roots,
                ..self.account.clone()
            })
        };
        read().with_context(|| format!("in [{}]", self.account.section))
    }

    pub(in crate::config) fn password_kept_in<'a>(&'a self, config: &'a Path) -> Option<&'a Path> {
        match &self.login.as_ref()?.1 {
            Password::Inline(_) => Some(config),
            Password::File(file) => Some(file),
            Password::OAuth(client) => Some(client.token_file()),
            Password::Variable(_) => None,
        }
    }
}

impl Password {
    fn read(&self) -> Result<Credential> {
        let password = match self {
            Password::OAuth(client) => return Ok(Credential::OAuth(Box::new(client.read()?))),
            Password::Inline(password) => password.0.clone(),
            Password::File(file) => read_password_file(file)?,
            Password::Variable(name) => std::env::var(name).map_err(|_| {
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
