//! `hexpost learn`: self-play for the trainer, and the tables that are built into the engine.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Subcommand, value_parser};

use super::dial;
use super::progress::progress_bar;
use super::self_play::{self, GamesOptions, StreamOptions};
use crate::coach::{Grade, puzzle_maker};
use crate::engine::Evaluator;
use crate::engine::learn::{self, Workload};
use crate::hex::Size;

#[derive(Args)]
pub struct NetworkOption {
    /// A weights file from the trainer, to use in place of the built-in network
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

impl NetworkOption {
    pub fn evaluator(&self) -> Result<Evaluator> {
        self.network
            .as_deref()
            .map_or_else(|| Ok(Evaluator::default()), Evaluator::from_file)
    }
}

#[derive(Args)]
pub struct ChancesOptions {
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The side of the board
    #[arg(long, default_value_t = 11)]
    size: usize,
    /// For each move
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    simulations: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    network: NetworkOption,
}

#[derive(Subcommand)]
pub enum Task {
    /// Print games of the bot against itself, a line of JSON for each
    Games(GamesOptions),
    /// Play such games without end, and ask the trainer to evaluate their positions
    Stream(StreamOptions),
    /// Turn such games, on standard input, into the bytes that the trainer reads
    Samples,
    /// Print a new src/engine/levels/openings.txt
    Openings {
        /// For each first move
        #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
        simulations: u32,
        #[command(flatten)]
        network: NetworkOption,
    },
    /// Play games, and print how often each winning chance came true
    Chances(ChancesOptions),
    /// Play each step of the dial against the one below, and print the results
    Dial(dial::Options),
    /// Print lines to add to src/coach/puzzles.txt
    Puzzles {
        /// Only this one, in place of easy, medium and hard
        #[arg(long, value_parser = grade)]
        grade: Option<Grade>,
        /// How many of each grade
        #[arg(long, default_value_t = 40)]
        each: u16,
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
}

pub fn learn(task: &Task) -> Result<()> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let text = match *task {
        Task::Games(ref options) => self_play::games(options, threads)?,
        Task::Stream(ref options) => return self_play::stream(options),
        Task::Samples => return self_play::samples(threads),
        Task::Dial(ref options) => dial::calibrate(options, threads)?,
        Task::Chances(ref options) => chances(options, threads)?,
        Task::Openings {
            simulations,
            ref network,
        } => {
            let bar = progress_bar(learn::opening_count());
            learn::openings(simulations.into(), threads, network.evaluator()?, &|| {
                bar.inc(1)
            })
        }
        Task::Puzzles { grade, each, seed } => {
            let grades = grade.map_or(Grade::ALL.to_vec(), |grade| vec![grade]);
            let bar = progress_bar(grades.len() * usize::from(each));
            puzzle_maker::puzzles(&grades, each.into(), seed.into(), &|| bar.inc(1))
        }
    };
    Ok(write!(stdout(), "{text}")?)
}

fn chances(options: &ChancesOptions, threads: usize) -> Result<String> {
    let size = Size::new(options.size).context("--size is wrong")?;
    let evaluator = options.network.evaluator()?;
    let workload = Workload {
        games: options.games as usize,
        simulations: options.simulations,
        threads,
        seed: options.seed,
    };
    let bar = progress_bar(workload.games);
    Ok(learn::chances(&workload, size, evaluator, &|| bar.inc(1)).to_string())
}

fn grade(name: &str) -> Result<Grade, &'static str> {
    Grade::named(name).ok_or("the grades are easy, medium and hard")
}
