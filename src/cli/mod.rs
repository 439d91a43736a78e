//! The command line.

mod arena;
mod bench;
mod club;
mod gtp;
mod learn;
mod play;
mod setup;

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::club::{admin, deliver, listing, queue, records};
use self::setup::{check, init, oauth};
use crate::clock;
use crate::config::{Config, Provider, first_config};
use crate::daemon::{Server, one_line};
use crate::engine::Limits;
use crate::hex::Level;

const LOCAL_CONFIG: &str = "hexpost-data/config.toml";
/// EX_TEMPFAIL, which makes a mail server keep the mail and try again.
const TRY_AGAIN: u8 = 75;

/// Play Hex by e-mail.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The config [default: ./config.toml, then ./hexpost-data/config.toml]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play the bot in the terminal, by real mail on local Maildirs
    Play {
        /// The options of the mail command, such as: size 7 level beginner
        options: Vec<String>,
    },
    /// Write a commented DIR/config.toml
    Init {
        dir: PathBuf,
        /// The address that people will write to
        #[arg(long)]
        address: String,
        /// Fills in its hosts, ports and sending quota; without one, the config uses local Maildirs
        #[arg(long)]
        provider: Option<Provider>,
    },
    /// Let hexpost into a mailbox that wants OAuth
    #[command(subcommand)]
    Oauth(oauth::Task),
    /// Try the config, the database, TLS and the logins, and say what to mend
    Check(check::Options),
    /// Run the server until SIGINT or SIGTERM
    Run {
        /// Deal with what is waiting, then exit; for cron
        #[arg(long)]
        once: bool,
    },
    /// Store one mail from standard input, for a mail server's pipe
    Deliver,
    /// List all games
    Games {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// List the ladder, top first
    Ladder {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Write a game to standard output, or all of them
    Export(records::Export),
    /// Print the last position of a game record
    Show {
        /// SGF, a Little Golem file or a text board; `-` for standard input; or a HexWorld link
        file: PathBuf,
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write a board to print, as a PDF
    Print(records::Print),
    /// List, show, retry or drop mail that is waiting, has failed or is in quarantine
    Queue {
        #[command(subcommand)]
        task: Option<queue::Task>,
    },
    /// Ban, rename, void, adjudicate, move a rung or announce, even while the server runs
    Admin(admin::Options),
    /// Write a consistent copy of the database, even while the server runs
    Backup {
        file: PathBuf,
        /// Replace the file if it exists
        #[arg(long)]
        replace: bool,
    },
    /// Print a script that lets a shell complete these commands
    Completions { shell: clap_complete::Shell },
    /// Run the bot as a GTP engine
    Gtp {
        /// beginner, casual, club, expert or master
        #[arg(long, default_value = "master", value_parser = level)]
        level: Level,
        /// How many threads search at the master level
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
        threads: u8,
        /// What master takes over a move; no level takes longer
        #[arg(long, default_value_t = 5_000, value_name = "MS")]
        move_ms: u32,
        /// Makes every level but master repeatable
        #[arg(long)]
        seed: Option<u64>,
        #[command(flatten)]
        network: learn::NetworkOption,
    },
    /// Play a match between two GTP engines
    Arena(arena::Options),
    /// Time the bot on fixed work
    Bench(bench::Options),
    /// Play and prepare the games that the bot learns from, for developers
    #[command(subcommand)]
    Learn(learn::Task),
}

fn level(name: &str) -> Result<Level, String> {
    let names = Level::BUILT_IN.map(|level| level.to_string());
    Level::built_in(name).ok_or_else(|| format!("the levels are {}", names.join(", ")))
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} to go  {msg}");
    ProgressBar::new(steps as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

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
        Command::Ladder { json } => listing::ladder(&load(config, false)?, json),
        Command::Export(options) => records::export(&load(config, false)?, &options),
        Command::Show { file, json } => records::show(&file, json),
        Command::Print(options) => records::print(|| load(config, false), &options),
        Command::Queue { task } => {
            queue::queue(&load(config, false)?, &task.unwrap_or(queue::Task::List))
        }
        Command::Admin(options) => admin::admin(load(config, false)?, options),
        Command::Backup { file, replace } => admin::backup(&load(config, false)?, &file, replace),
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
            level,
            move_time: Duration::from_millis(move_ms.into()),
            threads: threads.into(),
            seed: seed.unwrap_or_else(rand::random),
            guide: network.guide()?,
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
                "there is no config.toml here; name one with --config, or write one with `hexpost init`"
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
