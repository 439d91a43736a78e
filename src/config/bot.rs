//! The `[bot]` table, with the operator's extra levels.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::command::is_option_word;
use crate::gtp_client::{EngineSettings, Program};
use crate::hex::{DialStep, Level, LevelChoice, Size};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct BotTable {
    pub threads: u8,
    pub move_ms: u32,
    /// A level's name, or the number of a step.
    default_level: toml::Value,
    small_first_games: bool,
    levels: BTreeMap<String, LevelTable>,
}

impl Default for BotTable {
    fn default() -> BotTable {
        BotTable {
            threads: 1,
            move_ms: 5_000,
            default_level: "auto".into(),
            small_first_games: true,
            levels: BTreeMap::new(),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelTable {
    engine: Vec<String>,
    #[serde(default)]
    setup: Vec<String>,
    timeout_ms: Option<u32>,
    idle_minutes: Option<u32>,
    largest_size: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Bot {
    pub threads: usize,
    pub move_time: Duration,
    pub default_level: LevelChoice,
    pub small_first_games: bool,
    pub extra_levels: BTreeMap<Level, EngineSettings>,
}

impl Bot {
    pub(super) fn from_table(table: BotTable, folder: &Path) -> Result<Bot> {
        let extra = |(name, level): (String, LevelTable)| {
            extra_level(&name, level, folder).with_context(|| format!("in [bot.levels.{name}]"))
        };
        let extra_levels = table.levels.into_iter().map(extra).collect::<Result<_>>()?;
        Ok(Bot {
            threads: table.threads.into(),
            move_time: Duration::from_millis(table.move_ms.into()),
            default_level: default_level(&table.default_level, &extra_levels)?,
            small_first_games: table.small_first_games,
            extra_levels,
        })
    }

    /// The engine of the extra level that has this name.
    pub(super) fn engine(&self, name: &str) -> Result<EngineSettings> {
        let found = Level::named(name).and_then(|level| self.extra_levels.get(&level));
        found.cloned().with_context(|| {
            format!("`engine` is \"{name}\", which is no table of [bot.levels]; name one of those, or delete the key")
        })
    }
}

fn default_level(
    value: &toml::Value,
    extras: &BTreeMap<Level, EngineSettings>,
) -> Result<LevelChoice> {
    let number = value.as_integer().map(|number| number.to_string());
    let choice = value
        .as_str()
        .or(number.as_deref())
        .and_then(LevelChoice::named);
    let exists = |choice: &LevelChoice| match choice {
        LevelChoice::Fixed(level @ Level::Extra(_)) => extras.contains_key(level),
        _ => true,
    };
    choice.filter(exists).with_context(|| {
        format!(
            "`default_level` is no level; use \"auto\", a number from 1 to {}, or a name such as \"club\"",
            DialStep::MASTER.number()
        )
    })
}

fn extra_level(name: &str, table: LevelTable, folder: &Path) -> Result<(Level, EngineSettings)> {
    ensure!(
        !is_option_word(name),
        "the name already has a meaning in `play`; choose another"
    );
    let level = Level::named(name)
        .context("the name is unfit; use up to 16 small letters and digits, with a letter first")?;
    let LevelTable {
        engine: mut words,
        setup,
        timeout_ms,
        idle_minutes,
        largest_size,
    } = table;
    let folder = std::path::absolute(folder.join("."))?;
    let program = words.first_mut().filter(|it| !it.is_empty());
    let program = program.context("`engine` is empty; list the program and its arguments")?;
    if program.contains('/') {
        *program = folder.join(&program).to_string_lossy().into_owned();
    }
    ensure!(
        setup.iter().all(|line| line.trim().lines().count() == 1),
        "each command in `setup` must be one line"
    );
    ensure!(
        timeout_ms != Some(0),
        "`timeout_ms` is 0; make it at least 1"
    );
    ensure!(
        idle_minutes != Some(0),
        "`idle_minutes` is 0; make it at least 1"
    );
    let extra = EngineSettings {
        level,
        program: Program {
            words,
            setup,
            folder: Some(folder),
        },
        timeout: Duration::from_millis(timeout_ms.unwrap_or(60_000).into()),
        idle_time: Duration::from_secs(60 * u64::from(idle_minutes.unwrap_or(60))),
        largest_size: Size::new(largest_size.unwrap_or(26)).context("`largest_size` is wrong")?,
    };
    Ok((level, extra))
}
