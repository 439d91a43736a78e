//! The `[club]` table.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use crate::club::About;
use crate::command::clashes_with_english;
use crate::mail::{Address, printable};
use crate::referee::{ClubRules, Membership};
use crate::wording::Languages;

/// The limit for the welcome text and for the rules, which both go into a newcomer's first mail.
const MAX_TEXT_CHARS: usize = 5_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClubTable {
    membership: Membership,
    organisers: Vec<String>,
    welcome_file: Option<PathBuf>,
    rules_file: Option<PathBuf>,
    url: Option<String>,
    bulletin_day: Option<String>,
    language: Option<String>,
    locales: Option<PathBuf>,
}

/// What `[club]` needs from the rest of the config.
pub struct TopLevelKeys<'a> {
    pub name: Option<String>,
    pub own_address: &'a Address,
    pub operator: Option<&'a Address>,
    pub folder: &'a Path,
}

impl ClubTable {
    /// `folder` is that of the config file.
    pub fn languages(&self, folder: &Path) -> Result<Languages> {
        let locales = self.locales.as_ref().map(|it| folder.join(it));
        Languages::load(
            self.language.as_deref(),
            locales.as_deref(),
            clashes_with_english,
        )
    }

    pub fn rules(self, top: TopLevelKeys) -> Result<ClubRules> {
        let mut organisers = Vec::from_iter(top.operator.cloned());
        for text in &self.organisers {
            let key = format!("{text:?} in `organisers`");
            let address = parse_person_address(&key, text, top.own_address)?;
            if !organisers.contains(&address) {
                organisers.push(address);
            }
        }
        ensure!(
            self.membership != Membership::Approval || !organisers.is_empty(),
            "`membership` is \"approval\", and nobody can approve; add an address to `organisers`"
        );
        ensure!(
            self.url.as_deref().is_none_or(is_web_address),
            "`url` is not a web address; write it like \"https://example.org/hex\""
        );
        let bulletin_day = self.bulletin_day.map(|day| day.parse()).transpose();
        Ok(ClubRules {
            membership: self.membership,
            organisers,
            bulletin_day: bulletin_day
                .map_err(|_| anyhow!("`bulletin_day` is no day; write it like \"monday\""))?,
            about: About {
                name: top.name,
                welcome: read_text_file("welcome_file", self.welcome_file, top.folder)?,
                house_rules: read_text_file("rules_file", self.rules_file, top.folder)?,
                url: self.url,
            },
        })
    }
}

/// Parses the address of an operator or an organiser. It must not be the server's own, because the
/// server would read their mail itself.
pub fn parse_person_address(key: &str, text: &str, own: &Address) -> Result<Address> {
    let address: Address = text
        .parse()
        .map_err(|error| anyhow!("{key} is {error}; correct it"))?;
    ensure!(
        !address.is_or_extends(own),
        "{key} is the server's own address; give one that you read yourself"
    );
    Ok(address)
}

fn is_web_address(url: &str) -> bool {
    let has_scheme = url.starts_with("https://") || url.starts_with("http://");
    has_scheme && !url.contains(|c: char| c.is_whitespace() || c.is_control())
}

fn read_text_file(key: &str, file: Option<PathBuf>, folder: &Path) -> Result<String> {
    let Some(path) = file.map(|file| folder.join(file)) else {
        return Ok(String::new());
    };
    let bytes =
        std::fs::read(&path).with_context(|| format!("cannot read `{key}`, {}", path.display()))?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_garbled, "`{key}` is not in UTF-8; save it so");
    ensure!(
        text.chars().count() <= MAX_TEXT_CHARS,
        "`{key}` has more than {MAX_TEXT_CHARS} characters; put the rest on the page at `url`"
    );
    let text = text.replace("\r\n", "\n");
    let lines: Vec<String> = text.split(['\n', '\r']).map(printable).collect();
    Ok(lines.join("\n").trim().to_owned())
}
