//! `hexpost learn games`, `stream` and `samples`: what the trainer asks of the engine.

use std::io::{BufRead, Write, stdin, stdout};

use anyhow::{Context, Result};
use clap::builder::RangedI64ValueParser;
use clap::{Args, value_parser};

use super::{NetworkOption, progress_bar};
use crate::engine::learn::{self, SelfPlaySettings, Stream, Workload, in_parallel};
use crate::hex::Size;

/// How many games are converted at a time, which limits the memory that their samples take.
const GAMES_AT_ONCE: usize = 512;

#[derive(Args)]
pub struct GamesOptions {
    #[arg(long, default_value_t = 100)]
    games: u32,
    #[command(flatten)]
    play: PlayOptions,
    #[command(flatten)]
    network: NetworkOption,
}

#[derive(Args)]
pub struct StreamOptions {
    /// How many positions of one size are sent for evaluation at once
    #[arg(long, default_value_t = 128, value_parser = value_parser!(u16).range(1..=512))]
    batch: u16,
    #[command(flatten)]
    play: PlayOptions,
}

#[derive(Args)]
struct PlayOptions {
    /// The board sizes, which are used in turn
    #[arg(long, default_value = "11", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u8).range(5..=26))]
    sizes: Vec<u8>,
    /// Simulations for each move, in steps of 24
    #[arg(long, default_value_t = 24, value_parser = value_parser!(u32).range(24..=100_000))]
    simulations: u32,
    /// How far the search's values overrule the priors
    #[arg(long, default_value_t = 16, value_parser = value_parser!(u8).range(1..))]
    greed: u8,
    /// The share of the moves that get a light search of 8 simulations
    #[arg(long, default_value_t = 0, value_name = "PERCENT", value_parser = percent())]
    light_moves: u8,
    /// The share of the games that start from a position that looks even
    #[arg(long, default_value_t = 0, value_name = "PERCENT", value_parser = percent())]
    even_starts: u8,
    /// The share of the games that stop once they are as good as decided
    #[arg(long, default_value_t = 0, value_name = "PERCENT", value_parser = percent())]
    early_stops: u8,
    /// How many later moves correct a position's value, as a share of its free cells
    #[arg(long, default_value_t = 0, value_name = "PERCENT", value_parser = percent())]
    horizon: u8,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn percent() -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(..=100)
}

impl PlayOptions {
    fn sizes(&self) -> Result<Vec<Size>> {
        let sizes = self.sizes.iter().map(|&side| Size::new(side.into()));
        Ok(sizes.collect::<Result<_, _>>()?)
    }

    fn settings(&self) -> SelfPlaySettings {
        let share = |percent: u8| f64::from(percent) / 100.0;
        SelfPlaySettings {
            greed: self.greed.into(),
            light_moves: share(self.light_moves),
            even_starts: share(self.even_starts),
            early_stops: share(self.early_stops),
            horizon: share(self.horizon),
        }
    }
}

pub fn games(options: &GamesOptions, threads: usize) -> Result<String> {
    let play = &options.play;
    let workload = Workload {
        games: options.games as usize,
        simulations: play.simulations,
        threads,
        seed: play.seed,
    };
    let sizes = play.sizes()?;
    let (evaluator, settings) = (options.network.evaluator()?, play.settings());
    let bar = progress_bar(workload.games);
    let played = || bar.inc(1);
    Ok(learn::games(
        &workload, &sizes, evaluator, settings, &played,
    ))
}

pub fn stream(options: &StreamOptions) -> Result<()> {
    let play = &options.play;
    let stream = Stream {
        sizes: play.sizes()?,
        simulations: play.simulations,
        seed: play.seed,
        batch: options.batch.into(),
        settings: play.settings(),
    };
    stream.play(stdin().lock(), stdout())
}

pub fn samples(threads: usize) -> Result<()> {
    let lines: Vec<String> = stdin().lock().lines().collect::<Result<_, _>>()?;
    let mut numbers = 1..;
    for games in lines.chunks(GAMES_AT_ONCE) {
        let samples = in_parallel(games.len(), threads, |at| learn::samples(&games[at]));
        for (bytes, number) in samples.into_iter().zip(&mut numbers) {
            stdout().write_all(&bytes.with_context(|| format!("line {number} is not a game"))?)?;
        }
    }
    Ok(stdout().flush()?)
}
