//! The command line: parsing the arguments, finding the config and running one command.

mod admin;
mod arguments;
mod check;
mod check_engine;
mod deliver;
mod engine;
mod import;
mod init;
mod installed;
mod listing;
mod oauth;
mod play;
mod queue;
mod records;
mod round_trip;

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command};
use self::engine::{arena, bench, gtp, learn};
use self::installed::FileAccess;
use crate::clock;
use crate::config::{Config, first_config};
use crate::daemon::{Server, one_line};
use crate::engine::MoveOptions;

const LOCAL_CONFIG: &str = "hexpost-data/config.toml";
const NO_CONFIG: &str =
    "there is no config.toml here; name one with --config, or write one with `hexpost init`";
/// The exit status EX_TEMPFAIL, which makes a mail server keep the mail and try again.
const TRY_AGAIN: u8 = 75;

/// Runs the `hexpost` program with this process's arguments.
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
        // Whatever reads our output has closed it early, as `head` does.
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
    let access = match command {
        Command::Import(_)
        | Command::Export(_)
        | Command::Print(_)
        | Command::Site { .. }
        | Command::Backup { .. }
        | Command::Restore { .. } => FileAccess::All,
        _ => FileAccess::Owners,
    };
    let local = find_config(config.as_deref());
    let config = local.or_else(|| installed::folder().map(|_| Path::new(installed::CONFIG)));
    let load = || load_as_owner(config.context(NO_CONFIG)?, access);
    match command {
        Command::Play { options } => play::play(load_or_create(local)?, &options.join(" ")),
        Command::Init(options) => init::init(&options),
        Command::Oauth(command) => oauth::oauth(&load()?, &command),
        Command::Check(options) => check::check(load()?, &options),
        Command::Run { once: false } => Server::new(load_or_create(config)?)?.serve(),
        Command::Run { once: true } => {
            let config = load_or_create(config)?;
            Server::new(config.clone())?.run_once(&clock::now)?;
            config.warn_of_exposed_secrets();
            Ok(())
        }
        Command::Deliver => deliver::deliver(&load()?),
        Command::Games { json } => listing::games(&load()?, json),
        Command::Ladder { name, json } => listing::ladder(&load()?, name.as_deref(), json),
        Command::Members { json, csv } => listing::members(&load()?, json, csv),
        Command::Import(options) => import::import(load()?, options),
        Command::Events { json } => listing::events(&load()?, json),
        Command::Site { dir } => listing::site(&load()?, &dir),
        Command::Export(options) => records::export(&load()?, &options),
        Command::Show { file, json } => records::show(&file, json),
        Command::Print(options) => records::print(load, &options),
        Command::Queue { command } => {
            queue::queue(&load()?, &command.unwrap_or(queue::QueueCommand::List))
        }
        Command::Admin(options) => admin::admin(load()?, options),
        Command::Backup { file, replace } => admin::backup(&load()?, &file, replace),
        Command::Restore { file } => admin::restore(load()?, &file),
        Command::Completions { shell } => {
            // The generator panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "hexpost", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Command::Manpages { dir } => std::fs::create_dir_all(&dir)
            .and_then(|()| clap_mangen::generate_to(Arguments::command(), &dir))
            .with_context(|| format!("cannot write to {}", dir.display())),
        Command::Gtp {
            level,
            threads,
            move_ms,
            seed,
            network,
        } => gtp::serve(MoveOptions {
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

/// The file that `--config` names, or else the first of the two usual files that exists.
fn find_config(given: Option<&Path>) -> Option<&Path> {
    let mut usual = ["config.toml", LOCAL_CONFIG].map(Path::new).into_iter();
    given.or_else(|| usual.find(|path| path.exists()))
}

fn load_as_owner(path: &Path, access: FileAccess) -> Result<Config> {
    installed::act_as_owner(path, access)?;
    Config::load(path)
}

/// Loads the config. If there is none, first writes one that uses local Maildirs.
fn load_or_create(found: Option<&Path>) -> Result<Config> {
    if let Some(path) = found {
        return load_as_owner(path, FileAccess::Owners);
    }
    let path = Path::new(LOCAL_CONFIG);
    init::write_private(path, &first_config(&play::SERVER.parse()?, None))?;
    eprintln!("There was no config, so I wrote {LOCAL_CONFIG}, which uses local Maildirs.");
    Config::load(path)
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
