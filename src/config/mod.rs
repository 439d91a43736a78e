//! Reading and checking the operator's config file.

mod account;
mod bot;
mod club;
mod dkim;
mod errors;
mod mailbox;
mod provider;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use self::account::{OAuthConfig, OAuthTable};
use self::bot::BotTable;
use self::club::{ClubTable, TopLevelKeys, parse_person_address};
use self::dkim::{Dkim, DkimTable};
use self::mailbox::MailboxTable;
use crate::clock::TimeControl;
use crate::gtp_client::EngineSettings;
use crate::ladder::{LadderName, LadderRules};
use crate::mail::{Address, Identity};
use crate::referee::{CoachRules, GameRules, Limits, Settings};

pub use account::is_loopback;
pub use bot::Bot;
pub use mailbox::{Inbox, Outbox, Quota};
pub use provider::{PASSWORD_FILE, Provider, first_config, with_key};

/// The commented config, which `init` writes and error messages refer to.
const EXAMPLE: &str = include_str!("../../config.example.toml");
/// The sender's name for a club that has none of its own.
const DEFAULT_NAME: &str = "Hex";

/// The checked config, with defaults filled in and paths resolved.
#[derive(Clone, Debug)]
pub struct Config {
    pub path: PathBuf,
    pub database: PathBuf,
    pub settings: Settings,
    /// The program to run about each concern, with its arguments. It is empty if there is none.
    pub on_concern: Vec<String>,
    pub inbox: Inbox,
    pub outbox: Outbox,
    pub quota: Quota,
    pub oauth: Option<OAuthConfig>,
    pub dkim: Option<Dkim>,
    pub storage: Storage,
    pub bot: Bot,
    /// The engine that judges positions for the coach, in place of the built-in one.
    pub coach_engine: Option<EngineSettings>,
    /// Where to serve the web pages.
    pub web: Option<SocketAddr>,
    /// Whether search engines are invited to the pages.
    pub is_indexed: bool,
}

/// The config as it is written in TOML.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfigFile {
    address: String,
    name: Option<String>,
    operator: Option<String>,
    #[serde(default)]
    on_concern: Vec<String>,
    database: Option<PathBuf>,
    plus_addressing: Option<bool>,
    inbox: MailboxTable,
    outbox: MailboxTable,
    oauth: Option<OAuthTable>,
    dkim: Option<DkimTable>,
    #[serde(default)]
    club: ClubTable,
    #[serde(default)]
    storage: Storage,
    #[serde(default)]
    trust: TrustTable,
    #[serde(default)]
    limits: Limits,
    #[serde(default)]
    games: GameRules,
    #[serde(default)]
    ladder: LadderRules,
    #[serde(default)]
    ladders: BTreeMap<LadderName, LadderRules>,
    #[serde(default)]
    bot: BotTable,
    #[serde(default)]
    coach: CoachRules,
    #[serde(default)]
    web: WebTable,
}

/// The `[storage]` table.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Storage {
    pub keep_mail_days: u16,
    pub prune_mailbox: bool,
}

impl Default for Storage {
    fn default() -> Storage {
        Storage {
            keep_mail_days: 30,
            prune_mailbox: false,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct WebTable {
    listen: Option<String>,
    #[serde(default)]
    indexed: bool,
}

impl WebTable {
    fn address(&self) -> Result<Option<SocketAddr>> {
        let parse = |text: &String| text.replacen("localhost:", "127.0.0.1:", 1).parse();
        let parsed = self.listen.as_ref().map(parse).transpose();
        parsed.map_err(|_| {
            anyhow!("`listen` is not an IP address and a port; write it like \"127.0.0.1:8080\"")
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct TrustTable {
    authserv_id: Option<String>,
}

impl ConfigFile {
    fn check_numbers(&self) -> Result<()> {
        let ConfigFile {
            limits,
            games,
            ladder,
            bot,
            coach,
            storage,
            ..
        } = self;
        at_least(
            "mails_per_sender_per_hour",
            limits.mails_per_sender_per_hour,
            1,
        )?;
        at_least("unproven_mails_per_hour", limits.unproven_mails_per_hour, 1)?;
        at_least("games_per_player", limits.games_per_player, 1)?;
        between("mail_megabytes", limits.mail_megabytes, 1, 500)?;
        at_least("bot_game_idle_days", limits.bot_game_idle_days, 1)?;

        between(
            "clock_days",
            games.clock_days,
            1,
            TimeControl::MAX_DAYS.into(),
        )?;
        between(
            "clock_bonus_days",
            games.clock_bonus_days,
            0,
            games.clock_days.into(),
        )?;
        at_least("invitation_days", games.invitation_days, 1)?;
        at_least("cron_gap_hours", games.cron_gap_hours, 1)?;

        check_ladder(ladder)?;
        for (name, ladder) in &self.ladders {
            check_ladder(ladder).with_context(|| format!("in [ladders.{name}]"))?;
        }

        at_least("threads", bot.threads, 1)?;
        at_least("move_ms", bot.move_ms, 1)?;
        at_least("threads", coach.threads, 1)?;
        at_least("positions", coach.positions, 10)?;
        at_least("timeout_seconds", coach.timeout_seconds, 1)?;
        at_least("keep_mail_days", storage.keep_mail_days, 1)
    }
}

fn check_ladder(ladder: &LadderRules) -> Result<()> {
    between("size", ladder.size, 2, 26)?;
    at_least("reach_rungs", ladder.reach_rungs, 1)?;
    between("reach_percent", ladder.reach_percent, 0, 100)?;
    at_least("games_out", ladder.games_out, 1)?;
    at_least("games_in", ladder.games_in, 1)?;
    at_least("timeouts_before_removal", ladder.timeouts_before_removal, 1)?;
    at_least(
        "idle_days",
        ladder.idle_days,
        u32::from(ladder.idle_warning_days) + 1,
    )?;
    at_least("idle_warning_days", ladder.idle_warning_days, 1)
}

fn at_least(key: &str, value: impl Into<u32>, least: u32) -> Result<()> {
    between(key, value, least, u32::MAX)
}

fn between(key: &str, value: impl Into<u32>, least: u32, most: u32) -> Result<()> {
    let value = value.into();
    ensure!(
        value >= least,
        "`{key}` is {value}; make it at least {least}"
    );
    ensure!(value <= most, "`{key}` is {value}; make it at most {most}");
    Ok(())
}

impl Config {
    pub fn load(path: &Path) -> Result<Config> {
        let text = std::fs::read_to_string(path).map_err(|error| {
            let fix = match error.kind() {
                std::io::ErrorKind::InvalidData => "save it as UTF-8",
                std::io::ErrorKind::PermissionDenied => "run hexpost as its owner, or with sudo",
                _ => "name the right file with --config, or write one with `hexpost init`",
            };
            anyhow!("cannot read the config {}: {error}; {fix}", path.display())
        })?;
        Config::parse(&text, path).with_context(|| path.display().to_string())
    }

    /// Reads the text of a config that is, or is going to be, at `path`.
    pub fn parse(text: &str, path: &Path) -> Result<Config> {
        let file: ConfigFile =
            toml::from_str(text).map_err(|error| anyhow!(errors::explain(&error, text)))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let address: Address = file
            .address
            .parse()
            .map_err(|error| anyhow!("`address` is {error}; correct it"))?;
        file.check_numbers()?;
        let name = file.name.unwrap_or_else(|| DEFAULT_NAME.to_owned());
        let bot = Bot::from_table(file.bot, folder)?;
        let coach_engine = file.coach.engine.as_deref().map(|name| bot.engine(name));
        let coach_engine = coach_engine.transpose().context("in [coach]")?;
        let operator = file
            .operator
            .map(|text| parse_person_address("`operator`", &text, &address))
            .transpose()?;
        let top_level = TopLevelKeys {
            name: (name != DEFAULT_NAME).then(|| name.clone()),
            own_address: &address,
            operator: operator.as_ref(),
            folder,
        };
        let languages = file.club.languages(folder).context("in [club]")?;
        let club = file.club.rules(top_level).context("in [club]")?;
        let oauth = file
            .oauth
            .map(|table| OAuthConfig::from_table(table, folder))
            .transpose()
            .context("in [oauth]")?;
        let dkim = file
            .dkim
            .map(|table| Dkim::from_table(table, &address, folder))
            .transpose()
            .context("in [dkim]")?;
        let config = Config {
            path: path.to_owned(),
            database: folder.join(file.database.unwrap_or_else(|| "hexpost.db".into())),
            settings: Settings {
                sender: Identity {
                    name,
                    address,
                    plus_addressing: file.plus_addressing.unwrap_or(true),
                    signer: None,
                },
                operator,
                authserv_id: file.trust.authserv_id,
                club,
                languages,
                limits: file.limits,
                games: file.games,
                ladder: file.ladder,
                further_ladders: file.ladders,
                coach: file.coach,
                default_level: bot.default_level,
                small_first_games: bot.small_first_games,
                extra_levels: bot
                    .extra_levels
                    .iter()
                    .map(|(&level, extra)| (level, extra.largest_size))
                    .collect(),
            },
            on_concern: file.on_concern,
            quota: file.outbox.quota()?,
            inbox: Inbox::from_table(file.inbox, folder, oauth.as_ref())?,
            outbox: Outbox::from_table(file.outbox, folder, oauth.as_ref())?,
            oauth,
            dkim,
            storage: file.storage,
            bot,
            coach_engine,
            web: file.web.address()?,
            is_indexed: file.web.indexed,
        };
        if let (Inbox::Maildir { path: inbox, .. }, Outbox::Maildir(outbox)) =
            (&config.inbox, &config.outbox)
        {
            ensure!(
                inbox != outbox,
                "[inbox] and [outbox] have the same `path`; give each its own folder"
            );
        }
        Ok(config)
    }

    /// Loads the DKIM key, if there is one. Only the commands that write mail need it.
    pub fn read_signing_key(&mut self) -> Result<()> {
        self.settings.sender.signer = self
            .dkim
            .as_ref()
            .map(Dkim::signer)
            .transpose()?
            .map(Arc::new);
        Ok(())
    }

    /// A warning for each file that holds a password, a token or a key and that other users can
    /// read.
    pub fn exposed_secrets(&self) -> Vec<String> {
        let remotes = [self.inbox.remote(), self.outbox.remote()]
            .into_iter()
            .flatten();
        let mut files: Vec<&Path> = remotes
            .filter_map(|it| it.password_kept_in(&self.path))
            .collect();
        files.extend(self.dkim.as_ref().map(|dkim| dkim.key_file.as_path()));
        files.dedup();
        files.retain(|file| {
            file.metadata()
                .is_ok_and(|it| it.permissions().mode() & 0o044 != 0)
        });
        let warning = |file: &Path| {
            format!(
                "{0} holds a secret and others can read it; run `chmod 600 {0}`",
                file.display()
            )
        };
        files.into_iter().map(warning).collect()
    }

    pub fn warn_of_exposed_secrets(&self) {
        for warning in self.exposed_secrets() {
            tracing::warn!("{warning}");
        }
    }
}
