//! `hexpost learn`: makes the tables that are built into the engine.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::{Subcommand, value_parser};

use super::progress_bar;
use crate::engine::learn::{self, Course};

#[derive(Subcommand)]
pub(super) enum Table {
    /// Print a new src/engine/weights.txt, fitted to games that the present one plays against itself
    Weights {
        #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(11..))]
        games: u32,
        /// For each move
        #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(10..))]
        simulations: u32,
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Print a new src/engine/openings.txt
    Openings {
        /// The most games for one first move
        #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
        games: u32,
    },
}

pub(super) fn learn(table: &Table) -> Result<()> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let text = match *table {
        Table::Weights { games, simulations, seed } => {
            let course =
                Course { games: games as usize, simulations: simulations.into(), threads, seed: seed.into() };
            let bar = progress_bar(course.games);
            let (text, report) = learn::weights(&course, &|| bar.inc(1));
            bar.finish_and_clear();
            eprintln!("{report}");
            text
        }
        Table::Openings { games } => {
            let bar = progress_bar(learn::opening_count());
            learn::openings(games, threads, &|| bar.inc(1))
        }
    };
    Ok(write!(stdout(), "{text}")?)
}
