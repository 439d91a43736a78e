//! The commands and their flags. The doc comments here are `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::engine::{NetworkOption, arena, bench, learn};
use super::{admin, check, import, init, oauth, queue, records};
use crate::hex::DialStep;

/// Play Hex by e-mail.
#[derive(Parser)]
#[command(
    version,
    after_long_help = "\
The package keeps the club in /var/lib/hexpost. Set it up with `sudo hexpost init`.
The manual starts at /usr/share/doc/hexpost/README.md."
)]
pub struct Arguments {
    /// The config [default: ./config.toml, ./hexpost-data/config.toml or the installed club's]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play the bot in the terminal, by real mail on local Maildirs
    Play {
        /// The options of the mail command, such as: size 7 level beginner
        options: Vec<String>,
    },
    /// Set up a club: answer a few questions, and have the mailbox tried
    Init(init::InitArgs),
    /// Let hexpost into a mailbox that wants OAuth
    #[command(subcommand)]
    Oauth(oauth::OAuthCommand),
    /// Try the config, the database, TLS and the logins, and say what to mend
    Check(check::CheckArgs),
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
        /// A further ladder, in place of the main one
        name: Option<String>,
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// List the members, and those who have asked to join
    Members {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
        /// Print a file that `import members` reads
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Bring in an existing club's members or past games
    Import(import::ImportArgs),
    /// List the tournaments and leagues
    Events {
        /// Print a JSON array, with the standings
        #[arg(long)]
        json: bool,
    },
    /// Write the web pages as static files, starting with DIR/index.html
    Site { dir: PathBuf },
    /// Write a game to standard output, or all of them
    Export(records::ExportArgs),
    /// Print the last position of a game record
    Show {
        /// SGF, a Little Golem file or a text board; `-` for standard input; or a HexWorld link
        file: PathBuf,
        /// Print a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write a board to print, as a PDF
    Print(records::PrintArgs),
    /// List, show, retry or drop mail that is waiting, has failed or is in quarantine
    Queue {
        #[command(subcommand)]
        command: Option<queue::QueueCommand>,
    },
    /// Decide on members, games and rungs, or announce, even while the server runs
    Admin(admin::AdminArgs),
    /// Write a consistent copy of the database, even while the server runs
    Backup {
        file: PathBuf,
        /// Replace the file if it exists
        #[arg(long)]
        replace: bool,
    },
    /// Put a backup in place of the database, and mail the players their boards
    Restore { file: PathBuf },
    /// Print a script that lets a shell complete these commands
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages of these commands into a folder
    Manpages { dir: PathBuf },
    /// Run the bot as a GTP engine
    Gtp {
        /// A step of the dial from 1, or beginner, casual, club, expert or master
        #[arg(long, default_value = "master", value_parser = level)]
        level: DialStep,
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
        network: NetworkOption,
    },
    /// Play a match between two GTP engines
    Arena(arena::Options),
    /// Time the bot on fixed work
    Bench(bench::Options),
    /// Play and prepare the games that the bot learns from, for developers
    #[command(subcommand)]
    Learn(learn::LearnCommand),
}

fn level(word: &str) -> Result<DialStep, String> {
    DialStep::read(word).ok_or_else(|| {
        let names = DialStep::NAMED.map(|(name, _)| name).join(", ");
        format!(
            "the levels are {names}, and the steps 1 to {}",
            DialStep::MASTER.number()
        )
    })
}
