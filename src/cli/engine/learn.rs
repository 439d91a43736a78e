//! `hexpost learn`: self-play for the trainer, and the tables that are built into the engine.

use std::io::{Write, stdout};

use anyhow::{Context, Result};
use clap::{Args, Subcommand, value_parser};
use strum::VariantArray;

use super::self_play::{self, GamesOptions, StreamOptions};
use super::{NetworkOption, dial, progress_bar};
use crate::coach::{Grade, puzzle_maker};
use crate::engine::learn::{self, Workload};
use crate::hex::Size;

#[derive(Args)]
pub struct ChancesOptions {
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The side of the board
    #[arg(long, default_value_t = 11)]
    size: usize,
    /// Simulations for each move
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    simulations: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    network: NetworkOption,
}

#[derive(Subcommand)]
pub enum LearnCommand {
    /// Print games of the bot against itself, a line of JSON for each
    Games(GamesOptions),
    /// Play such games without end, and ask the trainer to evaluate their positions
    Stream(StreamOptions),
    /// Turn such games, on standard input, into the bytes that the trainer reads
    Samples,
    /// Print a new src/engine/levels/openings.txt
    Openings {
        /// Simulations for each first move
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
        /// Make only this grade: easy, medium or hard
        #[arg(long, value_parser = grade)]
        grade: Option<Grade>,
        /// How many of each grade
        #[arg(long, default_value_t = 40)]
        each: u16,
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
}

pub fn learn(command: &LearnCommand) -> Result<()> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let text = match *command {
        LearnCommand::Games(ref options) => self_play::games(options, threads)?,
        LearnCommand::Stream(ref options) => return self_play::stream(options),
        LearnCommand::Samples => return self_play::samples(threads),
        LearnCommand::Dial(ref options) => dial::calibrate(options, threads)?,
        LearnCommand::Chances(ref options) => chances(options, threads)?,
        LearnCommand::Openings {
            simulations,
            ref network,
        } => {
            let bar = progress_bar(learn::opening_count());
            learn::openings(simulations.into(), threads, network.evaluator()?, &|| {
                bar.inc(1)
            })
        }
        LearnCommand::Puzzles { grade, each, seed } => {
            let grades = grade.map_or(Grade::VARIANTS.to_vec(), |grade| vec![grade]);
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
