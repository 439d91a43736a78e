//! The `[dkim]` table.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use crate::mail::{Address, Signer};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DkimTable {
    selector: String,
    key_file: PathBuf,
    domain: Option<String>,
}

/// The DKIM settings. The key has not been read yet, because most commands write no mail.
#[derive(Clone, Debug)]
pub struct Dkim {
    selector: String,
    domain: String,
    pub key_file: PathBuf,
}

impl Dkim {
    pub fn from_table(table: DkimTable, address: &Address, folder: &Path) -> Result<Dkim> {
        let domain = table
            .domain
            .unwrap_or_else(|| address.domain().to_owned())
            .to_ascii_lowercase();
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        for (key, name) in [("selector", &table.selector), ("domain", &domain)] {
            ensure!(
                name.split('.').all(is_label),
                "`{key}` is not a DNS name; use letters, digits, dots and hyphens"
            );
        }
        Ok(Dkim {
            selector: table.selector,
            domain,
            key_file: folder.join(table.key_file),
        })
    }

    pub fn signer(&self) -> Result<Signer> {
        let file = self.key_file.display();
        let fix = format!(
            "check `key_file` in [dkim], or make a key with `openssl genrsa -out {file} 2048`"
        );
        let pem = std::fs::read_to_string(&self.key_file)
            .map_err(|error| anyhow!("cannot read {file}: {error}; {fix}"))?;
        Signer::new(&self.selector, &self.domain, &pem).with_context(|| {
            format!(
                "{file} is not an RSA private key of 1024 bits or more, \
                 in PEM without a passphrase; {fix}"
            )
        })
    }
}
