//! The command line.

mod arguments;
mod club;
mod engine;
mod play;
mod setup;

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command};
use self::club::{admin, deliver, import, listing, queue, records};
use self::engine::{arena, bench, gtp, learn};
use self::setup::{check, init, oauth};
use crate::clock;
use crate::config::{Config, first_config};
use crate::daemon::{Server, one_line};
use crate::engine::Limits;

const LOCAL_CONFIG: &str = "hexpost-data/config.toml";
/// EX_TEMPFAIL, which makes a mail server keep the mail and try again.
const TRY_AGAIN: u8 = 75;

/// The `hexpost` program, on this process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    start_logging(matches!(arguments.command, Command::Run { once: false }));
    let failure = if matches!(arguments.command, Command::Deliver) {
        TRY_AGAIN
    } else {
        1
    };
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of our output has had enough, as `head` does.
        Err(error)
            if failure != TRY_AGAIN
                && error
                    .downcast_ref::<std::io::Error>()
                    .is_some_and(|it| it.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("hexpost: {}", one_line(&error));
            ExitCode::from(failure)
        }
    }
}

fn run(Arguments { config, command }: Arguments) -> Result<()> {
    let config = config.as_deref();
    match command {
        Command::Play { options } => play::play(load(config, true)?, &options.join(" ")),
        Command::Init {
            dir,
            address,
            provider,
        } => init::init(&dir, &address, provider),
        Command::Oauth(task) => oauth::oauth(&load(config, false)?, &task),
        Command::Check(options) => check::check(load(config, false)?, &options),
        Command::Run { once: false } => Server::new(load(config, true)?)?.serve(),
        Command::Run { once: true } => {
            let config = load(config, true)?;
            Server::new(config.clone())?.run_once(&clock::now)?;
            config.warn_of_exposed_secrets();
            Ok(())
        }
        Command::Deliver => deliver::deliver(&load(config, false)?),
        Command::Games { json } => listing::games(&load(config, false)?, json),
        Command::Ladder { name, json } => {
            listing::ladder(&load(config, false)?, name.as_deref(), json)
        }
        Command::Members { json, csv } => listing::members(&load(config, false)?, json, csv),
        Command::Import(options) => import::import(load(config, false)?, options),
        Command::Events { json } => listing::events(&load(config, false)?, json),
        Command::Site { dir } => listing::site(&load(config, false)?, &dir),
        Command::Export(options) => records::export(&load(config, false)?, &options),
        Command::Show { file, json } => records::show(&file, json),
        Command::Print(options) => records::print(|| load(config, false), &options),
        Command::Queue { task } => {
            queue::queue(&load(config, false)?, &task.unwrap_or(queue::Task::List))
        }
        Command::Admin(options) => admin::admin(load(config, false)?, options),
        Command::Backup { file, replace } => admin::backup(&load(config, false)?, &file, replace),
        Command::Restore { file } => admin::restore(load(config, false)?, &file),
        Command::Completions { shell } => {
            // The generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hexpost", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Command::Gtp {
            level,
            threads,
            move_ms,
            seed,
            network,
        } => gtp::serve(Limits {
            step: level,
            move_time: Duration::from_millis(move_ms.into()),
            threads: threads.into(),
            seed: seed.unwrap_or_else(rand::random),
            evaluator: network.evaluator()?,
        }),
        Command::Arena(options) => arena::arena(&options),
        Command::Bench(options) => bench::bench(&options),
        Command::Learn(task) => learn::learn(&task),
    }
}

/// `create` makes a local config where there is none.
fn load(given: Option<&Path>, create: bool) -> Result<Config> {
    let usual = ["config.toml", LOCAL_CONFIG]
        .map(Path::new)
        .into_iter()
        .find(|path| path.exists());
    match given.or(usual) {
        Some(path) => Config::load(path),
        None if create => {
            init::write_private(
                Path::new(LOCAL_CONFIG),
                &first_config(&play::SERVER.parse()?, None),
            )?;
            eprintln!("There was no config, so I wrote {LOCAL_CONFIG}, which uses local Maildirs.");
            Config::load(Path::new(LOCAL_CONFIG))
        }
        None => {
            bail!(
                "there is no config.toml here; name one with --config, or write one with \
                 `hexpost init`"
            )
        }
    }
}

/// The daemon logs each mail. Everything else only logs trouble, so that cron stays quiet.
fn start_logging(daemon: bool) {
    let asked = std::env::var("HEXPOST_LOG")
        .ok()
        .and_then(|level| level.parse().ok());
    let level = asked.unwrap_or(if daemon {
        tracing::Level::INFO
    } else {
        tracing::Level::WARN
    });
    let log = tracing_subscriber::fmt()
        .with_max_level(level)
        .with_target(false)
        .with_writer(std::io::stderr);
    if std::env::var("HEXPOST_LOG_FORMAT").is_ok_and(|format| format.eq_ignore_ascii_case("json")) {
        log.json().flatten_event(true).init();
    } else {
        log.init();
    }
}
